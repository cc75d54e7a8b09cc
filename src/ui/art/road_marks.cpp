#include "ui/art/road_marks.hpp"

#include "text/catalogue.hpp"

namespace baccarat::ui {
namespace {

void draw_shape(Painter& paint, Point centre, float radius, bool round, Colour colour, float thickness) {
  const Rect square = Rect::around(centre, radius * 1.84F, radius * 1.84F);
  if (round && thickness > 0) {
    paint.ring(centre, radius - thickness / 2, colour, thickness);
  } else if (round) {
    paint.disc(centre, radius, colour);
  } else if (thickness > 0) {
    paint.outline(square, colour, radius * 0.42F, thickness);
  } else {
    paint.fill(square, colour, radius * 0.3F);
  }
}

void draw_ties(Painter& paint, const Theme& theme, int ties, Point centre, float radius) {
  const Point slant{radius * 0.9F, -radius * 0.9F};
  paint.line(centre - slant, centre + slant, theme.solid.tie, std::max(radius * 0.26F, 1.5F));
  if (ties < 2) return;
  paint.disc(centre, radius * 0.62F, theme.paper);
  paint.text(centre, std::to_string(ties), {radius * 1.25F, theme.solid.tie, true, Align::centre});
}

}  // namespace

void draw_road_mark(Painter& paint, const Theme& theme, Road road, const Mark& mark, Point centre,
                    float cell) {
  const bool red = mark.symbol == Symbol::banker || mark.symbol == Symbol::red;
  const Colour colour = mark.symbol == Symbol::tie ? theme.solid.tie
                        : red                      ? theme.solid.banker
                                                   : theme.solid.player;
  const float radius = cell * 0.42F;
  const float thickness = std::max(cell * 0.115F, 1.3F);
  const std::string letter =
      is_derived(road) ? "" : tr(key_of("letter.", std::string(1, static_cast<char>(mark.symbol))));
  if (road == Road::bead_plate) {
    paint.disc(centre, cell * 0.45F, colour);
    paint.text(centre, letter, {cell * 0.52F, white, true, Align::centre});
  } else if (road == Road::cockroach) {
    const Point slant{radius * 0.8F, radius * (red ? -0.8F : 0.8F)};
    paint.line(centre - slant, centre + slant, colour, thickness * 1.3F);
  } else if (road == Road::big_road && cell >= 14 && mark.symbol != Symbol::tie) {
    draw_shape(paint, centre, radius, true, colour, thickness);
    paint.text(centre, letter, {cell * 0.42F, colour, true, Align::centre});
  } else if (mark.symbol != Symbol::tie) {
    draw_shape(paint, centre, radius, red, colour, road == Road::small_road ? 0 : thickness);
  }
  if (mark.ties > 0) draw_ties(paint, theme, mark.ties, centre, radius);
  for (const Side side : both_sides) {
    if (!mark.pair[side]) continue;
    const Point corner = centre + Point{1, 1} * (cell * (side == Side::banker ? -0.31F : 0.31F));
    paint.disc(corner, cell * 0.18F, theme.paper);
    paint.disc(corner, cell * 0.125F, theme.solid[side]);
  }
}

}  // namespace baccarat::ui
