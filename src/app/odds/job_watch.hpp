#pragma once

#include <optional>
#include <string>

#include "messages/message.hpp"

namespace baccarat {

// Starts a job that deals shoes, and follows its progress.
class JobWatch {
public:
  JobWatch(Outbox& outbox, JobKind kind) : outbox_(outbox), kind_(kind) {}

  void start(std::string input);
  void cancel();

  // Ends any job without a word, and forgets the last one's trouble.
  void forget();

  // True for the job's output. Then the job has ended.
  bool take_report(const Incoming& message);

  void give_up(std::string cause);

  // In percent, while it runs.
  std::optional<int> progress() const { return progress_; }

  // Why the last job gave nothing.
  const std::string& trouble() const { return trouble_; }

private:
  Outbox& outbox_;
  JobKind kind_;
  std::optional<int> progress_;
  std::string trouble_;
};

}  // namespace baccarat
