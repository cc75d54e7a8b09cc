#include "import/order/joined_rows.hpp"

#include <algorithm>
#include <utility>

#include "import/limits.hpp"
#include "import/rounds/faults.hpp"
#include "import/rounds/row_bets.hpp"
#include "text/catalogue.hpp"

namespace baccarat::history {
namespace {

bool is_only_bets(const LoggedRound& row) {
  return row.noted == NotedRound{} && !row.bets.empty() && row.slips.winner.empty() &&
         row.slips.cards == BySide<std::string>{};
}

bool backs_side(const LoggedRound& row) { return std::ranges::any_of(row.bets, &LoggedBet::is_on_side); }

// A statement gives a bet's stake in one row, what came back in another, and its commission in a third.
void add_bet(std::vector<LoggedBet>& bets, const LoggedBet& bet) {
  for (LoggedBet& each : bets) {
    const bool is_commission = !bet.stake && each.bet == bet.bet && each.returned && bet.returned &&
                               std::min(each.returned, bet.returned) < Money{};
    if (is_commission) return void(*each.returned += *bet.returned);
  }
  const auto other_half = std::ranges::find_if(bets, [&bet](const LoggedBet& each) {
    return each.bet == bet.bet && !each.net && !bet.net && each.stake.has_value() != bet.stake.has_value() &&
           each.returned.has_value() == bet.stake.has_value() &&
           bet.returned.has_value() == each.stake.has_value();
  });
  if (other_half == bets.end()) return bets.push_back(bet);
  (bet.stake ? other_half->stake : other_half->returned) = bet.stake ? bet.stake : bet.returned;
}

}  // namespace

bool JoinedRows::continues(const LoggedRound& row, const Clues& clues) const {
  if (!is_open_ || clues.follows_mark || clues.shoe != clues_.shoe) return false;
  if (row.bets.empty() && order_ == Order::as_in_file && !is_only_bets(open_)) return false;
  const bool is_later = clues.time && clues_.time && clues.time->day_first != clues_.time->day_first;
  if (is_later && row.bets.empty() && open_.bets.empty() && !row.noted.has_cards()) return false;
  if (clues.id && clues_.id) {
    return clues.id == clues_.id && row.table == open_.table &&
           (is_only_bets(row) || is_only_bets(open_) || row.noted == open_.noted ||
            (row.noted.has_cards() && row.noted.cards == open_.noted.cards));
  }
  if (is_only_bets(row)) return row.slips.row.empty();

  if (!clues.cards_are_id || row.bets.empty() || !row.noted.has_cards() || row.noted != open_.noted)
    return false;
  // With no suits, the same cards twice are likelier than a bet on both sides, or than a bet after its round.
  return row.noted.cards.player[0].suit != Suit::unknown ||
         !((backs_side(row) && backs_side(open_)) || (is_later && open_.bets.empty()));
}

void JoinedRows::take(LoggedRound& round, const Clues& clues) {
  if (continues(round, clues)) {
    if (clues.id && (round.bets.empty() ? !is_only_bets(open_) : std::ranges::count(rows_, clues.row) > 0))
      return ledger_.pass_over(round.line, Aside::repeat);
    if (open_.bets.size() <= max_bets_in_round) rows_.push_back(clues.row);
    return join(round);
  }
  if (is_open_ && order_ == Order::as_played && clues.id && clues.id == clues_.id &&
      clues.shoe == clues_.shoe && clues.block != clues_.block && !clues.follows_mark &&
      round.table == open_.table)
    round.flaws.push_back({Fault::unreadable, tr("history.round-twice", open_.line)});
  pass_on();
  open_ = std::move(round);
  clues_ = clues;
  rows_.assign(1, clues.row);
  is_open_ = true;
}

void JoinedRows::join(LoggedRound& row) {
  // In a betting log a lost Tie does not say who won, but the bet beside it does.
  if (is_only_bets(open_) && !is_only_bets(row)) {
    std::swap(open_, row);
    std::swap(open_.line, row.line);
  }
  if (is_only_bets(row) && open_.noted.winner())
    std::erase_if(row.flaws, [](const Flaw& flaw) { return flaw.fault == Fault::unreadable; });
  if (count_faults(row.noted) > count_faults(open_.noted)) open_.noted = row.noted;
  for (Flaw& flaw : row.flaws) {
    if (open_.flaws.size() < max_bets_in_round &&
        std::ranges::count(open_.flaws, flaw.message, &Flaw::message) == 0)
      open_.flaws.push_back(std::move(flaw));
  }
  if (open_.bets.size() > max_bets_in_round) return;
  for (const LoggedBet& bet : row.bets) add_bet(open_.bets, bet);
  if (row.commission) open_.commission = open_.commission.value_or(Money{}) + *row.commission;
  for (std::size_t i = 0; i < std::min(open_.others.size(), row.others.size()); ++i) {
    std::string& text = open_.others[i].text;
    const std::string& more = row.others[i].text;
    if (more.empty() || more == text || (!text.empty() && read_amount(more) == Money{})) continue;
    if (read_amount(text) == Money{}) text.clear();
    append_part(text, more, "; ");
  }
  if (!row.slips.bets.empty()) append_part(open_.slips.bets, row.slips.bets, "; ");
  if (!row.slips.bet_names.empty()) append_part(open_.slips.bet_names, row.slips.bet_names, ";");
}

void JoinedRows::pass_on() {
  if (!std::exchange(is_open_, false)) return;
  if (is_only_bets(open_) && open_.flaws.empty()) return ledger_.pass_over(open_.line, Aside::no_result);
  // A statement's payment may name no bet.
  const auto is_for_all = [](const LoggedBet& bet) { return !bet.bet && !bet.stake && bet.returned; };
  if (open_.slips.bet_names.empty() && std::ranges::any_of(open_.bets, is_for_all)) {
    Money returned;
    for (const LoggedBet& bet : open_.bets)
      returned += is_for_all(bet) ? bet.returned.value_or(Money{}) : Money{};
    std::erase_if(open_.bets, is_for_all);
    if (!open_.bets.empty()) take_sums(open_, {.returned = returned});
  }
  open_.limit_bets();
  next_.take(open_, clues_);
}

void JoinedRows::finish() {
  pass_on();
  next_.finish();
}

}  // namespace baccarat::history
