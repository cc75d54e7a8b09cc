#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "tutor/drill_terms.hpp"
#include "tutor/step.hpp"

// What each drill has to cover. Saved progress names items by number, so add to a drill only at its end.
namespace baccarat {

enum class DrillKind : std::uint8_t { total, draw, winner, pay, whole_round, typed, mistake, chips };

inline constexpr auto drill_names = std::to_array<std::string_view>(
    {"total", "draw", "winner", "pay", "dealer", "typed", "mistake", "chips"});

constexpr std::string_view name(DrillKind kind) { return drill_names[static_cast<std::size_t>(kind)]; }
constexpr bool tests_chart(DrillKind kind) {
  return kind == DrillKind::draw || kind == DrillKind::whole_round;
}

// The chart has a row for each Banker total below a natural. Its last column is for a Player who stood.
inline constexpr int chart_columns = 11;
inline constexpr int chart_cells = lowest_natural * chart_columns;

constexpr int cell_number(ChartCell cell) {
  return cell.banker_total * chart_columns + cell.player_third.value_or(chart_columns - 1);
}
constexpr ChartCell numbered_cell(int number) {
  const int column = number % chart_columns;
  return {number / chart_columns, column == chart_columns - 1 ? std::nullopt : std::optional(column)};
}

// "Banker 5 against 4"
std::string describe(ChartCell cell);

int item_count(DrillKind kind);

// The items that come up by themselves. The dealer's items on paying are not among them: one comes only
// after it has been missed.
std::vector<int> items_on_offer(DrillKind kind, const DrillTerms& terms);

// What sets this table apart: the win of a side bet that is not a usual one, or the rule set's own case.
bool is_particular(DrillKind kind, int item, const DrillTerms& terms);
bool can_ask(DrillKind kind, int item, const DrillTerms& terms);

// Questions on one item, with cards that are new each time.
std::vector<Step> make_exercise(DrillKind kind, int item, const DrillTerms& terms, Random& random);

}  // namespace baccarat
