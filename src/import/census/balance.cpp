#include "import/census/balance.hpp"

#include <algorithm>
#include <numeric>

#include "text/catalogue.hpp"
#include "text/language.hpp"

namespace baccarat::history {

std::optional<std::string_view> Balance::owed_in(Words unused, std::int64_t line) {
  const auto owed =
      std::ranges::find_if(unused, [this](std::string_view cell) { return census_.of(cell).is(Kind::play); });
  if (owed == unused.end()) return std::nullopt;
  // A sheet often has its tally beside the first rounds.
  Tally tally{line};
  const auto is_hand = [this](std::string_view cell) {
    return census_.of(cell).is(Kind::faces) && !census_.of(cell).is(Kind::winner);
  };
  if (std::ranges::any_of(unused, is_hand) || !add_to_tally(tally, join({owed, unused.end()}, " ")) ||
      (tally.numbers_lead && tally.size() < 2) || (tally.has_other_figures && !tally.is_no_score))
    return *owed;
  enter(tally);
  if (tally.size() > 1) draw_line();
  return std::nullopt;
}

void Balance::draw_line() {
  constexpr std::size_t most_starts = 32;
  std::erase_if(open_, [this](const OpenTally& open) { return agrees(open.tally, open.starts); });
  if (starts_.back().right == wins_.right) return;
  if (starts_.size() == most_starts) starts_.erase(starts_.begin() + 1);
  starts_.push_back(wins_);
}

bool Balance::agrees(const Tally& tally, const std::vector<WinnerCounts>& starts, bool names_all) const {
  for (const WinnerCounts& start : starts) {
    for (const auto reckoning : {&WinnerCounts::written, &WinnerCounts::right}) {
      WinCounts since{};
      bool leaves_one_out = false;
      for (std::size_t i = 0; i < since.size(); ++i) {
        since[i] = (wins_.*reckoning)[i] - (start.*reckoning)[i];
        leaves_one_out = leaves_one_out ||
                         (since[i] > 0 && !tally.counts[i] && i != static_cast<std::size_t>(Winner::tie));
      }
      if (since != WinCounts{} && tally.agrees_with(since) && !(names_all && leaves_one_out)) return true;
    }
  }
  return false;
}

bool Balance::is_counted_by(const Tally& tally) const { return agrees(tally, starts_, true); }

void Balance::enter(const Tally& tally) {
  constexpr std::size_t most_open = 100;
  if (tally.has_other_figures || tally.has_rates || agrees(tally, starts_) || open_.size() == most_open)
    return;
  open_.push_back({tally, starts_});
  open_.back().starts.push_back(wins_);
}

std::vector<Problem> Balance::wrong_tallies(const WinnerCounts& kept) {
  const WinCounts& rounds = kept.right;
  draw_line();
  const std::int64_t all = std::accumulate(rounds.begin(), rounds.end(), std::int64_t{0});
  std::vector<Problem> problems;
  for (const auto& [tally, starts] : open_) {
    std::string stated;
    std::string found;
    bool is_of_these = !tally.agrees_with(kept.right) && !tally.agrees_with(kept.written);
    for (const Winner winner : {Winner::banker, Winner::player, Winner::tie}) {
      const auto count = tally.counts[static_cast<std::size_t>(winner)];
      if (!count) continue;
      is_of_these = is_of_these && *count <= 2 * all;  // or else it is of money, or of other nights
      append_item(stated, display(winner) + " " + with_thousands(*count));
      append_item(found, display(winner) + " " + with_thousands(rounds[static_cast<std::size_t>(winner)]));
    }
    if (is_of_these)
      problems.push_back({0, tally.line, tr("history.wrong-tally", stated, found), false, Fault::total});
  }
  return problems;
}

}  // namespace baccarat::history
