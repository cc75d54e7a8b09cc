#include "export/excerpt.hpp"

#include <algorithm>
#include <utility>

#include "export/restate.hpp"
#include "import/cells/terms.hpp"
#include "record/recorder.hpp"
#include "rules/own_bets.hpp"

namespace baccarat::history {
namespace {

std::string first_line() { return std::string(record_magic) + " " + std::to_string(record_version) + "\n"; }

// It names the side bets, since `all` would come to mean more as bets are added.
std::string table_line(const Rules& before, const Rules& rules, const ByBet<bool>& used) {
  std::string side_bets;
  for (const Bet bet : bets_of(rules)) {
    if (is_side_bet(bet) && used[bet]) append_part(side_bets, name(bet), ",");
  }
  const Rules carried = keeping_bets(rules, used);
  const bool drops_bets = before.own_bets != OwnBets::none && carried.own_bets == OwnBets::none;
  return "table mini limits=0.01-10000000 side-bets=" + (side_bets.empty() ? "none" : side_bets) +
         (before.house_pays == HousePays{} ? " " : " pays=usual ") + (drops_bets ? "own-bets=none " : "") +
         terms_text(carried) + "\n";
}

std::string in_shoe_order(const Round& round) {
  std::string cards;
  for (int index = 0; index < Hand::max_size; ++index) {
    for (const Side side : both_sides) {
      if (index < round[side].size()) cards += " " + to_text(round[side][index]);
    }
  }
  return cards;
}

// Whatever the seat bought or cashed in between two rounds.
std::string change_chips(Money from, Money to) {
  constexpr int most_purchases = 100;
  std::string lines = to < from ? "leave\n" : "";
  Money needed = to < from ? to : to - from;
  for (int i = 0; needed && i < most_purchases; ++i) {
    const Money amount = std::min(needed, max_table_amount);
    lines += "buy " + to_text(amount) + "\n";
    needed -= amount;
  }
  return lines;
}

std::string false_results(const LoggedRound& round, std::int64_t number) {
  PlayedRound played = round.at_table.value_or(AtTable{}).played;
  std::erase_if(played.bets, [](const SeatSettlement& bet) { return bet.seat != home_seat; });
  played.number = number;
  std::vector<std::string> lines = result_lines(played);
  if (round.noted != NotedRound{played.round})
    lines[0] = "round " + std::to_string(number) + to_text(round.noted);
  std::string text;
  for (const std::string& line : lines) text += line + "\n";
  return text;
}

}  // namespace

void Excerpt::on_round(const LoggedRound& round) {
  is_whole_ = round.number > last_;
  if (round.number < first_ || is_whole_) return;
  if (!round.at_table) return noted_->on_round(round);
  const AtTable& at_table = *round.at_table;
  rounds_.push_back({round.noted.cards, at_table.rules, at_table.settlements, at_table.played.chips});
  for (const Settlement& settled : at_table.settlements) used_[settled.bet] = true;
  latest_ = round;
}

void Excerpt::on_problem(const Problem& problem) {
  if (restate(latest_, problem)) rounds_.back().as_written = latest_;
}

std::string Excerpt::take_record() {
  if (!rounds_.empty()) return played_record();
  noted_->finish({});
  return noted_->head() + noted_->take();
}

// The results are left out unless they are false, since the digest at the end checks them all.
std::string Excerpt::played_record() const {
  Rules rules = rounds_[0].rules;
  std::string text = first_line() + table_line({}, rules, used_) + "stack";
  for (const Kept& kept : rounds_) text += in_shoe_order(kept.cards);
  text += "\n";
  Money chips;
  std::string last_bets;
  for (const Kept& kept : rounds_) {
    const bool new_rules = rules != kept.rules;
    if (new_rules) text += table_line(std::exchange(rules, kept.rules), kept.rules, used_);
    Money before = kept.chips;
    std::string bets;
    for (const Settlement& bet : kept.bets) {
      before -= bet.net;
      bets += "bet " + std::string(name(bet.bet)) + " " + to_text(bet.stake) + "\n";
    }
    const bool repeats = !bets.empty() && bets == last_bets && !new_rules && before >= chips;
    text += change_chips(std::exchange(chips, kept.chips), before) + (repeats ? "repeat\n" : bets) +
            "deal\nfinish\n";
    if (kept.as_written) text += false_results(*kept.as_written, &kept - rounds_.data() + 1);
    last_bets = std::move(bets);
  }
  Replayer replayer;
  ReplayListener nobody;
  replayer.feed(text, nobody);
  return text + end_line_of(replayer.table().view().rounds, replayer.digest());
}

}  // namespace baccarat::history
