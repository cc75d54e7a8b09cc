#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "import/logged_round.hpp"

namespace baccarat::history {

// Makes a record of some rounds of one shoe. It has their cards and the home seat's money, and no seed, which
// would tell the cards to come.
class Excerpt final : public FileListener {
public:
  Excerpt(std::int64_t first_round, std::int64_t last_round) : first_(first_round), last_(last_round) {}

  void on_round(const LoggedRound& round) override;
  void on_problem(const Problem& /*problem*/) override {}
  bool is_whole() const { return is_whole_; }
  std::string record() const;

private:
  struct Kept {
    NotedRound noted;
    std::optional<Rules> rules;  // if it was played at our table
    std::vector<Settlement> bets;
    Money chips;
  };

  std::string noted_record() const;
  std::string played_record() const;

  std::int64_t first_;
  std::int64_t last_;
  std::vector<Kept> rounds_;
  ByBet<bool> used_;
  bool is_whole_ = false;
};

}  // namespace baccarat::history
