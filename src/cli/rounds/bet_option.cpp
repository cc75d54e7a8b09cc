#include "cli/rounds/bet_option.hpp"

#include <algorithm>

#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat::cli {
namespace {

// A pair whose suits are not given may or may not be suited.
bool leaves_suited_pair_open(const Round& round) {
  const auto is_open = [&round](Side side) {
    const Hand& hand = round[side];
    return hand.has_pair() && (hand[0].suit == Suit::unknown || hand[1].suit == Suit::unknown);
  };
  return !outcome_of(round).suited_pair && std::ranges::any_of(both_sides, is_open);
}

}  // namespace

std::vector<Settlement> settle_all(const Arguments& arguments, const Round& round) {
  std::vector<Bet> order;
  Stakes stakes;
  for (const std::string& text : arguments.values("--bet")) {
    const auto parts = split(text, '=');
    if (parts.size() != 2) throw Failure(tr("deal.bet-form", cited(text)));
    const Bet bet = or_fail(parse_bet(trim(parts[0])), "--bet");
    const Money stake = or_fail(parse_money(trim(parts[1])), "--bet");
    if (!stakes[bet]) order.push_back(bet);
    stakes[bet] += stake;
    if (!stake || stakes[bet] > max_amount) throw Failure(tr("deal.stake", name(bet), display(max_amount)));
  }
  if (stakes[Bet::suited_pair] && leaves_suited_pair_open(round)) throw Failure(tr("deal.needs-suits"));
  std::vector<Settlement> settlements;
  settlements.reserve(order.size());
  for (const Bet bet : order) settlements.push_back(settle(bet, stakes[bet], round, arguments.rules()));
  return settlements;
}

}  // namespace baccarat::cli
