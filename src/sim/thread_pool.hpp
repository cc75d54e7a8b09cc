#pragma once

#include <atomic>
#include <cstdint>
#include <functional>

namespace baccarat {

// Hears how many rounds are done, always on the thread that started the work. Returns false to cancel.
using RoundsProgress = std::function<bool(std::int64_t rounds)>;

inline constexpr int most_threads = 256;

// Shares numbered blocks of work among threads. WebAssembly has only the caller's.
class ThreadPool {
public:
  ThreadPool(int threads, RoundsProgress progress);

  int size() const { return size_; }

  // True once the system has refused a thread. Those that it gave did the work.
  bool lacked_threads() const { return lacked_threads_; }

  // Calls work(worker, block) once for each block, in no fixed order. False if it was cancelled.
  bool run(std::int64_t blocks, const std::function<void(int worker, std::int64_t block)>& work);

  // For the work to call every few milliseconds, with the rounds since its last call. False once cancelled.
  bool count_done(int worker, std::int64_t rounds);

private:
  void share(int workers, const std::function<void(int worker)>& task);

  int size_;
  bool lacked_threads_ = false;
  RoundsProgress progress_;
  std::atomic<std::int64_t> rounds_done_ = 0;
  std::atomic<bool> cancelled_ = false;
};

}  // namespace baccarat
