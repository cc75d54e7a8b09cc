#include "tutor/mistakes.hpp"

#include <algorithm>
#include <vector>

#include "text/catalogue.hpp"
#include "text/strings.hpp"
#include "tutor/pay_items.hpp"
#include "tutor/quiz.hpp"

namespace baccarat {
namespace {

std::vector<Bet> side_bets_of(const DrillTerms& terms) {
  std::vector<Bet> bets;
  for (const Bet bet : bets_of(terms.rules)) {
    if (is_side_bet(bet) && terms.asks_about(bet)) bets.push_back(bet);
  }
  return bets;
}

bool is_on_side_bet(Slip slip) { return slip == Slip::none_on_side_bet || slip == Slip::side_bet_pay; }
Slip slip_of(int item) { return static_cast<Slip>(std::min(item, first_row_slip)); }

// The hand whose turn the dealer gets wrong.
std::optional<Side> misdealt_hand(Slip slip) {
  if (slip == Slip::banker_row) return Side::banker;
  if (slip >= Slip::player_drew && slip <= Slip::drew_after_natural) return Side::player;
  return std::nullopt;
}

// All else follows the rules, so that there is only the one mistake.
Round deal_with_slip(const std::array<Card, 6>& cards, std::optional<Side> misdealt) {
  Round round;
  std::size_t used = 0;
  for (; used < opening_cards; ++used) round[both_sides[used % 2]].add(cards[used]);
  for (const Side side : both_sides) {
    if (decide(side, round).draws != (side == misdealt)) round[side].add(cards[used++]);
  }
  return round;
}

// A wrong call takes each hand for the other.
Round as_called(const Round& round, Slip slip) {
  return slip == Slip::call ? Round{round.banker, round.player} : round;
}

bool fits(const Round& round, int item) {
  const Decision player = decide(Side::player, round);
  const bool has_natural = player.reason == Reason::natural;
  switch (slip_of(item)) {
    case Slip::none_after_third_cards: return round.player.size() == 3 && round.banker.first_total() >= 3;
    case Slip::player_drew: return !has_natural && !player.draws;
    case Slip::player_stood: return player.draws;
    case Slip::drew_after_natural: return has_natural && drawing_totals.contains(player.total);
    case Slip::call: return std::abs(round.player.total() - round.banker.total()) == 1;
    case Slip::pay: return winner_of(round) != Winner::player;
    case Slip::banker_row: return !has_natural && round.banker.first_total() == item - first_row_slip;
    default: return true;
  }
}

// The bet on the winner that is called must have something to be paid.
Round main_bet_round(int item, const Rules& rules, Random& random) {
  const Slip slip = slip_of(item);
  while (true) {
    const Round round = deal_with_slip(random_cards(random), misdealt_hand(slip));
    const Round called = as_called(round, slip);
    const Verdict verdict = payout(bet_on(winner_of(called)), outcome_of(called), rules).verdict;
    if (fits(round, item) && verdict == Verdict::win) return round;
  }
}

// Commission forgotten or taken twice, a pay that is one to 1 out, or a full pay where half is due.
Money wrong_pay(const Settlement& due, Random& random) {
  const bool too_much = random.below(2) == 0;
  if (due.commission) return due.net + due.commission * (too_much ? 1 : -1);
  if (due.net < due.stake) return due.stake;
  return due.net + due.stake * (too_much || due.net == due.stake ? 1 : -1);
}

std::string dealer_story(const Round& called, const Settlement& paid) {
  const Winner winner = winner_of(called);
  std::string text = winner == Winner::tie ? tr("mistake.called-tie") : tr("mistake.called", display(winner));
  append_part(text, tr(paid.commission ? "mistake.paid-net" : "mistake.paid", display(paid.stake),
                       display(paid.bet), display(paid.net)));
  return text;
}

std::string explain_slip(const Scene& scene, Slip slip, Bet bet) {
  const Round& round = scene.round;
  std::string text;
  if (const auto side = misdealt_hand(slip)) {
    text = explain_turn(round, *side);
    append_part(text, tr(round[*side].size() == 3 ? "mistake.drew" : "mistake.stood", display(*side)));
  } else if (slip == Slip::call) {
    text = explain_totals(round, cards_used(round));
    append_part(text, explain_winner(round));
  } else {
    if (slip < Slip::player_drew) text = tr("mistake.all-right");
    append_part(text, explain_pay(scene, bet));
  }
  return text;
}

}  // namespace

bool offers_mistake(int item, const DrillTerms& terms) {
  if (item >= first_row_slip) return terms.rows.contains(item - first_row_slip);
  return !is_on_side_bet(slip_of(item)) || !side_bets_of(terms).empty();
}

Step mistake_quiz(int item, const DrillTerms& terms, Random& random) {
  const Slip slip = slip_of(item);
  std::optional<Bet> side_bet;
  if (const auto bets = side_bets_of(terms); is_on_side_bet(slip))
    side_bet = bets[random.below(static_cast<int>(bets.size()))];
  const Round round = side_bet ? round_for({.bet = *side_bet}, terms.rules, true, random)
                               : main_bet_round(item, terms.rules, random);
  const Round called = as_called(round, slip);
  const Bet bet = side_bet.value_or(bet_on(winner_of(called)));

  Scene scene = opening_scene(round, terms.rules);
  scene.dealt = cards_used(round);
  place_bet(scene, bet, StakeSize::small, terms, random);
  Settlement paid = settle(bet, scene.bets[bet], called, terms.rules);
  const bool is_mispaid = slip == Slip::pay || slip == Slip::side_bet_pay;
  if (is_mispaid) paid.net = wrong_pay(paid, random);

  Step step = statement(scene, tr("mistake.question"), dealer_story(called, paid));
  if (side_bet) append_part(step.detail, state_pays(bet, terms.rules));
  step.skill = Skill::mistake;
  step.scene.hides_total = {true, true};
  const auto misdealt = misdealt_hand(slip);
  step.solved.pointer.hand = misdealt;
  if (is_mispaid) step.solved.pointer.bet = bet;
  if (misdealt == Side::banker) {
    const bool player_drew = round.player.size() == Hand::max_size;
    step.cell = {round.banker.first_total(),
                 player_drew ? std::optional(round.player[2].value()) : std::nullopt};
  }

  const std::string reply = explain_slip(scene, slip, bet);
  step.add_choice({"Player", tr("mistake.player"), reply}, misdealt == Side::player);
  step.add_choice({"Banker", tr("mistake.banker"), reply}, misdealt == Side::banker);
  step.add_choice({"Call", tr("mistake.call"), reply}, slip == Slip::call);
  step.add_choice({"Money", tr("mistake.pay"), reply}, is_mispaid);
  step.add_choice({"None", tr("mistake.none"), reply}, slip < Slip::player_drew);
  return step;
}

}  // namespace baccarat
