#pragma once

#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

#include "record/noted_round.hpp"
#include "rules/bets.hpp"

namespace baccarat {

// What a bet may have paid on a round of which only part was written down.
class NotedPayouts {
public:
  explicit NotedPayouts(const Rules& rules) : rules_(rules) {}

  // Each payout that some round with these facts would give: one alone where they settle the bet.
  // `denies_pair` is for a hand that was marked as no pair. They last until the next call.
  std::span<const Payout> possible(Bet bet, const NotedRound& noted, BySide<bool> denies_pair = {});

private:
  Rules rules_;
  std::unordered_map<std::uint32_t, std::vector<Payout>>
      known_;                         // by bet and facts, which have few combinations
  OwnBets own_bets_ = OwnBets::none;  // of those in `known_`
  std::vector<Payout> by_cards_;
};

// False where a hand has no cards, or "worth nothing" stands beside another card that is.
bool shows_whether_paired(const Hand& hand);

}  // namespace baccarat
