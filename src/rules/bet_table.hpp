#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "rules/tier.hpp"

// Every bet, declared once. Its payout, printed pay, odds, simulation and explanation follow from its row.
namespace baccarat {

enum class Bet : std::uint8_t {
  player,
  banker,
  tie,
  player_pair,
  banker_pair,
  either_pair,
  suited_pair,
  player_margin,
  banker_margin,
  three_card_seven,
  three_card_eight,
  banker_six,
  small,
  big,
};

struct BetRow {
  Bet bet = Bet::player;
  std::string_view name;
  std::span<const Tier> tiers;  // the last that holds decides, and with none the bet loses

  constexpr bool reads_pairs() const { return tiers.front().when.reads_pairs(); }

  // Odds would be wrong for a bet with one tier on pairs and another on totals.
  constexpr bool reads_one_thing() const {
    for (const Tier& tier : tiers) {
      if (tier.when.reads_pairs() != reads_pairs()) return false;
    }
    return true;
  }
};

namespace tiers {

using Hands = const FinalHands&;
using Pairs = const OpeningPairs&;

template <class Test>
constexpr Tier pays(int gain, int per, Test test) {
  return {.when = +test, .basis_points = gain * basis_points_in_whole / per, .why = "why.bet-wins"};
}

template <class Test>
constexpr Tier pays(int gain, Test test) {
  return pays(gain, 1, test);
}

template <class Test>
constexpr Tier pushes(std::string_view why, Test test) {
  return {.when = +test, .verdict = Verdict::push, .why = why};
}

constexpr bool is_tie(Hands hands) { return hands.tie(); }

template <Side side>
constexpr bool wins(Hands hands) {
  return hands.wins(side);
}

template <Side side, int total>
constexpr bool wins_on(Hands hands) {
  return hands.wins_with(side, total);
}

template <Side side, int total, int cards>
constexpr bool wins_with(Hands hands) {
  return hands.wins_with(side, total, cards);
}

// A natural is paid apart, whatever its lead.
template <Side side, int lead>
constexpr bool wins_by(Hands hands) {
  return hands.lead(side) == lead && !hands.natural(side);
}

inline constexpr std::array player{pays(1, wins<Side::player>), pushes("why.bet-pushes", is_tie)};

inline constexpr std::array banker{
    pays(1, wins<Side::banker>),
    pays(1, wins<Side::banker>).with(Terms::less_commission).under(RuleSet::standard, "why.bet-wins-less"),
    pays(1, 2, wins_on<Side::banker, 6>).under(RuleSet::half_on_six, "why.bet-wins-half"),
    pushes({}, wins_with<Side::banker, 7, 3>).under(RuleSet::push_on_seven, "why.bet-pushes-on-seven"),
    pushes("why.bet-pushes", is_tie)};

inline constexpr std::array tie{pays(8, is_tie).with(Terms::tie_pays)};

template <Side side>
inline constexpr std::array pair{pays(11, [](Pairs pairs) { return pairs.pair[side]; })};

inline constexpr std::array either_pair{
    pays(5, [](Pairs pairs) { return pairs.pair.player || pairs.pair.banker; })};

inline constexpr std::array suited_pair{pays(25, [](Pairs pairs) { return pairs.suited; })};

template <Side side>
inline constexpr std::array margin{
    pays(1, [](Hands hands) { return hands.natural(side) && hands.wins(side); }),
    pays(1, wins_by<side, 4>),
    pays(2, wins_by<side, 5>),
    pays(4, wins_by<side, 6>),
    pays(6, wins_by<side, 7>),
    pays(10, wins_by<side, 8>),
    pays(30, wins_by<side, 9>),
    pushes("why.bet-pushes", [](Hands hands) { return hands.natural(side) && hands.tie(); })};

inline constexpr std::array three_card_seven{pays(40, wins_with<Side::banker, 7, 3>)};
inline constexpr std::array three_card_eight{pays(25, wins_with<Side::player, 8, 3>)};
inline constexpr std::array banker_six{pays(12, wins_with<Side::banker, 6, 2>),
                                       pays(20, wins_with<Side::banker, 6, 3>)};
inline constexpr std::array small{pays(3, 2, [](Hands hands) { return hands.cards() == 4; })};
inline constexpr std::array big{pays(54, 100, [](Hands hands) { return hands.cards() > 4; })};

}  // namespace tiers

inline constexpr auto bet_table = std::to_array<BetRow>({
    {Bet::player, "player", tiers::player},
    {Bet::banker, "banker", tiers::banker},
    {Bet::tie, "tie", tiers::tie},
    {Bet::player_pair, "player-pair", tiers::pair<Side::player>},
    {Bet::banker_pair, "banker-pair", tiers::pair<Side::banker>},
    {Bet::either_pair, "either-pair", tiers::either_pair},
    {Bet::suited_pair, "suited-pair", tiers::suited_pair},
    {Bet::player_margin, "player-margin", tiers::margin<Side::player>},
    {Bet::banker_margin, "banker-margin", tiers::margin<Side::banker>},
    {Bet::three_card_seven, "three-card-seven", tiers::three_card_seven},
    {Bet::three_card_eight, "three-card-eight", tiers::three_card_eight},
    {Bet::banker_six, "banker-six", tiers::banker_six},
    {Bet::small, "small", tiers::small},
    {Bet::big, "big", tiers::big},
});

constexpr const BetRow& row_of(Bet bet) { return bet_table[static_cast<std::size_t>(bet)]; }

}  // namespace baccarat
