#pragma once

#include <span>
#include <vector>

#include "sim/count/tags.hpp"
#include "sim/count/worth.hpp"
#include "sim/fast_dealer.hpp"
#include "sim/plan.hpp"

// A table's shoes as a counter sees them. The card that is turned for the burn is seen, and the burned ones
// never.
namespace baccarat {

struct CountedRound {
  int first_card = 0;  // its place in the shoe
  int unseen = 0;      // this and the running count are from before the deal
  int running = 0;
  double gain = 0;
};

struct CountedShoe {
  FastDealer::Cards worths;
  std::vector<Card> cards;  // only for a bet that reads faces
  std::array<CountedRound, most_rounds_in_shoe(max_decks)> dealt;
  std::size_t size = 0;

  std::span<const CountedRound> rounds() const { return {dealt.data(), size}; }

  // Before each round, calls see(place) for every card that has shown since the last, and then play(round).
  void replay(const auto& see, const auto& play) const {
    see(0);
    int next = dealt[0].first_card;
    for (const CountedRound& round : rounds()) {
      while (next < round.first_card) see(next++);
      play(round);
    }
  }

  // Appends the unseen cards before each round.
  void add_unseen(int decks, std::vector<ValueCounts>& unseen) const;
};

class CountingDealer {
public:
  CountingDealer(const Plan& plan, const Tags& tags);

  void deal(std::uint64_t number, CountedShoe& shoe) const;

  // Calls play(round) as each is dealt. Where a round starts waits on the one before, and play() fills that
  // wait. The gains are right only for a bet that reads no faces.
  void deal_worths(std::uint64_t number, FastDealer::Cards& worths, const auto& play) const {
    const int cards = plan_.table.rules.decks * cards_per_deck;
    const int cut = cards - plan_.table.cut_in_shoe();
    shuffler_.shuffle(number, worths);
    const int burned = burn_count(static_cast<int>(worths[0]));
    int running = tags_[worths[0]];
    for (int next = 1 + burned;;) {
      const std::uint32_t* const card = &worths[next];
      const std::size_t opening = PaysByWorth::opening(card[0] + card[2], card[1] + card[3], card[4]);
      play(CountedRound{next, cards - next + burned, running, pays_.gain(opening, card[5])});
      if (next >= cut) return;
      // Multiplied, since a branch on the cards used cannot be predicted.
      const int used = pays_.cards_used(opening);
      running += tags_[card[0]] + tags_[card[1]] + tags_[card[2]] + tags_[card[3]] +
                 tags_[card[4]] * int{used > 4} + tags_[card[5]] * int{used > 5};
      next += used;
    }
  }

  const PaysByWorth& pays() const { return pays_; }

private:
  Plan plan_;
  Tags tags_;
  bool reads_faces_;
  FastDealer shuffler_;
  PaysByWorth pays_;
};

// The whole shoes that hold about the plan's rounds.
std::int64_t shoes_for(const Plan& plan);

}  // namespace baccarat
