#include "tutor/chips_drill.hpp"

#include <algorithm>
#include <array>

#include "text/catalogue.hpp"
#include "text/strings.hpp"
#include "tutor/quiz.hpp"
#include "tutor/rack.hpp"

namespace baccarat {
namespace {

constexpr int seats_with_two_bets = 2;

Verdict fate_of(Bet bet, const Scene& scene) {
  return settle(bet, Money::whole(1), scene.round, scene.rules).verdict;
}

// Beside Player and Banker, a phone has room for one more row of spots.
Bet third_bet(Bet winner, const DrillTerms& terms, Random& random) {
  if (winner != Bet::player && winner != Bet::banker) return winner;
  std::vector<Bet> side_bets;
  for (const Bet bet : bets_of(terms.rules)) {
    if (is_side_bet(bet) && terms.asks_about(bet)) side_bets.push_back(bet);
  }
  if (side_bets.empty() || random.below(2) == 0) return Bet::tie;
  return side_bets[random.below(static_cast<int>(side_bets.size()))];
}

// No seat has two losers or two winners, since houses differ on which of those comes first.
void lay_bets(Scene& scene, Bet third, const DrillTerms& terms, Random& random) {
  std::array<Bet, layout_seats> main{Bet::player, Bet::player, Bet::banker, Bet::banker};
  main.back() = random.below(2) == 0 ? Bet::player : Bet::banker;
  shuffle_in_place(std::span<Bet>(main), Random(random.below(1'000'000), 0));
  const Verdict fate = fate_of(third, scene);
  const auto has_room = [&](Bet bet) { return fate == Verdict::push || fate != fate_of(bet, scene); };
  int with_room = static_cast<int>(std::ranges::count_if(main, has_room));
  int wanted = seats_with_two_bets;
  for (int seat = 1; const Bet bet : main) {
    scene.layout.push_back({seat, bet, terms.stake_on(bet, StakeSize::middling, random)});
    if (has_room(bet) && random.below(with_room--) < wanted) {
      scene.layout.push_back({seat, third, terms.stake_on(third, StakeSize::middling, random)});
      --wanted;
    }
    ++seat;
  }
}

Step which_next_quiz(const Scene& scene, int next) {
  Step step = statement(scene, tr("chips.which"), explain_winner(scene.round));
  append_part(step.detail, tr("chips.order"));
  step.skill = Skill::order;
  step.solved.pointer.laid_bet = next;
  const Verdict due = fate_of(scene.layout[next].bet, scene);
  const std::string reason = tr(due == Verdict::lose ? "chips.next-loser" : "chips.next-winner");
  for (const LaidBet& laid : scene.layout) {
    if (laid.is_taken || laid.payment) continue;
    const Verdict fate = fate_of(laid.bet, scene);
    std::string reply;
    if (fate != due) reply = tr(fate == Verdict::push ? "chips.pushes" : "chips.losers-first");
    append_part(reply, reason);
    step.add_choice({value_of(laid), describe(laid), reply}, &laid == &scene.layout[next]);
  }
  return step;
}

Step payment_quiz(Scene scene, int index) {
  const LaidBet laid = scene.layout[index];
  scene.bets[laid.bet] = laid.stake;
  scene.pointer.laid_bet = index;
  const Money due = settle(laid.bet, laid.stake, scene.round, scene.rules).net;
  Step step = typed_pay_quiz(scene, laid.bet);
  step.text = tr("chips.pay", laid.seat, display(laid.stake), display(laid.bet));
  step.solved.layout[index].payment = due;
  std::string reply = tr("chips.due", in_chips(due, scene));
  append_part(reply, step.choices.front().reply, "\n");
  step.choices.front().reply = reply;
  return step;
}

}  // namespace

std::vector<Step> settle_layout(Scene scene, Bet winner, const DrillTerms& terms, Random& random) {
  scene.finish();
  lay_bets(scene, third_bet(winner, terms, random), terms, random);
  std::vector<Step> steps;
  for (const Verdict fate : {Verdict::lose, Verdict::win}) {
    for (int index = 0; index < std::ssize(scene.layout); ++index) {
      LaidBet& laid = scene.layout[index];
      if (fate_of(laid.bet, scene) != fate) continue;
      if (Step step = which_next_quiz(scene, index); step.choices.size() > 1)
        steps.push_back(std::move(step));
      if (fate == Verdict::lose) {
        laid.is_taken = true;
      } else {
        laid = steps.emplace_back(payment_quiz(scene, index)).solved.layout[index];
      }
    }
  }
  return steps;
}

std::string value_of(const LaidBet& laid) {
  return std::to_string(laid.seat) + " " + std::string(name(laid.bet));
}

std::string describe(const LaidBet& laid) {
  return tr("chips.bet", laid.seat, display(laid.stake), display(laid.bet));
}

std::string describe_with_payment(const LaidBet& laid) {
  return laid.payment ? tr("chips.paid", describe(laid), display(laid.payment)) : describe(laid);
}

}  // namespace baccarat
