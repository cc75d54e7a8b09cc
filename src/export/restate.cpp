#include "export/restate.hpp"

#include <algorithm>

#include "import/cells/bet_text.hpp"
#include "text/strings.hpp"

namespace baccarat::history {
namespace {

// "paid banker 20 +19"
bool restate_payout(PlayedRound& played, int seat, Words words, const Rules& rules) {
  if (words.size() != 4) return false;
  const auto bet = parse_bet(words[1], rules);
  const auto stake = read_amount(words[2]);
  const auto net = read_amount(words[3]);
  if (!bet || !stake || !net) return false;
  auto paid = std::ranges::find_if(played.bets, [&](const SeatSettlement& each) {
    return each.seat == seat && each.settlement.bet == *bet;
  });
  if (paid == played.bets.end()) paid = played.bets.insert(paid, {seat, {.bet = *bet}});
  paid->settlement.stake = *stake;
  paid->settlement.net = *net;
  return true;
}

}  // namespace

bool restate(LoggedRound& round, const Problem& problem) {
  const std::string line = lower_case(problem.result_line);
  const auto all = split_words(line);
  if (!round.at_table || problem.round != round.at_table->played.number || all.size() < 2) return false;
  PlayedRound& played = round.at_table->played;
  const Words words(all);
  if (words[0] == "round") return !assign(round.noted, parse_noted_round(words.subspan(2)));
  if (words[0] == "chips") {
    played.chips = read_amount(words[1]).value_or(played.chips);
    return true;
  }
  if (words[0] != "seat") return restate_payout(played, home_seat, words, round.at_table->rules);
  const auto seat = parse_int(words[1], 1, seat_count);
  return seat && restate_payout(played, *seat, words.subspan(2), round.at_table->rules);
}

}  // namespace baccarat::history
