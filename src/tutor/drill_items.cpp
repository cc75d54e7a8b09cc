#include "tutor/drill_items.hpp"

#include <algorithm>

#include "tutor/quiz.hpp"

namespace baccarat {
namespace {

constexpr int totals = 10;

// The draw and dealer drills have the chart's cells, then Player's totals, then Banker's two naturals.
constexpr int first_player_total = chart_cells;
constexpr int first_banker_natural = first_player_total + totals;
constexpr int drawing_items = first_banker_natural + totals - lowest_natural;

struct PayItem {
  Bet bet;
  Winner winner;
  bool of_commission = false;
  int banker_total = -1;  // any, unless it is a win that some rule set pays differently
};

constexpr auto pay_items = std::to_array<PayItem>({
    {Bet::banker, Winner::banker},
    {Bet::banker, Winner::banker, true},
    {Bet::banker, Winner::banker, false, 6},
    {Bet::banker, Winner::banker, true, 6},
    {Bet::banker, Winner::banker, false, 7},
    {Bet::banker, Winner::banker, true, 7},
    {Bet::banker, Winner::player},
    {Bet::banker, Winner::tie},
    {Bet::player, Winner::player},
    {Bet::player, Winner::banker},
    {Bet::player, Winner::tie},
    {Bet::tie, Winner::tie},
    {Bet::tie, Winner::banker},
    {Bet::player_pair, Winner::player},
});

// Six different cards, so that even one deck holds them.
Round random_round(Random& random) {
  std::array<Card, 6> cards{};
  for (auto next = cards.begin(); next != cards.end();) {
    *next = card_in_new_deck(random.below(cards_per_deck));
    if (std::find(cards.begin(), next, *next) == next) ++next;
  }
  return play_round(cards).value_or(Round{});
}

bool fits_drawing_item(const Round& round, int item) {
  if (item < first_player_total) return chart_cell(round) == numbered_cell(item);
  if (item < first_banker_natural) {
    return round.player.first_total() == item - first_player_total && !round.banker.is_natural();
  }
  // Player would draw but for the natural, which is the trap.
  return round.banker.first_total() == lowest_natural + item - first_banker_natural &&
         drawing_totals.contains(round.player.first_total());
}

bool fits_pay_item(const Round& round, const PayItem& item) {
  if (winner_of(round) != item.winner) return false;
  if (item.bet == Bet::player_pair) return round.player.has_pair();
  return item.banker_total < 0 ||
         (round.banker.total() == item.banker_total && round.banker.size() == Hand::max_size);
}

bool fits(DrillKind kind, int item, const Round& round, Side side) {
  switch (kind) {
    case DrillKind::total:
      return round[side].total() == item % totals && round[side].size() == 2 + item / totals;
    case DrillKind::winner:
      return round.player.total() == item / totals && round.banker.total() == item % totals;
    case DrillKind::pay: return fits_pay_item(round, pay_items[item]);
    default: return fits_drawing_item(round, item);
  }
}

// Multiples of 5, mostly small, as at a real table.
void place_bet(Scene& scene, Bet bet, Random& random) {
  const int fives = 1 + random.below(random.below(3) == 0 ? 100 : 20);
  scene.bets[bet] = Money::whole(5) * fives;
  scene.exhibit = Exhibit::bets;
}

std::vector<Step> dealer_exercise(Scene scene, Random& random) {
  std::vector<Step> steps;
  const Bet bet = random.below(3) == 0 ? Bet::player : Bet::banker;
  // Nothing is left to decide once Banker has drawn or stood.
  do {
    scene.hides_total = {true, true};
    scene = steps.emplace_back(next_card_quiz(scene)).solved;
  } while (!steps.back().cell && chart_cell(scene.round));
  steps.push_back(winner_quiz(scene));
  place_bet(scene, bet, random);
  steps.push_back(pay_quiz(scene, bet));
  return steps;
}

Step pay_step(Scene scene, const PayItem& item, Random& random) {
  place_bet(scene, item.bet, random);
  const Settlement paid = settle(item.bet, scene.bets[item.bet], scene.round, scene.rules);
  return item.of_commission && paid.commission ? commission_quiz(scene) : pay_quiz(scene, item.bet);
}

}  // namespace

int item_count(DrillKind kind) {
  switch (kind) {
    case DrillKind::total: return 2 * totals;
    case DrillKind::winner: return totals * totals;
    case DrillKind::pay: return pay_items.size();
    default: return drawing_items;
  }
}

std::vector<Step> make_exercise(DrillKind kind, int item, const Rules& rules, Random& random) {
  const auto side = static_cast<Side>(random.below(2));
  Round round = random_round(random);
  // The rarest item fits about one round in a thousand.
  while (!fits(kind, item, round, side)) round = random_round(random);
  Scene scene;
  scene.rules = rules;
  scene.deal(round);

  std::vector<Step> steps;
  switch (kind) {
    case DrillKind::total:
      scene.dealt = cards_used(round);
      scene.hides_total = {true, true};
      steps.push_back(total_quiz(scene, side, true));
      break;
    case DrillKind::draw:
      steps.push_back(draw_quiz(scene, item < chart_cells ? Side::banker : Side::player));
      break;
    case DrillKind::winner: steps.push_back(winner_quiz(scene)); break;
    case DrillKind::pay: steps.push_back(pay_step(scene, pay_items[item], random)); break;
    case DrillKind::whole_round: return dealer_exercise(scene, random);
  }
  return steps;
}

}  // namespace baccarat
