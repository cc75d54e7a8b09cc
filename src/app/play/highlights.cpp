#include "app/play/highlights.hpp"

#include <cmath>
#include <cstdlib>

#include "app/play/calls.hpp"
#include "odds/returns.hpp"
#include "text/catalogue.hpp"

namespace baccarat {
namespace {

// To 1. It is more than Tie pays, which comes too often to stop the table for.
constexpr int least_rare_pay = 10;

Money net_of_all(std::span<const Settlement> settlements) {
  Money net;
  for (const Settlement& settlement : settlements) net += settlement.net;
  return net;
}

}  // namespace

std::optional<Settlement> rare_win(const View& view) {
  const auto& settlements = view.seat(home_seat).settlements;
  if (!shows_results(view) || net_of_all(settlements) <= Money{}) return std::nullopt;
  std::optional<Settlement> rarest;
  std::int64_t longest = least_rare_pay - 1;
  for (const Settlement& settlement : settlements) {
    const std::int64_t pay = settlement.net.cents / settlement.stake.cents;
    if (pay > longest) rarest = settlement;
    longest = std::max(longest, pay);
  }
  return rarest;
}

std::string rarity_text(const Settlement& win, const Round& round, const Rules& rules) {
  const Payout pays = payout(win.bet, outcome_of(round), rules);
  const Returns returns = returns_of(win.bet, full_shoe(rules.decks), rules);
  double chance = 0;
  for (const Return& each : returns.lines) chance += each.pays == pays ? each.chance : 0;
  const std::string odds = tr("pays.one", display(net_of(Money::whole(1), pays)));
  // An author's cards may deal what no shoe can.
  return chance > 0 ? tr("rare.odds", odds, Count(std::llround(1 / chance))) : tr("about-bet.pays", odds);
}

ShoeSummary summary_of_shoe(const Session& session) {
  ShoeSummary summary;
  for (const PastBet& bet : session.shoe_bets()) summary.account += account_of(bet);
  for (int round = 0; const PastRound& past : session.shoe_rounds()) {
    const Money net = net_of_all(past.bets);
    if (net && std::abs(net.cents) >= std::abs(summary.key_net.cents)) {
      summary.key_round = round;
      summary.key_net = net;
    }
    ++round;
  }
  return summary;
}

}  // namespace baccarat
