#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "export/exporter.hpp"

namespace baccarat::history {

// Makes a record of some rounds of one shoe. It has their cards and the home seat's money, and no seed, which
// would tell the cards to come, and none of a history's other columns.
class Excerpt final : public FileListener {
public:
  Excerpt(std::int64_t first_round, std::int64_t last_round, const Rules& assumed = {})
      : first_(first_round), last_(last_round), noted_(Exporter::make(ExportFormat::bacc, assumed)) {}

  void on_round(const LoggedRound& round) override;
  void on_problem(const Problem& problem) override;
  bool is_whole() const { return is_whole_; }
  std::string take_record();

private:
  struct Kept {
    Round cards;
    Rules rules;
    std::vector<Settlement> bets;
    Money chips;
    std::optional<LoggedRound> as_written;  // where the record says otherwise
  };

  std::string played_record() const;

  std::int64_t first_;
  std::int64_t last_;
  std::unique_ptr<Exporter> noted_;
  std::vector<Kept> rounds_;  // that were played at our table
  LoggedRound latest_;
  ByBet<bool> used_;
  bool is_whole_ = false;
};

}  // namespace baccarat::history
