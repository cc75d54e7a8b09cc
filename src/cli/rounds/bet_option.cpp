#include "cli/rounds/bet_option.hpp"

#include "record/noted_payouts.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat::cli {

std::vector<Settlement> settle_all(const Arguments& arguments, const Round& round) {
  std::vector<Bet> order;
  Stakes stakes;
  for (const std::string& text : arguments.values("--bet")) {
    const auto parts = split(text, '=');
    if (parts.size() != 2) throw Failure(tr("deal.bet-form", cited(text)));
    const Bet bet = or_fail(parse_bet(trim(parts[0]), arguments.rules()), "--bet");
    const Money stake = or_fail(parse_money(trim(parts[1])), "--bet");
    if (!stakes[bet]) order.push_back(bet);
    stakes[bet] += stake;
    if (!stake || stakes[bet] > max_amount) throw Failure(tr("deal.stake", name(bet), display(max_amount)));
  }
  NotedPayouts payouts(arguments.rules());
  for (const Bet bet : order) {
    if (payouts.possible(bet, {round}).size() > 1) throw Failure(tr("deal.needs-suits", name(bet)));
  }
  std::vector<Settlement> settlements;
  settlements.reserve(order.size());
  for (const Bet bet : order) settlements.push_back(settle(bet, stakes[bet], round, arguments.rules()));
  return settlements;
}

}  // namespace baccarat::cli
