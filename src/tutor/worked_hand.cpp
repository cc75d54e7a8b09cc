#include "tutor/worked_hand.hpp"

#include "odds/composition.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"
#include "tutor/explain.hpp"
#include "tutor/quiz.hpp"

namespace baccarat {
namespace {

constexpr Money example_stake = Money::whole(100);

Step closing_step(const Scene& scene, std::span<const Card> spare) {
  std::string detail;
  for (const Bet bet : {Bet::player, Bet::banker, Bet::tie}) {
    const Settlement paid = settle(bet, example_stake, scene.round, scene.rules);
    // These need their reason: a winning Banker that pushes, or is paid half.
    if (bet == Bet::banker && winner_of(scene.round) == Winner::banker &&
        paid.net + paid.commission < paid.stake) {
      append_part(detail, explain_settlement(paid, scene.round));
      continue;
    }
    const std::string_view unpaid = paid.verdict == Verdict::push ? "hand.pushes" : "hand.loses";
    const std::string_view won = paid.commission ? "hand.wins-less" : "hand.wins";
    append_part(detail, tr(paid.verdict == Verdict::win ? won : unpaid, display(paid.stake), display(bet),
                           display(paid.net)));
  }
  constexpr std::size_t most_named = 6;
  if (spare.size() > most_named) {
    append_part(detail, tr("hand.spare-count", spare.size()));
  } else if (!spare.empty()) {
    append_part(detail, tr("hand.spare", to_text(spare)));
  }
  return statement(scene, explain_winner(scene.round), detail);
}

}  // namespace

Parsed<Round> round_from(std::span<const Card> cards, const Rules& rules) {
  if (cards.size() < opening_cards) return Error{tr("hand.too-few", cards.size())};
  const auto round = play_round(cards);
  if (!round) {
    Round so_far;
    for (const Card card : cards) so_far[next_to_draw(so_far).value_or(Side::banker)].add(card);
    const Decision decision = decide(next_to_draw(so_far).value_or(Side::banker), so_far);
    return Error{tr("hand.runs-out", explain_rule(decision), explain_verdict(decision))};
  }
  const auto left = without(full_shoe(rules.decks), cards.first(cards_used(*round)));
  if (!left) return left.error();
  return *round;
}

Parsed<std::vector<Step>> worked_hand(std::span<const Card> cards, const Rules& rules) {
  const auto round = round_from(cards, rules);
  if (!round) return round.error();
  Scene scene;
  scene.rules = rules;
  scene.deal(*round);

  const std::string what_comes_next = tr("hand.what-next", explain_rule(player_decision(0, 0)));
  std::vector<Step> steps;
  for (const Side side : both_sides) {
    Step& step =
        steps.emplace_back(statement(scene, explain_total(side, scene.hands()[side].shown()),
                                     side == Side::player ? tr("quiz.card-values") : what_comes_next));
    step.scene.pointer.hand = side;
    step.scene.hides_total.banker = side == Side::player;
  }
  steps.push_back(draw_quiz(scene, Side::player));
  if (chart_cell(*round)) steps.push_back(draw_quiz(scene, Side::banker));
  steps.push_back(winner_quiz(scene));
  steps.back().scene.hides_total = {};
  steps.back().detail = tr("hand.aim");
  scene.finish();
  steps.push_back(closing_step(scene, cards.subspan(scene.dealt)));
  return steps;
}

}  // namespace baccarat
