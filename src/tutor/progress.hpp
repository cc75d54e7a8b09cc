#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tutor/drill_items.hpp"
#include "tutor/lesson.hpp"

// A learner's scores, and their stored text.
namespace baccarat {

inline constexpr int progress_version = 1;

struct Score {
  int answered = 0;
  int right = 0;
  std::int64_t milliseconds = 0;

  bool operator==(const Score&) const = default;
  void add(bool was_right, std::int64_t time_taken);
  int percent_right() const;
  double seconds_each() const;
};

// How one item of a drill, or one cell of the chart, has gone.
struct Tally {
  int asked = 0;
  int missed = 0;
  bool weak = false;  // missed when it was last asked

  bool operator==(const Tally&) const = default;
  void add(bool was_right);
};

struct DrillProgress {
  Score score;
  std::vector<Tally> items;

  bool operator==(const DrillProgress&) const = default;
};

struct Progress {
  Progress();
  bool operator==(const Progress&) const = default;

  std::array<std::optional<Score>, lesson_names.size()> lessons;  // the best finish
  std::array<DrillProgress, drill_names.size()> drills;
  std::array<Tally, chart_cells> chart;
  std::string unknown_lines;  // kept as they are, for the release that wrote them

  DrillProgress& drill(DrillKind kind) { return drills[static_cast<std::size_t>(kind)]; }
  const DrillProgress& drill(DrillKind kind) const { return drills[static_cast<std::size_t>(kind)]; }
};

std::string to_text(const Progress& progress);

// Nothing for text that is damaged or of a newer version, which the caller must then not overwrite.
std::optional<Progress> read_progress(std::string_view text);

}  // namespace baccarat
