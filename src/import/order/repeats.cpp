#include "import/order/repeats.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace baccarat::history {
namespace {

// Enough to see several batches of a whole evening each.
constexpr std::size_t most_looked_at = 4000;
// A longer batch is taken in parts, which bounds the memory.
constexpr std::size_t longest_batch = 50'000;

// How many rounds at the start of a batch the batch before it has given already.
std::size_t overlap(std::span<const NotedRound> before, std::span<const NotedRound> batch) {
  // A board of the latest results loses its oldest. A short match there would be chance.
  constexpr std::size_t most_dropped = 2;
  constexpr std::size_t shortest_window = 8;
  for (std::size_t dropped = 0; dropped <= std::min(most_dropped, before.size()); ++dropped) {
    const auto kept = before.subspan(dropped);
    if (dropped > 0 && kept.size() < shortest_window) break;
    if (kept.size() <= batch.size() && std::ranges::equal(kept, batch.first(kept.size()))) return kept.size();
  }
  return 0;
}

}  // namespace

void WithoutRepeats::take(LoggedRound& round, const Clues& clues) {
  const bool is_due =
      state_ == State::repeating ? clues.starts_batch || held_ == longest_batch : held_ == most_looked_at;
  if (is_due) pass_on();
  if (state_ == State::plain) return next_.take(round, clues);
  if (batches_.empty() || clues.starts_batch) batches_.emplace_back();
  batches_.back().noted.push_back(round.noted);
  batches_.back().rounds.push_back(std::move(round));
  batches_.back().clues.push_back(clues);
  ++held_;
  // The batch under way is not yet whole, so it waits.
  if (state_ == State::looking && held_ == most_looked_at && batches_.size() > 1) {
    Batch last = std::move(batches_.back());
    batches_.pop_back();
    pass_on();
    for (std::size_t i = 0; i < last.rounds.size(); ++i) take(last.rounds[i], last.clues[i]);
  }
}

void WithoutRepeats::finish() {
  pass_on();
  next_.finish();
}

void WithoutRepeats::settle() {
  // Independent rounds agree so far less than one time in a hundred.
  constexpr std::size_t fewest_repeated = 6;
  int growing = 0;
  int fresh = 0;
  std::size_t repeated = 0;
  std::map<std::string, const Batch*> latest;
  for (const Batch& batch : batches_) {
    const Batch* const before = std::exchange(latest[batch.rounds[0].table], &batch);
    if (before == nullptr || before->noted == batch.noted) continue;
    const std::size_t shared = overlap(before->noted, batch.noted);
    ++(shared > 0 ? growing : fresh);
    repeated += shared;
  }
  state_ =
      growing > 1 && growing > 2 * fresh && repeated >= fewest_repeated ? State::repeating : State::plain;
}

void WithoutRepeats::pass_on() {
  constexpr std::size_t most_tables = 256;
  if (state_ == State::looking) settle();
  for (Batch& batch : std::exchange(batches_, {})) {
    std::size_t first_new = 0;
    if (state_ == State::repeating) {
      if (latest_.size() > most_tables) latest_.clear();
      auto& before = latest_[batch.rounds[0].table];
      first_new = overlap(before, batch.noted);
      before = std::move(batch.noted);
      if (first_new == batch.rounds.size()) ledger_.pass_over(batch.rounds[0].line, Aside::repeat);
      if (first_new == 0) batch.clues[0].follows_mark = true;
    }
    for (std::size_t i = first_new; i < batch.rounds.size(); ++i) next_.take(batch.rounds[i], batch.clues[i]);
  }
  held_ = 0;
}

}  // namespace baccarat::history
