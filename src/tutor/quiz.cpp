#include "tutor/quiz.hpp"

#include <algorithm>

#include "odds/odds.hpp"
#include "rules/definition.hpp"
#include "rules/pays.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"
#include "tutor/figures.hpp"

namespace baccarat {
namespace {

constexpr std::array main_bets{Bet::player, Bet::banker, Bet::tie};
constexpr int near_choices = 4;

std::string joined(std::string first, std::string_view second) {
  append_part(first, second);
  return first;
}

// Varies with the cards, so that the right choice has no usual place.
int salt(const Round& round, int count) {
  return (static_cast<int>(round.player[0].rank) + 3 * static_cast<int>(round.banker[1].rank) +
          round.banker[0].value()) %
         count;
}

std::string explain_decision(const Round& round, Side side) {
  std::string text = explain_turn(round, side);
  if (decide(side, round).draws) append_part(text, explain_third_card(round[side]));
  return text;
}

// Lights the chart and credits its cell, where the question turns on Banker's decision.
void test_chart(Step& step) { step.solved.lit_cell = step.cell = chart_cell(step.scene.round); }

void play_out(Scene& scene) {
  scene.dealt = cards_used(scene.round);
  scene.face_down = {};
  scene.settled = false;
}

std::string explain_commission(const Settlement& paid, const Rules& rules) {
  const Money tenth{paid.stake.cents / 10};
  if (rules.commission_basis_points == Rules{}.commission_basis_points && tenth == paid.commission * 2) {
    return tr("quiz.commission-trick", display(paid.stake), display(tenth), display(paid.commission));
  }
  return tr("quiz.commission-sum", commission_text(rules), display(paid.stake), display(paid.commission));
}

// The same kinds of choice whether it won or lost, so that they give nothing away.
std::vector<Money> likely_side_results(const Settlement& paid, const Scene& scene) {
  const Money stake = paid.stake;
  const std::vector<int> pays = pays_of(paid.bet, scene.rules);
  const int some_pay = pays[salt(scene.round, static_cast<int>(pays.size()))];
  const Money some_win = net_of(stake, {Verdict::win, some_pay});
  const Money win = paid.verdict == Verdict::win ? paid.net : some_win;
  const bool errs_low = salt(scene.round, 3) == 0 && win > stake;
  const Money slip = some_win != win ? some_win : win + stake * (errs_low ? -1 : 1);
  return {win, slip, {}, -stake};
}

// What a learner might take the bet's result to be.
std::vector<Money> likely_results(const Settlement& paid, const Scene& scene) {
  const Money stake = paid.stake;
  const Money cut = paid.commission;
  if (is_side_bet(paid.bet)) return likely_side_results(paid, scene);
  if (cut) {
    // In whole quarters, as odd cents would give a wrong choice away.
    const Money slip{std::max<std::int64_t>(cut.cents / 50, 1) * 25};
    return {stake, paid.net - cut, paid.net + slip * (salt(scene.round, 2) * 2 - 1)};
  }
  if (paid.net > stake) return {stake, paid.net + stake, paid.net + stake * (salt(scene.round, 2) * 3 - 1)};
  if (paid.bet == Bet::tie) return {stake * scene.rules.tie_pays, {}};
  const Money less_commission =
      net_of(stake, {Verdict::win, basis_points_in_whole - scene.rules.commission_basis_points});
  const bool may_owe = scene.rules.set == RuleSet::standard;
  return {stake, may_owe ? less_commission : stake, {}, -stake};
}

// The values below are public: a host page sends them with `choose`, and reads them in state().
Choice result_choice(Money net, std::string reply) {
  if (!net) return {"Push", tr("quiz.push"), std::move(reply)};
  if (net < Money{}) return {"Loses", tr("quiz.loses"), std::move(reply)};
  return {"Wins " + to_text(net), tr("quiz.wins", display(net)), std::move(reply)};
}

Choice winner_choice(Bet bet, std::string reply) {
  constexpr std::array<const char*, main_bets.size()> values{"Player", "Banker", "Tie"};
  return {values[static_cast<std::size_t>(bet)], display(bet), std::move(reply)};
}

Choice number_choice(const std::string& number, std::string reply) {
  return {number, number, std::move(reply)};
}

Choice amount_choice(Money amount, std::string reply) {
  return {to_text(amount), display(amount), std::move(reply)};
}

Settlement settlement_in(const Scene& scene, Bet bet) {
  return settle(bet, scene.bets[bet], scene.round, scene.rules);
}

// A question about one bet of a finished round, as yet with no choices.
Step bet_question(Scene scene, Bet bet, Skill skill, std::string text) {
  play_out(scene);
  scene.hides_total = {};
  scene.pointer.bet = bet;
  Step step = statement(scene, std::move(text),
                        is_side_bet(bet) ? state_pays(bet, scene.rules) : explain_winner(scene.round));
  if (skill == Skill::pay && settlement_in(scene, bet).commission)
    append_part(step.detail, tr("quiz.after-commission"));
  step.skill = skill;
  step.solved.finish();
  return step;
}

Step commission_question(const Scene& scene) {
  return bet_question(scene, Bet::banker, Skill::commission,
                      tr("quiz.commission", display(scene.bets[Bet::banker])));
}

}  // namespace

std::string state_pays(Bet bet, const Rules& rules) {
  std::string text;
  const std::vector<Tier>& tiers = definition_of(bet).tiers;
  for (const Tier& tier : tiers) {
    if (tier.listed.verdict != Verdict::win) continue;
    const std::string rate = display(to_one(payout(bet, tier, rules).basis_points));
    append_part(text, tiers.size() == 1 ? tr("quiz.bet-pays", display(bet), rate)
                                        : tr("about-bet.tier", label_of(bet, tier), rate));
  }
  return text;
}

std::string explain_totals(const Round& round, int cards) {
  const auto hands = hands_after(round, cards);
  return joined(explain_total(Side::player, hands.player.shown()),
                explain_total(Side::banker, hands.banker.shown()));
}

std::string explain_turn(const Round& round, Side side) {
  const Decision decision = decide(side, round);
  if (decision.reason != Reason::natural) return joined(explain_rule(decision), explain_verdict(decision));
  const Side holder = round.player.is_natural() ? Side::player : Side::banker;
  return joined(tr("quiz.has-natural", display(holder), round[holder].first_total()),
                explain_verdict(decision));
}

std::string explain_pay(const Scene& scene, Bet bet) {
  const Round& round = scene.round;
  const Settlement paid = settlement_in(scene, bet);
  std::string text = joined(explain_ground(bet, round), explain_settlement(paid, round));
  if (paid.commission) append_part(text, explain_commission(paid, scene.rules));
  if (paid.verdict == Verdict::win && bet >= Bet::tie) {
    const int pay = payout(bet, outcome_of(round), scene.rules).basis_points;
    append_part(text, tr("quiz.pays-to-one", display(to_one(pay))));
  }
  if (paid.verdict == Verdict::push && !is_side_bet(bet) && winner_of(round) == Winner::tie)
    append_part(text, tr("quiz.tie-pushes"));
  return text;
}

Step total_quiz(Scene scene, Side side, bool every_digit) {
  scene.face_down[side] = false;
  scene.pointer.hand = side;
  Step step = statement(scene, tr("quiz.total", display(side)));
  step.skill = Skill::total;
  step.scene.hides_total[side] = true;
  step.scene.settled = false;
  step.solved.hides_total[side] = false;

  const Hand hand = scene.hands()[side].shown();
  const std::string reply = explain_total(side, hand);
  const bool offers_sum = !every_digit && hand.sum() != hand.total();
  const int count = every_digit ? 10 : near_choices - (offers_sum ? 1 : 0);
  const int lowest = std::clamp(hand.total() - salt(scene.round, count), 0, 10 - count);
  for (int total = lowest; total < lowest + count; ++total) {
    const bool right = total == hand.total();
    step.add_choice(
        number_choice(std::to_string(total), right ? reply : joined(reply, tr("quiz.card-values"))), right);
  }
  if (offers_sum)
    step.add_choice(number_choice(std::to_string(hand.sum()), joined(tr("quiz.last-digit"), reply)), false);
  return step;
}

Step natural_quiz(Scene scene) {
  scene.face_down = {};
  Step step = statement(scene, tr("quiz.natural"));
  const Round& round = scene.round;
  const int answer = (round.player.is_natural() ? 1 : 0) + (round.banker.is_natural() ? 2 : 0);
  const std::string reply = joined(tr("why.natural-rule"), explain_totals(round, opening_cards));
  step.add_choice(winner_choice(Bet::player, reply), answer == 1);
  step.add_choice(winner_choice(Bet::banker, reply), answer == 2);
  step.add_choice({"Both", tr("quiz.both"), reply}, answer == 3);
  step.add_choice({"Neither", tr("quiz.neither"), reply}, answer == 0);
  return step;
}

Step draw_quiz(Scene scene, Side side) {
  const Round round = scene.round;
  scene.deal(round);
  scene.dealt = scene.cards_before_turn(side);
  std::string facts = tr("quiz.totals", round.player.first_total(), round.banker.first_total());
  const Decision decision = decide(side, round);
  if (decision.reason == Reason::player_stood) facts = tr("quiz.player-stood", decision.total);
  if (decision.reason == Reason::third_card)
    facts = tr("quiz.player-drew", decision.total, spoken(round.player[2].rank));

  Step step = statement(scene, tr("quiz.draws", display(side)), facts);
  step.skill = Skill::draw;
  step.scene.in_question = side;
  step.solved.dealt += decision.draws ? 1 : 0;
  if (side == Side::banker) test_chart(step);
  const std::string reply = explain_decision(round, side);
  step.add_choice({"Draws", tr("quiz.draw"), reply}, decision.draws);
  step.add_choice({"Stands", tr("quiz.stand"), reply}, !decision.draws);
  return step;
}

Step next_card_quiz(Scene scene) {
  const Round& round = scene.round;
  const auto hands = scene.hands();
  const Round so_far{hands.player.shown(), hands.banker.shown()};
  const std::optional<Side> next = next_to_draw(so_far);
  Step step = statement(scene, tr("quiz.next-card"));
  step.skill = Skill::draw;
  step.solved.dealt += next ? 1 : 0;
  step.solved.hides_total = {};

  std::string reply;
  if (scene.dealt == opening_cards) reply = explain_decision(round, Side::player);
  if (next != Side::player && chart_cell(round)) {
    append_part(reply, explain_decision(round, Side::banker));
    test_chart(step);
  }
  for (const Side side : both_sides) step.add_choice(winner_choice(bet_on(side), reply), next == side);
  step.add_choice({"Nobody", tr("quiz.nobody"), reply}, !next);
  return step;
}

Step winner_quiz(Scene scene) {
  play_out(scene);
  Step step = statement(scene, tr("quiz.winner"));
  step.skill = Skill::winner;
  step.scene.hides_total = {true, true};
  step.solved.finish();
  const std::string reply = joined(explain_totals(scene.round, scene.dealt), explain_winner(scene.round));
  for (const Bet bet : main_bets)
    step.add_choice(winner_choice(bet, reply), bet == bet_on(winner_of(scene.round)));
  return step;
}

Step pay_quiz(const Scene& scene, Bet bet) {
  const Settlement paid = settlement_in(scene, bet);
  Step step = bet_question(scene, bet, Skill::pay, tr("quiz.pays", display(paid.stake), display(bet)));
  const std::string reply = explain_pay(scene, bet);

  // From the best result down, each once.
  std::vector<Money> results = likely_results(paid, scene);
  results.push_back(paid.net);
  while (!results.empty()) {
    const Money net = *std::max_element(results.begin(), results.end());
    std::erase(results, net);
    const bool charged_wrongly =
        bet == Bet::player && paid.verdict == Verdict::win && net > Money{} && net < paid.net;
    step.add_choice(result_choice(net, charged_wrongly ? joined(tr("quiz.no-commission"), reply) : reply),
                    net == paid.net);
  }
  return step;
}

Step commission_quiz(const Scene& scene) {
  const Settlement paid = settlement_in(scene, Bet::banker);
  Step step = commission_question(scene);
  const Money quarter{25};
  const Money gap = paid.commission > Money::whole(10) ? quarter * 10 : quarter;
  const std::int64_t room_below = (paid.commission.cents - 1) / gap.cents;
  const std::int64_t below = std::min<std::int64_t>(salt(scene.round, near_choices), room_below);
  for (int i = 0; i < near_choices; ++i) {
    step.add_choice(amount_choice(paid.commission + gap * (i - below), explain_commission(paid, scene.rules)),
                    i == below);
  }
  return step;
}

Step typed_pay_quiz(const Scene& scene, Bet bet) {
  const Settlement paid = settlement_in(scene, bet);
  Step step = bet_question(scene, bet, Skill::pay, tr("quiz.typed-pays", display(paid.stake), display(bet)));
  append_part(step.detail, tr("quiz.without-stake"));
  step.is_typed = true;
  step.add_choice(amount_choice(paid.net, explain_pay(scene, bet)), true);
  return step;
}

Step typed_commission_quiz(const Scene& scene) {
  const Settlement paid = settlement_in(scene, Bet::banker);
  Step step = commission_question(scene);
  step.is_typed = true;
  step.add_choice(amount_choice(paid.commission, explain_commission(paid, scene.rules)), true);
  return step;
}

Step cheapest_quiz(const Scene& scene) {
  Step step = statement(scene, tr("quiz.cheapest"));
  const ByBet<double> edges = house_edges(scene.rules);
  const Bet cheapest = *std::ranges::min_element(main_bets, {}, [&](Bet bet) { return edges[bet]; });
  const auto cost = [&](Bet bet) { return tr("quiz.edge", display(bet), percent(edges[bet], 2)); };
  for (const Bet bet : main_bets) {
    step.add_choice(winner_choice(bet, bet == cheapest ? cost(bet) : joined(cost(bet), cost(cheapest))),
                    bet == cheapest);
  }
  return step;
}

}  // namespace baccarat
