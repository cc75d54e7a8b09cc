#include "import/order/playing_order.hpp"

#include <algorithm>

#include "import/limits.hpp"
#include "import/order/joined_rows.hpp"
#include "import/order/packed_round.hpp"
#include "text/catalogue.hpp"

namespace baccarat::history {

void PlayingOrder::take(LoggedRound& round, const Clues& clues) {
  if (is_streaming_) {
    if (!is_repeat(round, clues)) next_.take(round, clues);
    return;
  }
  if (failure_) return;
  section_ += clues.follows_mark || clues.starts_shoe ? 1 : 0;
  sorting_.watch(round, clues);
  const std::uint32_t table = tables_.try_emplace(round.table, tables_.size()).first->second;
  held_.push_back({packed(round), clues, round.line, hash_of(round.noted), table, section_,
                   round.noted.has_cards(), round.has(Side::player) && round.has(Side::banker),
                   !round.bets.empty()});
  bytes_ += sizeof(HeldRound) + held_.back().packed.capacity();
  if (bytes_ > max_held_bytes) failure_ = tr("history.too-long-to-order", Count(held_.size()));
  if (held_.size() == rounds_to_show_order && clues.column == 0 && !mixes_tables() && !sorting_.is_by_play())
    pass_on(false);
}

void PlayingOrder::finish() {
  if (!failure_ && !is_streaming_) pass_on(true);
  next_.finish();
}

// A player who moves to another table and comes back has played those rounds in that order.
bool PlayingOrder::mixes_tables() const {
  constexpr std::size_t shortest_sitting = 10;
  std::size_t sittings = 1;
  for (std::size_t i = 1; i < held_.size(); ++i) sittings += held_[i].table != held_[i - 1].table ? 1 : 0;
  return !held_.empty() && sittings > tables_.size() && held_.size() < sittings * shortest_sitting;
}

void PlayingOrder::pass_on(bool is_end) {
  const bool by_table = mixes_tables();
  std::deque<HeldRound> copy = is_end ? std::deque<HeldRound>{} : held_;  // arrange() changes their clues
  std::map<std::pair<std::uint32_t, std::uint32_t>, std::vector<HeldRound*>> sequences;
  for (HeldRound& held : is_end ? held_ : copy)
    sequences[{held.clues.column, by_table ? held.table : 0}].push_back(&held);
  Arranging arranging{.is_sorted_by_play = sorting_.is_by_play(),
                      .is_called_newest_first = ledger_.is_called_newest_first};
  for (auto& [key, rounds] : sequences) arrange(rounds, arranging);
  const bool is_turned = arranging.turned != Arranging::Turned::no;
  if (!is_end && (is_turned || arranging.moved > 0)) return;

  is_streaming_ = !is_end;
  ledger_.is_in_playing_order = arranging.found_order || !arranging.is_sorted_by_play;
  for (const std::int64_t line : arranging.repeats) ledger_.pass_over(line, Aside::repeat);
  if (by_table) notes_.push_back(tr("layout.tables", tables_.size()));
  if (arranging.moved > 0) {
    notes_.push_back(tr("layout.sorted"));
  } else if (is_turned) {
    notes_.push_back(arranging.turned == Arranging::Turned::by_times     ? tr("layout.times-run-back")
                     : arranging.turned == Arranging::Turned::by_numbers ? tr("layout.numbers-run-back")
                                                                         : tr("layout.called-newest-first"));
  }
  struct Output final : RoundSink {
    explicit Output(PlayingOrder& owner) : order(owner) {}
    void take(LoggedRound& round, const Clues& clues) override {
      if (order.is_streaming_) order.remember(round, clues);
      order.next_.take(round, clues);
    }
    PlayingOrder& order;
  } output(*this);
  JoinedRows joined(output, ledger_, JoinedRows::Order::as_played);
  std::optional<std::uint32_t> section;
  for (const auto& [key, rounds] : sequences) {
    for (HeldRound* held : rounds) {
      LoggedRound round = unpacked(held->packed);
      held->clues.starts_shoe = false;
      held->clues.follows_mark = std::exchange(section, held->section) != held->section;
      joined.take(round, held->clues);
    }
  }
  joined.finish();
  held_.clear();
}

namespace {

// What rises through a whole file that is in order: a date with its time, or an id.
std::optional<double> place_of(const Clues& clues) {
  if (clues.time && clues.time->day_first == clues.time->month_first &&
      clues.time->day_first >= earliest_date)
    return clues.time->day_first;
  if (!clues.time && !clues.shoe && clues.number > most_rounds_in_shoe)
    return static_cast<double>(*clues.number);
  return std::nullopt;
}

}  // namespace

void PlayingOrder::remember(const LoggedRound& round, const Clues& clues) {
  constexpr std::size_t most_remembered = 250'000;
  const auto place = place_of(clues);
  if (!place || (!recent_.empty() && *place < recent_.back().first)) return;
  if (recent_.size() == most_remembered) recent_.pop_front();
  recent_.emplace_back(*place, hash_of(round.noted));
}

// Rounds that have gone by cannot be put in order any more, but they can be known again.
bool PlayingOrder::is_repeat(const LoggedRound& round, const Clues& clues) {
  const auto place = place_of(clues);
  const bool goes_back = place && !recent_.empty() &&
                         (*place < recent_.back().first || (is_repeating_ && *place == recent_.back().first));
  is_repeating_ = false;
  if (goes_back) {
    const auto place_in = &std::pair<double, std::uint64_t>::first;
    is_repeating_ = std::count(std::ranges::lower_bound(recent_, *place, {}, place_in),
                               std::ranges::upper_bound(recent_, *place, {}, place_in),
                               std::pair(*place, hash_of(round.noted))) > 0;
    if (is_repeating_) ledger_.pass_over(round.line, Aside::repeat);
    if (!is_repeating_ && *place < recent_.back().first) ledger_.is_in_playing_order = false;
  }
  if (!is_repeating_) remember(round, clues);
  return is_repeating_;
}

}  // namespace baccarat::history
