#include "tutor/drill_items.hpp"

#include "text/catalogue.hpp"
#include "tutor/chips_drill.hpp"
#include "tutor/mistakes.hpp"
#include "tutor/pay_items.hpp"
#include "tutor/quiz.hpp"

namespace baccarat {
namespace {

constexpr int totals = 10;

// The draw and dealer drills have the chart's cells, then Player's totals, then Banker's two naturals.
constexpr int first_player_total = chart_cells;
constexpr int first_banker_natural = first_player_total + totals;
constexpr int drawing_items = first_banker_natural + totals - lowest_natural;

bool fits_drawing_item(const Round& round, int item) {
  if (item < first_player_total) return chart_cell(round) == numbered_cell(item);
  if (item < first_banker_natural) {
    return round.player.first_total() == item - first_player_total && !round.banker.is_natural();
  }
  // Player would draw but for the natural, which is the trap.
  return round.banker.first_total() == lowest_natural + item - first_banker_natural &&
         drawing_totals.contains(round.player.first_total());
}

int drawing_item_of(const Round& round) {
  if (const auto cell = chart_cell(round)) return cell_number(*cell);
  if (round.banker.is_natural()) return first_banker_natural + round.banker.first_total() - lowest_natural;
  return first_player_total + round.player.first_total();
}

bool asks_amount(DrillKind kind) { return kind == DrillKind::typed || kind == DrillKind::chips; }

// The dealer's items on paying come after those on drawing.
std::optional<int> pay_number(DrillKind kind, int item) {
  if (kind == DrillKind::pay || asks_amount(kind)) return item;
  return kind == DrillKind::whole_round && item >= drawing_items ? std::optional(item - drawing_items)
                                                                 : std::nullopt;
}

std::optional<PayItem> pay_item(DrillKind kind, int item, const Rules& rules) {
  const auto number = pay_number(kind, item);
  return number ? pay_item_at(*number, rules) : std::nullopt;
}

bool fits(DrillKind kind, int item, const Round& round, Side side) {
  switch (kind) {
    case DrillKind::total:
      return round[side].total() == item % totals && round[side].size() == 2 + item / totals;
    case DrillKind::winner:
      return round.player.total() == item / totals && round.banker.total() == item % totals;
    default: return fits_drawing_item(round, item);
  }
}

// The pay counts for an item of its own, so that what was missed is what comes back.
std::vector<Step> dealer_exercise(Scene scene, int item, const DrillTerms& terms, Random& random) {
  const auto pay = pay_item(DrillKind::whole_round, item, terms.rules);
  const Bet any_bet = random.below(3) == 0 ? Bet::player : Bet::banker;
  const Bet bet = pay ? pay->bet : any_bet;
  std::vector<Step> steps;
  // Nothing is left to decide once Banker has drawn or stood.
  do {
    scene.hides_total = {true, true};
    scene = steps.emplace_back(next_card_quiz(scene)).solved;
  } while (!steps.back().cell && chart_cell(scene.round));
  steps.push_back(winner_quiz(scene));
  for (Step& step : steps) step.item = pay ? drawing_item_of(scene.round) : item;
  place_bet(scene, bet, StakeSize::small, terms, random);
  steps.push_back(pay_quiz(scene, bet));
  steps.back().item = pay ? item : drawing_items + pay_item_of(bet, scene.round);
  return steps;
}

Step pay_step(Scene scene, const PayItem& item, bool is_typed, const DrillTerms& terms, Random& random) {
  place_bet(scene, item.bet, is_typed ? StakeSize::large : StakeSize::small, terms, random);
  if (item.of_commission && has_amount(item, terms.rules))
    return is_typed ? typed_commission_quiz(scene) : commission_quiz(scene);
  return is_typed ? typed_pay_quiz(scene, item.bet) : pay_quiz(scene, item.bet);
}

std::vector<Step> all_for(int item, std::vector<Step> steps) {
  for (Step& step : steps) step.item = item;
  return steps;
}

std::vector<Step> alone(Step step, int item) {
  step.item = item;
  return {std::move(step)};
}

}  // namespace

std::string describe(ChartCell cell) {
  return tr(cell.player_third ? "map.cell" : "map.cell-stood", cell.banker_total,
            cell.player_third.value_or(0));
}

int item_count(DrillKind kind) {
  switch (kind) {
    case DrillKind::total: return 2 * totals;
    case DrillKind::winner: return totals * totals;
    case DrillKind::pay:
    case DrillKind::chips:
    case DrillKind::typed: return pay_items.size();
    case DrillKind::mistake: return mistake_items;
    case DrillKind::whole_round: return drawing_items + pay_items.size();
    case DrillKind::draw: break;
  }
  return drawing_items;
}

bool can_ask(DrillKind kind, int item, const DrillTerms& terms) {
  if (kind == DrillKind::mistake) return offers_mistake(item, terms);
  if (pay_number(kind, item)) {
    const auto pay = pay_item(kind, item, terms.rules);
    return pay && terms.asks_about(pay->bet) && (!asks_amount(kind) || has_amount(*pay, terms.rules));
  }
  if (!tests_chart(kind) || terms.rows == all_chart_rows) return true;
  return item < chart_cells && terms.rows.contains(numbered_cell(item).banker_total);
}

bool is_particular(DrillKind kind, int item, const DrillTerms& terms) {
  const auto pay = pay_item(kind, item, terms.rules);
  if (!pay || pay->loses || pay->of_commission) return false;
  if (is_side_bet(pay->bet)) return !DrillTerms().offered[pay->bet];
  return (pay->banker_total == 6 && terms.rules.set == RuleSet::half_on_six) ||
         (pay->banker_total == 7 && terms.rules.set == RuleSet::push_on_seven);
}

std::vector<int> items_on_offer(DrillKind kind, const DrillTerms& terms) {
  std::vector<int> items;
  for (int item = 0; item < (tests_chart(kind) ? drawing_items : item_count(kind)); ++item) {
    if (can_ask(kind, item, terms)) items.push_back(item);
  }
  return items;
}

std::vector<Step> make_exercise(DrillKind kind, int item, const DrillTerms& terms, Random& random) {
  if (kind == DrillKind::mistake) return alone(mistake_quiz(item, terms, random), item);
  const auto side = static_cast<Side>(random.below(2));
  const auto pay = pay_item(kind, item, terms.rules);
  const bool is_typed = kind == DrillKind::typed;
  const Round round =
      pay ? round_for(*pay, terms.rules, asks_amount(kind), random)
          : random_round_where(random, [&](const Round& any) { return fits(kind, item, any, side); });
  Scene scene = opening_scene(round, terms.rules);
  if (kind == DrillKind::whole_round) return dealer_exercise(scene, item, terms, random);
  if (pay && kind == DrillKind::chips) return all_for(item, settle_layout(scene, pay->bet, terms, random));
  if (pay) return alone(pay_step(scene, *pay, is_typed, terms, random), item);
  if (kind == DrillKind::winner) return alone(winner_quiz(scene), item);
  if (kind == DrillKind::draw)
    return alone(draw_quiz(scene, item < chart_cells ? Side::banker : Side::player), item);
  scene.dealt = cards_used(round);
  scene.hides_total = {true, true};
  return alone(total_quiz(scene, side, true), item);
}

}  // namespace baccarat
