#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "import/ledger.hpp"
#include "import/order/round_sink.hpp"
#include "import/rounds/pay_fit.hpp"

namespace baccarat::history {

// What came of reading some rows in one way.
struct Trial final : RoundSink {
  void take(LoggedRound& round, const Clues& clues) override;

  // Whether the rounds that it gives explain the rows. Where names say what those hold, more may be spoilt.
  bool explains(bool is_named) const;
  // Whether it has cards, and they obey the rules.
  bool has_sound_cards() const;
  // Whether rounds that say less stand singly between the others, as bets or echoes would.
  bool has_strays() const;
  std::int64_t without_result() const {
    return ledger.passed_over[static_cast<std::size_t>(Aside::no_result)].count;
  }
  // What it made of the rows, less what it could not.
  std::int64_t accounted_for() const { return facts - unreadable - ledger.owed; }

  Ledger ledger;
  std::vector<NotedRound> rounds;
  enum class Proof : std::uint8_t { named, announced, hands };
  std::vector<std::pair<Proof, Winner>> proofs;  // a tie that is only named has none, being usual anywhere
  std::int64_t results = 0;
  std::int64_t unreadable = 0;
  std::int64_t with_hands = 0;  // the cards or the totals of both
  std::int64_t with_cards = 0;
  std::int64_t placed = 0;  // by a time or a number
  std::int64_t facts = 0;   // cards, totals and winners
  std::int64_t faults = 0;  // against the rules, or in the cells of a round with a result
  PayFit pay;
  std::optional<std::string> first_flaw;
};

}  // namespace baccarat::history
