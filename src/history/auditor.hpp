#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "history/checks.hpp"
#include "history/reader.hpp"

namespace baccarat::history {

// Numbers the rounds and shoes that a reader finds, checks each round, and passes all on.
class Auditor final : public Findings {
public:
  Auditor(const ReadOptions& options, FileListener& listener) : options_(options), listener_(listener) {}

  void round(const Draft& draft, std::int64_t line) override;
  void shoe_mark() override { shoe_has_ended_ = true; }
  void unreadable(std::string message, std::int64_t line) override;
  void passed_over(std::int64_t line) override;

  // A round that the table has dealt again, and so needs no check of its draws.
  void played(const PlayedRound& played, const View& view, std::int64_t line);

  std::int64_t rounds() const { return rounds_; }
  const Digest& digest() const { return digest_; }
  std::optional<std::string> describe_passed_over() const;

  // The first line that could not be read, while there has been no round.
  const std::optional<Problem>& first_unreadable() const { return first_unreadable_; }

private:
  void pass_on(FileRound round, std::vector<Flaw> flaws);

  const ReadOptions& options_;
  FileListener& listener_;
  std::int64_t rounds_ = 0;
  std::int64_t shoe_ = 0;
  bool shoe_has_ended_ = true;
  std::optional<CopyCounter> copies_;
  std::optional<RuleSet> rules_;
  Digest digest_;
  std::int64_t passed_over_ = 0;
  std::vector<std::int64_t> first_passed_over_;
  std::optional<Problem> first_unreadable_;
};

}  // namespace baccarat::history
