#include "import/rounds/line_bets.hpp"

#include <algorithm>
#include <utility>

#include "import/limits.hpp"
#include "import/rounds/row_bets.hpp"

namespace baccarat::history {
namespace {

using Tells = MoneyWord::Is;

// The bets of one round, and which amounts are said of which.
struct Slip {
  std::vector<LoggedBet> bets;
  std::vector<std::pair<std::size_t, MoneyWord>> payments;  // each after the bet that was last spoken of
  std::size_t latest = 0;
  bool is_open = false;

  // A stake may stand before or after its bet, and either may be said again when it is paid.
  void place(const MoneyWord& part) {
    const bool is_stake = part.is == Tells::stake;
    if (!std::exchange(is_open, true) ||
        (is_stake ? bets.back().stake.has_value() : bets.back().bet.has_value()))
      bets.emplace_back();
    LoggedBet& bet = bets.back();
    if (is_stake) bet.stake = std::max(part.amount, -part.amount);
    if (!is_stake) bet.bet = part.bet;
    latest = std::ranges::find_if(bets,
                                  [&bet](const LoggedBet& each) {
                                    return each.bet == bet.bet && (!bet.stake || each.stake == bet.stake);
                                  }) -
             bets.begin();
    if (latest + 1 == bets.size() || !bet.bet || !bet.stake) return;
    bets.pop_back();
    is_open = false;
  }
};

}  // namespace

void LineBets::begin(std::optional<BetStyle> style) {
  finish();
  style_ = style;
  balance_.reset();
}

// A footer with the night's gain is further from the last round than any round's own lines are.
void LineBets::finish() {
  if (waiting_)
    std::erase_if(parts_, [this](const Part& part) {
      return part.line > waiting_->line + longest_reach_ && part.is > Tells::stake;
    });
  pass_on(parts_.size());
}

void LineBets::take_line(std::int64_t line, std::span<const MoneyWord> parts) {
  for (const MoneyWord& part : parts) {
    if (parts_.size() < 4 * max_bets_in_round) parts_.push_back({part, line});
  }
}

void LineBets::take(LoggedRound& round, const Clues& clues) {
  if (!style_) return next_.take(round, clues);
  // Bets that nothing has settled yet are on the round to come.
  const std::int64_t line_above = waiting_ ? waiting_->line : 0;
  std::size_t count = 0;
  for (std::size_t i = 0; i < parts_.size() && parts_[i].line < round.line; ++i) {
    if (parts_[i].line <= line_above || (parts_[i].is > Tells::stake && !style_->all_comes_first))
      count = i + 1;
  }
  if (waiting_ && count > 0) longest_reach_ = std::max(longest_reach_, parts_[count - 1].line - line_above);
  pass_on(count);
  waiting_ = std::move(round);
  clues_ = clues;
}

void LineBets::pay(LoggedBet& bet, const MoneyWord& part, const NotedRound& noted) const {
  const bool has_won = noted.winner() && bet.bet == bet_on(*noted.winner());
  // "Down $20" and "got my $20 back" have no sign.
  if (bet.net || bet.returned || part.is == Tells::fate || (part.is == Tells::other && !has_won)) return;
  if (part.is == Tells::gain && (part.amount <= Money{} || style_->paid == Field::net)) {
    bet.net = part.amount;
  } else if (style_->paid == Field::returned || (bet.pushes_in(noted) && part.amount == bet.stake)) {
    bet.returned = part.amount;
  } else {
    take_winnings(bet, part.amount, noted);
  }
}

void LineBets::pass_on(std::size_t count) {
  Slip slip;
  const auto before = balance_;
  std::optional<Money> after;
  for (const Part& part : std::span(parts_).first(count)) {
    slip.is_open = slip.is_open && part.is <= Tells::stake;
    if (part.is <= Tells::stake) {
      slip.place(part);
    } else if (part.is == Tells::balance || (part.is == Tells::other && style_->paid == Field::balance)) {
      after = part.amount;
    } else {
      slip.payments.emplace_back(slip.latest, part);
    }
  }
  const bool ends_apart = count > 1 && parts_[count - 1].line > parts_[count - 2].line;
  parts_.erase(parts_.begin(), parts_.begin() + static_cast<std::ptrdiff_t>(count));
  if (after || !slip.bets.empty()) balance_ = after;
  if (!waiting_) return;
  LoggedRound& round = *waiting_;
  const auto is_placed = [](const LoggedBet& bet) { return bet.bet && bet.stake; };
  const auto placed = std::ranges::count_if(slip.bets, is_placed);
  // Amounts that follow several bets are of them all together, or of each in turn.
  const bool come_last =
      placed > 1 && !slip.payments.empty() && slip.payments[0].first + 1 == slip.bets.size();
  for (std::size_t settled = slip.bets.size(); const auto& [bet, part] : slip.payments) {
    // What follows "push" is of something else, such as the night so far.
    if (bet == settled && bet < slip.bets.size() && part.amount != Money{} &&
        part.amount != slip.bets[bet].stake && -part.amount != slip.bets[bet].stake)
      continue;
    if (part.is == Tells::fate || (part.is == Tells::other && !part.amount)) settled = bet;
    if (!come_last && bet < slip.bets.size() && style_->paid != Field::balance)
      pay(slip.bets[bet], part, round.noted);
  }
  std::ranges::copy_if(slip.bets, std::back_inserter(round.bets), is_placed);
  // With a bet that we do not know, no sum can be checked.
  const bool knows_all =
      placed > 0 && std::ranges::all_of(slip.bets, [](const LoggedBet& bet) { return bet.bet.has_value(); });
  if (knows_all && style_->paid == Field::balance && before && after) {
    take_sums(round, {.net = *after - *before});
  } else if (knows_all && come_last && slip.payments.size() == 1) {
    const MoneyWord& sum = slip.payments[0].second;
    if (sum.is == Tells::gain && style_->paid == Field::net) take_sums(round, {.net = sum.amount});
    if (sum.is == Tells::paid && ends_apart && style_->paid == Field::returned)
      take_sums(round, {.returned = sum.amount});
  }
  clues_.row = static_cast<std::uint64_t>(round.line);
  next_.take(round, clues_);
  waiting_.reset();
}

}  // namespace baccarat::history
