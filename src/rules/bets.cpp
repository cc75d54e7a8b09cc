#include "rules/bets.hpp"

#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat {
namespace {

constexpr Payout loses{};
constexpr Payout pushes{Verdict::push, 0};

constexpr Payout wins(int gain, int per = 1) { return {Verdict::win, gain * basis_points_in_whole / per}; }
constexpr Payout wins_if(bool condition, int gain, int per = 1) {
  return condition ? wins(gain, per) : loses;
}

Winner winner_of(const Outcome& outcome) {
  return baccarat::winner_of(outcome.total.player, outcome.total.banker);
}

bool wins_with(const Outcome& outcome, Side side, int total) {
  return winner_of(outcome) == win_for(side) && outcome.total[side] == total;
}

bool wins_with_three_cards(const Outcome& outcome, Side side, int total) {
  return wins_with(outcome, side, total) && outcome.size[side] == 3;
}

Payout banker_win(const Outcome& outcome, const Rules& rules) {
  switch (rules.set) {
    case RuleSet::standard: return {Verdict::win, basis_points_in_whole - rules.commission_basis_points};
    case RuleSet::half_on_six: return wins_with(outcome, Side::banker, 6) ? wins(1, 2) : wins(1);
    case RuleSet::push_on_seven: return wins_with_three_cards(outcome, Side::banker, 7) ? pushes : wins(1);
    case RuleSet::even_money: break;
  }
  return wins(1);
}

Payout main_bet(Side side, const Outcome& outcome, const Rules& rules) {
  if (winner_of(outcome) == Winner::tie) return pushes;
  if (winner_of(outcome) != win_for(side)) return loses;
  return side == Side::banker ? banker_win(outcome, rules) : wins(1);
}

Payout margin_bet(Side side, const Outcome& outcome) {
  constexpr int least_margin = 4;
  constexpr std::array pays{1, 2, 4, 6, 10, 30};
  const int margin = outcome.total[side] - outcome.total[other(side)];
  if (outcome.size[side] == 2 && outcome.total[side] >= lowest_natural) {
    return margin == 0 ? pushes : wins_if(margin > 0, 1);
  }
  return margin >= least_margin ? wins(pays[margin - least_margin]) : loses;
}

}  // namespace

std::string display(Bet bet) { return tr(key_of("bet.", name(bet))); }

Parsed<Bet> parse_bet(std::string_view text) {
  if (const auto index = index_of(text, bet_names)) return static_cast<Bet>(*index);
  return Error{tr("error.bet", cited(text), join(bet_names, ", "))};
}

Money total(const Stakes& stakes) {
  Money sum;
  for (const Money stake : stakes.values) sum += stake;
  return sum;
}

Outcome outcome_of(const Round& round) {
  return {{round.player.total(), round.banker.total()},
          {round.player.size(), round.banker.size()},
          result_of(round).pair,
          round.player.has_suited_pair() || round.banker.has_suited_pair()};
}

Payout payout(Bet bet, const Outcome& outcome, const Rules& rules) {
  const int cards = outcome.size.player + outcome.size.banker;
  switch (bet) {
    case Bet::player: return main_bet(Side::player, outcome, rules);
    case Bet::banker: return main_bet(Side::banker, outcome, rules);
    case Bet::tie: return wins_if(winner_of(outcome) == Winner::tie, rules.tie_pays);
    case Bet::player_pair: return wins_if(outcome.pair.player, 11);
    case Bet::banker_pair: return wins_if(outcome.pair.banker, 11);
    case Bet::either_pair: return wins_if(outcome.pair.player || outcome.pair.banker, 5);
    case Bet::suited_pair: return wins_if(outcome.suited_pair, 25);
    case Bet::player_margin: return margin_bet(Side::player, outcome);
    case Bet::banker_margin: return margin_bet(Side::banker, outcome);
    case Bet::three_card_seven: return wins_if(wins_with_three_cards(outcome, Side::banker, 7), 40);
    case Bet::three_card_eight: return wins_if(wins_with_three_cards(outcome, Side::player, 8), 25);
    case Bet::banker_six:
      return wins_if(wins_with(outcome, Side::banker, 6), outcome.size.banker == 2 ? 12 : 20);
    case Bet::small: return wins_if(cards == 4, 3, 2);
    case Bet::big: return wins_if(cards > 4, 54, 100);
  }
  return loses;
}

Settlement settle(Bet bet, Money stake, const Round& round, const Rules& rules) {
  const Payout pays = payout(bet, outcome_of(round), rules);
  const Money net = net_of(stake, pays);
  const bool owes = bet == Bet::banker && pays.verdict == Verdict::win && rules.set == RuleSet::standard;
  return {bet, pays.verdict, stake, net, owes ? stake - net : Money{}};
}

}  // namespace baccarat
