#pragma once

#include <algorithm>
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
  // The same, where totals will do.
  bool has_sound_hands() const { return with_hands * 2 > results && faults * 5 < results; }
  // Whether rounds that say less stand singly between the others, as bets or echoes would.
  bool has_strays() const;
  bool has_winners_of(const Trial& other) const {
    return std::ranges::equal(rounds, other.rounds, {}, &NotedRound::winner, &NotedRound::winner);
  }
  std::int64_t without_result() const {
    return ledger.passed_over[static_cast<std::size_t>(Aside::no_result)].count;
  }
  // With no row left over, and no tally against it.
  bool balances() const { return unreadable + ledger.owed == 0 && !has_wrong_tally; }

  std::int64_t credit() const { return booked + pay.plausible - faults - unreadable - ledger.owed; }

  Ledger ledger;
  std::vector<NotedRound> rounds;
  enum class Proof : std::uint8_t { named, announced, hands };
  std::vector<std::pair<Proof, Winner>> proofs;  // a tie that is only named has none, being usual anywhere
  std::int64_t results = 0;
  std::int64_t unreadable = 0;
  std::int64_t with_hands = 0;  // the cards or the totals of both
  std::int64_t with_cards = 0;

  std::int64_t facts = 0;   // cards, totals and winners
  std::int64_t faults = 0;  // against the rules, or in the cells of a round with a result
  std::int64_t booked = 0;  // the cells that went into rounds with no fault
  PayFit pay;
  bool has_wrong_tally = false;
  std::optional<std::string> first_flaw;
};

}  // namespace baccarat::history
