#pragma once

#include <atomic>
#include <functional>
#include <list>
#include <mutex>
#include <string>
#include <thread>

#include "messages/message.hpp"

namespace baccarat {

// Runs each job in a thread. A cancelled job says nothing more.
class JobThreads {
public:
  // `wake` is called from a job's thread when there is something to take.
  explicit JobThreads(std::function<void()> wake) : wake_(std::move(wake)) {}
  ~JobThreads();
  JobThreads(const JobThreads&) = delete;
  JobThreads& operator=(const JobThreads&) = delete;

  // Cancels any earlier job of that kind.
  void start(JobKind kind, std::string input);
  void cancel(JobKind kind);
  std::vector<Incoming> take_reports();

private:
  struct Job {
    JobKind kind;
    std::thread thread;
    bool cancelled = false;
    std::atomic<bool> finished = false;
  };

  bool report(const Job& job, ToApp topic, std::string_view body);

  std::function<void()> wake_;
  std::list<Job> jobs_;
  std::mutex mutex_;  // guards reports_ and each job's `cancelled`
  std::vector<Incoming> reports_;
};

}  // namespace baccarat
