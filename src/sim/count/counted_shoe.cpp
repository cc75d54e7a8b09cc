#include "sim/count/counted_shoe.hpp"

#include <cmath>

#include "rules/drawing.hpp"

namespace baccarat {

void CountedShoe::add_unseen(int decks, std::vector<ValueCounts>& unseen) const {
  ValueCounts left = full_shoe(decks).values();
  replay([&](int place) { --left[worths[place]]; }, [&](const CountedRound&) { unseen.push_back(left); });
}

CountingDealer::CountingDealer(const Plan& plan, const Tags& tags)
    : plan_(plan),
      tags_(tags),
      reads_faces_(reads_faces(plan.bet)),
      shuffler_(plan.table.rules.decks, plan.seed, Bet::player),
      pays_(plan.bet, plan.table.rules) {}

void CountingDealer::deal(std::uint64_t number, CountedShoe& shoe) const {
  const Rules& rules = plan_.table.rules;
  std::size_t size = 0;
  deal_worths(number, shoe.worths, [&](const CountedRound& round) { shoe.dealt[size++] = round; });
  shoe.size = size;
  if (!reads_faces_) return;
  shoe.cards = shuffled_cards(rules.decks, plan_.seed, number);
  for (CountedRound& round : std::span(shoe.dealt).first(size)) {
    const auto played = play_round(std::span(shoe.cards).subspan(round.first_card));
    round.gain = gain_on(plan_.bet, played.value_or(Round{}), rules);
  }
}

std::int64_t shoes_for(const Plan& plan) {
  constexpr double cards_in_round = 4.939;
  constexpr double cards_burned = 7.54;
  constexpr double rounds_past_cut = 1.41;
  const int before_cut = plan.table.rules.decks * cards_per_deck - plan.table.cut_in_shoe();
  const double rounds_in_shoe = (before_cut - cards_burned) / cards_in_round + rounds_past_cut;
  return static_cast<std::int64_t>(std::ceil(static_cast<double>(plan.rounds) / rounds_in_shoe));
}

}  // namespace baccarat
