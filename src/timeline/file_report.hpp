#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "audit/summary_words.hpp"

// All that the viewer says of a file as a whole. The history job words it, so that the table's own wasm needs
// neither the reader nor its sentences.
namespace baccarat::history {

// A stretch of rounds on the chart, in hundredths of a chip or of a win.
struct ChartStretch {
  std::int64_t lowest = 0;
  std::int64_t highest = 0;
  std::int64_t last = 0;
  bool has_problem = false;
};

struct Chart {
  std::string title;
  std::string range;
  std::string description;
  std::vector<ChartStretch> stretches;
};

struct FoundColumn {
  std::string title;
  std::string role;  // as --columns spells it
  std::vector<std::string> values;
};

struct FileReport {
  std::string failure;  // why there are no rounds to show
  bool is_question = false;
  std::vector<Answer> answers;

  bool has_lines = true;  // that a person could look at, as a link has not

  // What a person may tell of it.
  bool is_record = false;  // which needs no telling
  std::vector<FoundColumn> columns;
  std::vector<std::string> sheets;
  std::string sheet;
  std::vector<std::string> encodings;

  SummaryWords words;
  bool leaves_out_columns = false;  // that look as if they could be checked, where others were
  bool is_unlikely = false;         // of a fair game
  std::string guesses;
  std::string notes;
  std::string digest;
  Chart chart;

  bool was_played = false;            // at our table, so that each round has its own rules
  Rules rules;                        // of its first round, or else those that it was checked under
  std::optional<int> most_side_bets;  // in one round. Nothing if there is no bet of any kind.
  std::vector<Bet> side_bets;         // each that is bet on
};

}  // namespace baccarat::history
