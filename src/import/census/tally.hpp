#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "import/rows/row_source.hpp"
#include "record/noted_round.hpp"

namespace baccarat::history {

using WinCounts = std::array<std::int64_t, winner_names.size()>;  // by Winner

// A tally may go by the winners as they are written, or as the cards give them.
struct WinnerCounts {
  WinCounts written{};
  WinCounts right{};

  void add(const NotedRound& noted);
};

// What has the form of a tally, such as "Banker 31, Player 28". It is one only if its numbers count
// something.
struct Tally {
  std::int64_t line = 0;
  std::size_t rows = 0;
  std::array<std::optional<std::int64_t>, winner_names.size()> counts;
  std::array<bool, winner_names.size()> names{};
  bool has_rates = false;
  bool has_strokes = false;
  bool has_other_figures = false;  // such as money
  bool is_no_score = false;        // it has a rate, or a number that no hand is worth
  bool is_under_names = false;     // all three
  bool numbers_lead = false;       // "31 Banker", as a numbered round has it too

  int size() const;
  bool names_all() const { return size() == std::ssize(names); }
  // "Player 7, Banker 5"
  bool may_be_totals() const { return !is_no_score && !names[static_cast<std::size_t>(Winner::tie)]; }

  // No round could be written so.
  bool is_unmistakable() const { return size() > 1 && !has_other_figures && !may_be_totals(); }
  bool agrees_with(const WinCounts& rounds) const;
};

// Adds the words of one line, if they are all of a tally and name no winner that it has.
bool add_to_tally(Tally& tally, std::string_view line);

// As many of the first rows as make one, down the page or with the names over the numbers.
Tally tally_in(std::span<const Row> rows);

// Where it starts, and the order of its results and numbers, by which a row is like or unlike another: "nw"
// for "12, Tie".
std::string pattern_of(const Row& row);

}  // namespace baccarat::history
