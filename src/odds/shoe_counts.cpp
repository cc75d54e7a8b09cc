#include "odds/shoe_counts.hpp"

#include <mutex>
#include <vector>

#include "odds/pair_counts.hpp"

namespace baccarat {
namespace {

template <class Counts>
TierCounts add_up(const Definition& bet, const Counts& by_place, std::int64_t later_cards) {
  TierCounts counts{};
  for (std::size_t tier = 0; tier < bet.tiers.size(); ++tier) {
    typename Counts::value_type sum = 0;
    for (const std::uint16_t place : bet.tiers[tier].places) sum += by_place[place];
    counts[tier] = static_cast<double>(sum) * static_cast<double>(later_cards);
  }
  return counts;
}

struct RememberedCounts {
  const Definition* bet = nullptr;
  int decks = 0;
  TierCounts counts{};
};

}  // namespace

ShoeCounts::ShoeCounts(const Composition& shoe)
    : shoe_(shoe), cards_(shoe.size()), all_(sequences(cards_, most_cards_in_round)) {
  if (!shoe.is_infinite()) return;
  const std::int64_t three_cards = std::int64_t{cards_} * cards_ * cards_;
  all_ = three_cards * three_cards;
}

TierCounts ShoeCounts::of(const Definition& bet) {
  switch (shoe_.is_infinite() ? Reads::cards : bet.reads) {
    case Reads::totals:
      if (!totals_) totals_ = count_rounds(shoe_.values()).flat();
      return add_up(bet, *totals_, 1);
    case Reads::pairs:
      if (!pairs_) {
        pairs_ = std::array<double, pairs_places>{};
        for (const auto& [outcome, ways] : count_pairs(shoe_)) (*pairs_)[place_of_pairs(outcome)] = ways;
      }
      return add_up(bet, *pairs_, sequences(cards_ - 4, 2));
    case Reads::first_two:
      if (!first_two_) first_two_ = count_first_two(shoe_);
      return add_up(bet, *first_two_, sequences(cards_ - 2, 4));
    case Reads::cards: break;
  }
  return count_by_cards(bet, shoe_);
}

TierCounts ShoeCounts::of(Bet bet, RuleSet set) {
  const Definition& definition = definition_of(bet, set);
  const bool is_slow = shoe_.is_infinite() || definition.reads == Reads::cards;
  if (!is_slow || shoe_ != full_shoe(shoe_.decks())) return of(definition);
  static std::mutex mutex;
  static std::vector<RememberedCounts> remembered;
  const std::lock_guard lock(mutex);
  for (const RememberedCounts& one : remembered) {
    if (one.bet == &definition && one.decks == shoe_.decks()) return one.counts;
  }
  return remembered.emplace_back(RememberedCounts{&definition, shoe_.decks(), of(definition)}).counts;
}

}  // namespace baccarat
