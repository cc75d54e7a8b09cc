#include "cli/rounds/road_output.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "roads/roads.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat::cli {
namespace {

std::string letter(Symbol symbol) { return {static_cast<char>(symbol)}; }

std::string marks_text(const Mark& mark) {
  return std::string(mark.natural ? "n" : "") + (mark.pair.player ? "p" : "") + (mark.pair.banker ? "b" : "");
}

int pair_bits(const Mark& mark) { return (mark.pair.player ? 1 : 0) + (mark.pair.banker ? 2 : 0); }

std::string cell_text(const Mark& mark) {
  return letter(mark.symbol) + (mark.ties > 0 ? std::to_string(mark.ties) : "") + marks_text(mark);
}

std::string grid_text(const std::vector<Mark>& marks) {
  if (marks.empty()) return "  " + tr("roads.no-marks") + "\n";
  const int columns = std::ranges::max(marks, {}, &Mark::column).column + 1;
  std::vector<std::array<std::string, road_rows>> cells(columns);
  std::vector<std::size_t> widths(columns, 1);
  for (const Mark& mark : marks) {
    const std::string& cell = cells[mark.column][mark.row] = cell_text(mark);
    widths[mark.column] = std::max(widths[mark.column], cell.size());
  }
  std::string text;
  const int last_row = std::ranges::max(marks, {}, &Mark::row).row;
  for (int row = 0; row <= last_row; ++row) {
    std::string line;
    for (int column = 0; column < columns; ++column) {
      std::string cell = cells[column][row].empty() ? "." : cells[column][row];
      cell.resize(widths[column] + 1, ' ');
      line += cell;
    }
    text.append("  ").append(trim(line)) += '\n';
  }
  return text;
}

void write_cell(JsonWriter& json, Road road, const Mark& mark) {
  json.begin_array().value(mark.column).value(mark.row);
  road == Road::big_road&& mark.symbol == Symbol::tie ? json.null() : json.value(letter(mark.symbol));
  if (road == Road::big_road) json.value(mark.ties);
  if (road == Road::bead_plate) json.value(pair_bits(mark));
  json.end_array();
}

}  // namespace

std::string roads_text(std::span<const Result> results) {
  const Roads roads = build_roads(results);
  std::string text;
  for (const Road road : all_roads) text += tr(key_of("roads.", name(road))) + "\n" + grid_text(roads[road]);
  const auto is_marked = [](const Mark& mark) { return !marks_text(mark).empty(); };
  if (std::ranges::any_of(roads[Road::bead_plate], is_marked)) text.insert(0, tr("roads.marks") + "\n");
  text += tr("roads.ask") + "\n";
  for (const Side side : {Side::banker, Side::player}) {
    std::string marks;
    for (const auto symbol : ask_road(results, side)) append_part(marks, symbol ? letter(*symbol) : ".");
    text += "  " + tr("roads.if-next", display(side), marks) + "\n";
  }
  return text;
}

void write_road_fields(JsonWriter& json, std::span<const Result> results) {
  const Roads roads = build_roads(results);
  for (const Road road : all_roads) {
    json.key(name(road)).begin_array();
    for (const Mark& mark : roads[road]) write_cell(json, road, mark);
    json.end_array();
  }
  json.key("big_road_marks").begin_array();
  for (const Mark& mark : roads[Road::big_road]) {
    if (marks_text(mark).empty()) continue;
    json.begin_array()
        .value(mark.column)
        .value(mark.row)
        .value(mark.natural)
        .value(pair_bits(mark))
        .end_array();
  }
  json.end_array().key("ask_road").begin_object();
  for (const Side side : both_sides) {
    json.key(name(side)).begin_array();
    for (const auto symbol : ask_road(results, side)) symbol ? json.value(letter(*symbol)) : json.null();
    json.end_array();
  }
  json.end_object();
}

}  // namespace baccarat::cli
