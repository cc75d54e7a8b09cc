#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "rules/card.hpp"
#include "sim/round_code.hpp"
#include "table/shoe.hpp"

namespace baccarat {

// At least two cards are burned, a round takes at least four, and one more starts behind the cut card.
constexpr int most_rounds_in_shoe(int decks) {
  return (decks * cards_per_deck - 2 - cards_behind_cut) / 4 + 2;
}

struct DealtShoe {
  std::array<RoundCode, most_rounds_in_shoe(max_decks)> codes{};
  std::size_t size = 0;

  std::span<const RoundCode> rounds() const { return {codes.data(), size}; }
};

// Deals the rounds that a Table deals from the same seed and shoe number, without commands or events.
class FastDealer {
public:
  static constexpr int batch_size = 4;
  using Batch = std::array<DealtShoe, batch_size>;

  // Telling pairs or suits takes time, so the codes hold no more than the bet reads.
  FastDealer(int decks, std::uint64_t seed, Bet bet, int cut = cards_behind_cut);

  void deal(std::uint64_t number, DealtShoe& shoe) const;

  // Consecutive shoes. This is quicker than one at a time.
  void deal(std::uint64_t first_number, Batch& shoes) const;

  static constexpr int most_cards = max_decks * cards_per_deck;
  // Words, because shuffling bytes measures half as fast. For a bet of totals, each is its card's worth.
  using Cards = std::array<std::uint32_t, most_cards>;
  void shuffle(std::uint64_t number, Cards& cards) const;

private:
  // What the first five cards settle.
  struct Opening {
    std::uint16_t cards_used = 0;
    std::uint16_t endings = 0;  // where its ten endings start, by the worth of the sixth card
  };

  static constexpr int two_card_sums = 19;
  static constexpr std::size_t opening_index(std::size_t player_sum, std::size_t banker_sum,
                                             std::size_t fifth) {
    return (player_sum * two_card_sums + banker_sum) * 10 + fifth;
  }

  RoundCode tier_code(const std::uint32_t* cards) const;

  template <Reads reads>
  RoundCode play(const std::uint32_t*& next) const;

  template <Reads reads, std::size_t count>
  void deal_together(std::uint64_t first_number, std::span<DealtShoe, count> shoes) const;

  template <std::size_t count>
  void deal_for_bet(std::uint64_t first_number, std::span<DealtShoe, count> shoes) const;

  int card_count_;
  int cut_;
  std::uint64_t seed_;
  const Definition* bet_;
  Cards new_cards_{};
  std::array<Opening, std::size_t{two_card_sums} * two_card_sums * 10> openings_{};
  std::array<RoundCode, std::size_t{codes_without_pairs} * 2 * 10> endings_{};
};

}  // namespace baccarat
