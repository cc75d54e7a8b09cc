// An opening is counted by its ranks and by which hands are suited, and the fifth and sixth cards by what
// they are worth. Openings that a bet cannot tell apart are added up first, and its lines are then tried on
// all hundred endings at once, a bit for each.
#include "odds/card_counts.hpp"

#include <algorithm>
#include <bit>
#include <bitset>
#include <optional>
#include <vector>

#include "rules/drawing.hpp"

namespace baccarat {
namespace {

constexpr int ending_count = value_count * value_count;
using Endings = std::bitset<ending_count>;
using EndingCounts = std::array<double, ending_count>;

constexpr int worth_of(int rank) { return Card{static_cast<Rank>(rank)}.value(); }

// The ways to deal given ranks in a given order. Where a card left the shoe with its suit or rank unknown, a
// deal counts by its chance of still being there.
class Deals {
public:
  explicit Deals(const Composition& shoe) : values_(shoe.values()), taken_(shoe.is_infinite() ? 0 : 1) {
    for (int rank = 1; rank <= ranks_per_suit; ++rank) {
      left_[rank] = shoe.count(static_cast<Rank>(rank));
      if (worth_of(rank) == 0) tens_ += left_[rank];
      for (int suit = 0; suit < suit_count; ++suit) {
        by_suit_[suit][rank] = shoe.count(static_cast<Rank>(rank), static_cast<Suit>(suit));
        any_suit_[rank] += by_suit_[suit][rank];
      }
    }
  }

  template <std::size_t size>
  double of_any_suits(const std::array<int, size>& ranks) const {
    double ways = from(left_, ranks);
    int tens = 0;
    for (const int rank : ranks) {
      if (worth_of(rank) != 0 || ways == 0 || tens_ == values_[0]) continue;
      ways = ways * (values_[0] - tens) / (tens_ - tens);
      ++tens;
    }
    return ways;
  }

  double of_one_suit(const std::array<int, 2>& ranks) const { return share(ranks, suited_candidates(ranks)); }

  // Player's two ranks come first.
  double of_suits(const std::array<int, 4>& ranks, BySide<bool> suited) const {
    const std::array player{ranks[0], ranks[1]};
    const std::array banker{ranks[2], ranks[3]};
    const double all = from(any_suit_, ranks);
    if (all == 0) return 0;
    const double of_player = suited_candidates(player) * (all / from(any_suit_, player));
    const double of_banker = suited_candidates(banker) * (all / from(any_suit_, banker));
    // Hands of two suits share no card, and hands of one may.
    double both = suited_candidates(player) * suited_candidates(banker);
    for (const ByRank& suit : by_suit_) both += from(suit, ranks) - from(suit, player) * from(suit, banker);
    if (suited.player) return share(ranks, suited.banker ? both : of_player - both);
    return share(ranks, suited.banker ? of_banker - both : all - of_player - of_banker + both);
  }

  void add_endings(const std::array<int, 4>& ranks, double openings, EndingCounts& counts) const {
    std::array<double, value_count> left{};
    std::ranges::copy(values_, left.begin());
    for (const int rank : ranks) left[worth_of(rank)] -= taken_;
    for (int fifth = 0; fifth < value_count; ++fifth) {
      const double ways = openings * left[fifth];
      for (int sixth = 0; sixth < value_count; ++sixth)
        counts[fifth * value_count + sixth] += ways * left[sixth];
      counts[fifth * value_count + fifth] -= ways * taken_;
    }
  }

private:
  using ByRank = std::array<int, ranks_per_suit + 1>;

  template <std::size_t size>
  double from(const ByRank& cards, const std::array<int, size>& ranks) const {
    int ways = 1;
    for (std::size_t i = 0; i < size; ++i) {
      int left = cards[ranks[i]];
      for (std::size_t earlier = 0; earlier < i; ++earlier) left -= ranks[earlier] == ranks[i] ? taken_ : 0;
      ways *= left;
    }
    return ways;
  }

  double suited_candidates(const std::array<int, 2>& ranks) const {
    double ways = 0;
    for (const ByRank& suit : by_suit_) ways += from(suit, ranks);
    return ways;
  }

  template <std::size_t size>
  double share(const std::array<int, size>& ranks, double candidates) const {
    return candidates == 0 ? 0 : candidates * (of_any_suits(ranks) / from(any_suit_, ranks));
  }

  ValueCounts values_;
  int taken_;  // from the shoe, by dealing a card
  int tens_ = 0;
  ByRank left_{};
  ByRank any_suit_{};  // these two still hold the cards that left with no suit
  std::array<ByRank, suit_count> by_suit_{};
};

// First two cards that the bet cannot tell apart.
struct AlikeHands {
  HandFacts facts;
  std::vector<std::array<int, 2>> ranks;
};

std::array<std::vector<AlikeHands>, value_count> hands_by_start(const Definition& bet) {
  std::array<std::vector<AlikeHands>, value_count> by_start;
  for (int lower = 1; lower <= ranks_per_suit; ++lower) {
    for (int higher = lower; higher <= ranks_per_suit; ++higher) {
      const bool may_be_twin = lower == higher && bet.mentions(Fact::twins);
      std::vector<AlikeHands>& kinds = by_start[(worth_of(lower) + worth_of(higher)) % 10];
      for (int suited = 0; suited <= int{bet.mentions(Fact::suited)}; ++suited) {
        const HandFacts facts{.pair = may_be_twin || (lower == higher && bet.mentions(Fact::pair)),
                              .suited = suited != 0,
                              .ranks = bits_of(lower, higher) & (may_be_twin ? ~0U : bet.ranks)};
        const auto alike = std::ranges::find(kinds, facts, &AlikeHands::facts);
        (alike != kinds.end() ? *alike : kinds.emplace_back(AlikeHands{facts}))
            .ranks.push_back({lower, higher});
      }
    }
  }
  return by_start;
}

// How the rounds that start from two given totals end.
class EndingsOfStarts {
public:
  EndingsOfStarts(const Definition& bet, int player, int banker) : bet_(bet), passing_(bet.tests.size()) {
    const auto card = [](int worth) { return Card{static_cast<Rank>(worth)}; };
    for (int ending = 0; ending < ending_count; ++ending) {
      const std::array cards{card(player),
                             card(banker),
                             card(0),
                             card(0),
                             card(ending / value_count),
                             card(ending % value_count)};
      const RoundFacts round = facts_of(outcome_of(play_round(cards).value_or(Round{})));
      for (std::size_t i = 0; i < bet.tests.size(); ++i) {
        const Test& test = bet.tests[i];
        if (!is_of_faces(test.left.fact)) {
          passing_[i].player[ending] = test.holds(round);
        } else if (const auto side = side_of(test.left.whose, round)) {
          passing_[i][*side][ending] = true;
        }
      }
    }
  }

  // For each test, the endings that pass it by this hand alone.
  std::vector<Endings> passing_by(Side side, const HandFacts& hand) const {
    std::vector<Endings> passing(bet_.tests.size());
    for (std::size_t i = 0; i < passing.size(); ++i) {
      const Operand& fact = bet_.tests[i].left;
      if (!is_of_faces(fact.fact) || holds(fact, hand)) passing[i] = passing_[i][side];
    }
    return passing;
  }

  void settle(const std::vector<Endings>& player, const std::vector<Endings>& banker, bool are_twins,
              const EndingCounts& endings, TierCounts& counts) const {
    const auto of_test = [&](std::size_t i) {
      return are_twins && bet_.tests[i].left.fact == Fact::twins ? ~Endings() : player[i] | banker[i];
    };
    Endings open = ~Endings();
    for (std::size_t tier = 0; tier < bet_.tiers.size() && open.any(); ++tier) {
      const Endings settled = bet_.tiers[tier].when.evaluate(of_test) & open;
      if (settled.none()) continue;
      open ^= settled;
      for (const int first : {0, 64}) {
        for (auto bits = (settled >> first & Endings(~0ULL)).to_ullong(); bits != 0; bits &= bits - 1)
          counts[tier] += endings[first + std::countr_zero(bits)];
      }
    }
  }

private:
  const Definition& bet_;

  // For a test of a hand's faces, the endings in which it is about each side. For any other, `player` has
  // those that pass it.
  std::vector<BySide<Endings>> passing_;
};

constexpr int orders_of(const std::array<int, 2>& ranks) { return ranks[0] == ranks[1] ? 1 : 2; }

// Nothing if the shoe holds no such opening.
std::optional<EndingCounts> count_endings(const Deals& deals, const AlikeHands& player,
                                          const AlikeHands& banker, bool by_suits) {
  std::optional<EndingCounts> endings;
  for (const auto& of_player : player.ranks) {
    for (const auto& of_banker : banker.ranks) {
      const std::array ranks{of_player[0], of_player[1], of_banker[0], of_banker[1]};
      const double ways = by_suits ? deals.of_suits(ranks, {player.facts.suited, banker.facts.suited})
                                   : deals.of_any_suits(ranks);
      if (ways == 0) continue;
      if (!endings) endings.emplace();
      deals.add_endings(ranks, ways * orders_of(of_player) * orders_of(of_banker), *endings);
    }
  }
  return endings;
}

}  // namespace

TierCounts count_by_cards(const Definition& bet, const Composition& shoe) {
  const Deals deals(shoe);
  const auto hands = hands_by_start(bet);
  TierCounts counts{};
  for (int starts = 0; starts < value_count * value_count; ++starts) {
    std::optional<EndingsOfStarts> endings;
    const std::vector<AlikeHands>& bankers = hands[starts % value_count];
    std::vector<std::vector<Endings>> by_banker;
    for (const AlikeHands& player : hands[starts / value_count]) {
      std::vector<Endings> by_player;
      for (std::size_t i = 0; i < bankers.size(); ++i) {
        const auto ways = count_endings(deals, player, bankers[i], bet.mentions(Fact::suited));
        if (!ways) continue;
        if (!endings) {
          endings.emplace(bet, starts / value_count, starts % value_count);
          for (const AlikeHands& banker : bankers)
            by_banker.push_back(endings->passing_by(Side::banker, banker.facts));
        }
        if (by_player.empty()) by_player = endings->passing_by(Side::player, player.facts);
        const HandFacts& banker = bankers[i].facts;
        const bool are_twins = player.facts.pair && banker.pair && player.facts.ranks == banker.ranks;
        endings->settle(by_player, by_banker[i], are_twins, *ways, counts);
      }
    }
  }
  return counts;
}

std::array<double, first_two_places> count_first_two(const Composition& shoe) {
  const Deals deals(shoe);
  std::array<double, first_two_places> counts{};
  for (int lower = 1; lower <= ranks_per_suit; ++lower) {
    for (int higher = lower; higher <= ranks_per_suit; ++higher) {
      const std::array ranks{lower, higher};
      const double suited = deals.of_one_suit(ranks);
      counts[place_of_first_two(lower, higher, true)] = orders_of(ranks) * suited;
      counts[place_of_first_two(lower, higher, false)] =
          orders_of(ranks) * (deals.of_any_suits(ranks) - suited);
    }
  }
  return counts;
}

}  // namespace baccarat
