#include <algorithm>

#include "art/figures.hpp"
#include "art/roads.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"
#include "tutor/road_notes.hpp"

namespace baccarat::art {
namespace {

constexpr float margin = 18;
constexpr float road_gap = 12;
constexpr float label_height = 24;
constexpr float footer_height = 30;
constexpr float big_cell = 28;
constexpr float derived_cell = 14;

constexpr float height_for(float cell) { return label_height + road_rows * cell; }

// The bead plate is as tall as the two rows of derived roads beside it.
constexpr float lower_height = 2 * height_for(derived_cell) + road_gap;
constexpr float bead_cell = (lower_height - label_height) / road_rows;

// With the empty column that a grid keeps after its last mark, so that it does not scroll.
float width_for(const Roads& roads, Road road, float cell, int least_columns = 0) {
  int columns = least_columns;
  for (const Mark& mark : roads[road])
    columns = std::max(columns, mark.column + (road == Road::bead_plate ? 1 : 2));
  return static_cast<float>(columns) * cell;
}

// Sizes the figure, draws its ground and its last line, and returns the room for the roads.
Rect draw_ground(Figure& figure, const Theme& theme, Point room) {
  figure.size = {std::ceil(room.x) + 2 * margin, room.y + footer_height + margin};
  Rect area{0, 0, figure.size.x, figure.size.y};
  figure.picture.fill(area, theme.panel);
  area = area.inset(margin, margin / 2);
  figure.picture.text(area.cut_bottom(footer_height), tr("roads.warning"), {13, theme.muted});
  return area;
}

void draw_labelled(Canvas& canvas, const Theme& theme, Rect rect, const Roads& roads, Road road) {
  canvas.text(rect.cut_top(label_height), display(road), {14, theme.text, true});
  draw_road_grid(canvas, theme, rect, road, roads[road]);
}

// As a casino's screen has them: the big road on top, and the bead plate at bottom left.
void draw_board(Figure& figure, const Theme& theme, const Roads& roads) {
  const auto derived = [&roads](Road road) { return width_for(roads, road, derived_cell); };
  const float beads = width_for(roads, Road::bead_plate, bead_cell, road_rows);
  const float halves = 2 * std::max(derived(Road::small_road), derived(Road::cockroach)) + road_gap;
  const float width = std::max({card_size.x - 2 * margin, width_for(roads, Road::big_road, big_cell),
                                beads + road_gap + std::max(derived(Road::big_eye_boy), halves)});
  Rect area = draw_ground(figure, theme, {width, height_for(big_cell) + road_gap + lower_height});
  const auto draw = [&](Road road, Rect rect) { draw_labelled(figure.picture, theme, rect, roads, road); };
  draw(Road::big_road, area.cut_top(height_for(big_cell), road_gap));
  draw(Road::bead_plate, area.cut_left(beads, road_gap));
  draw(Road::big_eye_boy, area.cut_top(height_for(derived_cell), road_gap));
  draw(Road::small_road, area.column(0, 2, road_gap));
  draw(Road::cockroach, area.column(1, 2, road_gap));
}

// A word for each column of the bead plate, so that a line can break in a long shoe.
std::string in_columns(std::span<const Result> results) {
  std::string letters = to_text(results);
  for (std::size_t at = road_rows; at < letters.size(); at += road_rows + 1) letters.insert(at, 1, ' ');
  return letters;
}

std::string describe_results(std::span<const Result> results) {
  const auto wins = [results](Winner winner) { return std::ranges::count(results, winner, &Result::winner); };
  return tr("figure.roads.results", in_columns(results), wins(Winner::banker), wins(Winner::player),
            wins(Winner::tie));
}

}  // namespace

Parsed<Figure> roads_figure(std::span<const Result> results, std::optional<Road> only, const Theme& theme) {
  if (results.empty() || results.size() > most_results_in_figure)
    return Error{tr("figure.roads.count", most_results_in_figure, Count(results.size()))};
  const Roads roads = build_roads(results);
  Figure figure;
  if (only) {
    constexpr int least_columns = 14;
    const float width = width_for(roads, *only, big_cell, least_columns);
    draw_labelled(figure.picture, theme, draw_ground(figure, theme, {width, height_for(big_cell)}), roads,
                  *only);
    figure.title = tr("figure.road.title", Count(results.size()), display(*only));
  } else {
    draw_board(figure, theme, roads);
    figure.title = tr("figure.roads.title", Count(results.size()));
  }

  figure.explanation.push_back(describe_results(results));
  for (const Road road : all_roads) {
    if (only && road != only) continue;
    std::string paragraph = tr(key_of("figure.about.", name(road)));
    append_part(paragraph, describe_road(road, roads[road]));
    figure.explanation.push_back(paragraph);
  }
  if (!only || is_derived(*only)) figure.explanation.push_back(tr("figure.roads.colours"));
  figure.explanation.push_back(tr("roads.warning"));
  return figure;
}

}  // namespace baccarat::art
