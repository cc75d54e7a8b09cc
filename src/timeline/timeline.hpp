#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

#include "record/noted_round.hpp"
#include "rules/bets.hpp"

// A file as the viewer shows it. The history job makes it and hands it over as one string of bytes, so any
// round is found in constant time and the table's own wasm needs no reader. It is never stored: both ends are
// one build.
namespace baccarat::history {

inline constexpr int max_viewer_rounds = 1'000'000;
inline constexpr int max_viewer_problems = 200'000;

struct TimelineRound {
  Money chips;  // afterwards
  Rules rules;
  std::int32_t shoe = 0;
  std::int32_t first_of_shoe = 0;  // rounds are indexed from 0 here
  std::int32_t line = 0;
  std::int32_t first_bet = 0;
  std::int32_t bet_count = 0;
  std::int32_t cards_left = 0;
  NotedRound noted;
  bool was_played = false;  // at our table, so that it has rules and chips
};

struct TimelineProblem {
  std::int32_t round = 0;  // from 1, and in order
  std::int32_t line = 0;
  std::uint32_t text_start = 0;
  std::uint32_t text_size = 0;
};

// A stretch of rounds on the chart: of the chips in whole units, or with no chips of Banker's lead in wins.
struct ChartStretch {
  float lowest = 0;
  float highest = 0;
  float last = 0;
  bool has_problem = false;
};

enum class Part : std::uint8_t {
  // Arrays of the types above, and of Settlement.
  rounds,
  bets,
  problems,
  chart,
  // Text. A table has a line to a row, and tabs between its cells.
  problem_text,
  counts,
  results,
  money,
  chart_title,
  chart_range,  // its top and bottom
  chart_description,
  guesses,
  notes,
  columns,  // name, examples and role of each
  digest,
  failure,
  count,
};

class Timeline {
public:
  Timeline() = default;
  explicit Timeline(std::string_view packed);
  std::string pack() const;

  std::string& operator[](Part part) { return parts_[static_cast<std::size_t>(part)]; }
  const std::string& operator[](Part part) const { return parts_[static_cast<std::size_t>(part)]; }

  template <class T>
  void append(Part part, const T& item) {
    (*this)[part].append(reinterpret_cast<const char*>(&item), sizeof item);
  }

  int rounds() const { return size<TimelineRound>(Part::rounds); }
  int problems() const { return size<TimelineProblem>(Part::problems); }
  int stretches() const { return size<ChartStretch>(Part::chart); }
  TimelineRound round(int index) const { return at<TimelineRound>(Part::rounds, index); }
  Settlement bet(int index) const { return at<Settlement>(Part::bets, index); }
  TimelineProblem problem(int index) const { return at<TimelineProblem>(Part::problems, index); }
  ChartStretch stretch(int index) const { return at<ChartStretch>(Part::chart, index); }
  std::string message(const TimelineProblem& problem) const;

  // The index of the first problem in this round, from 1, or in a later one.
  int first_problem_from(int round) const;

private:
  template <class T>
  int size(Part part) const {
    return static_cast<int>((*this)[part].size() / sizeof(T));
  }

  template <class T>
  T at(Part part, int index) const {
    T item;
    std::memcpy(static_cast<void*>(&item), (*this)[part].data() + sizeof item * index, sizeof item);
    return item;
  }

  std::array<std::string, static_cast<std::size_t>(Part::count)> parts_;
};

enum class Task : char { view = 'v', csv = 'c', link = 'l' };

// The input of the history job is one of these, and then the file.
struct Request {
  Task task = Task::view;
  std::int32_t decks = 0;        // 0 not to count cards
  std::int32_t first_round = 0;  // of a link, from 1
  std::int32_t last_round = 0;
  std::uint32_t columns_size = 0;  // the text of --columns comes between this and the file
};

}  // namespace baccarat::history
