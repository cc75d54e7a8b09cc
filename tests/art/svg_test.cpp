#include "art/svg.hpp"

#include <doctest/doctest.h>

#include <vector>

#include "art/cards.hpp"
#include "art/chips.hpp"
#include "art/drawing_chart.hpp"
#include "art/plot.hpp"
#include "art/roads.hpp"
#include "text/strings.hpp"

using namespace baccarat;
using namespace baccarat::art;

namespace {

// The elements between the description and the end.
std::string body_of(const Svg& svg) {
  const std::string whole = svg.document({100, 100}, "", "");
  const std::size_t start = whole.find("</desc>\n") + 8;
  return whole.substr(start, whole.rfind("</svg>") - start);
}

int count(const Svg& svg, std::string_view part) {
  const std::string body = body_of(svg);
  int found = 0;
  for (std::size_t at = body.find(part); at != std::string::npos; at = body.find(part, at + 1)) ++found;
  return found;
}

bool groups_nest(const Svg& svg) {
  const std::string body = body_of(svg);
  int depth = 0;
  for (const std::string_view line : split(body, '\n')) {
    if (!line.empty() && !(line.starts_with('<') && line.ends_with('>'))) return false;
    if (line.starts_with("<g ")) ++depth;
    if (line == "</g>" && --depth < 0) return false;
  }
  return depth == 0;
}

}  // namespace

TEST_CASE("a picture has its size, title and description, and text stays text") {
  Svg svg;
  svg.text(Point{1200, 10}, "<b>&\x01", {20, white, true, Align::right});
  const std::string whole = svg.document({1200, 630.5F}, "A <hand>", "R&D");
  CHECK(whole.starts_with(R"(<svg xmlns="http://www.w3.org/2000/svg" role="img")"));
  CHECK(whole.find(R"(viewBox="0 0 1200 630.5">)") != std::string::npos);
  CHECK(whole.find("<title>A &lt;hand&gt;</title>\n<desc>R&amp;D</desc>") != std::string::npos);
  CHECK(body_of(svg) ==
        R"(<text x="1200" y="17.26" font-size="20" fill="#ffffff" font-weight="600" text-anchor="end">)"
        "&lt;b&gt;&amp;\\x01</text>\n");
}

TEST_CASE("shapes have the screen's geometry and colours") {
  Svg svg;
  svg.fill({0, -2, 30, 10}, rgb(0x12AB9C).faded(0.5F), 8);
  svg.outline({0, 0, 30, 10}, black, 3, 2);
  svg.arc({10, 10}, 5, 0, pi, white, 1);
  svg.polygon({{0, 0}, {1, 0}, {0, 1}}, black, {10, 20}, -2);
  svg.band(std::vector<Point>{{0, 9}, {5, 8}}, std::vector<Point>{{0, 1}, {5, 2}}, black);
  CHECK(body_of(svg) ==
        R"(<rect x="0" y="-2" width="30" height="10" rx="5" fill="#12ab9c" fill-opacity="0.5"/>
<rect x="1" y="1" width="28" height="8" rx="2" fill="none" stroke="#000000" stroke-width="2"/>
<path d="M15,10A5,5 0 0 1 10,15A5,5 0 0 1 5,10" fill="none" stroke="#ffffff" stroke-width="1"/>
<polygon points="10,20 8,20 10,18" fill="#000000"/>
<polygon points="0,1 5,2 5,8 0,9" fill="#000000"/>
)");
}

TEST_CASE("what has no size or no colour is left out, since SVG takes a negative size for an error") {
  Svg svg;
  svg.fill({0, 0, -1, 5}, black);
  svg.outline({0, 0, 1, 1}, black, 0, 2);
  svg.disc({}, 4, {});
  svg.text(Point{}, "unseen", {});
  CHECK(body_of(svg).empty());
}

TEST_CASE("a transform or fade takes only what was drawn since its start") {
  Svg svg;
  svg.disc({}, 1, black);
  const auto since = svg.start();
  svg.disc({}, 2, black);
  svg.transform(since, {10, 20}, 0);
  svg.transform(since, {10, 20}, pi / 2, {2, 1}, {0, 3});
  svg.fade(since, 0.25F);
  CHECK(body_of(svg) == R"svg(<circle cx="0" cy="0" r="1" fill="#000000"/>
<g opacity="0.25">
<g transform="matrix(0 2 -1 0 30,3)">
<circle cx="0" cy="0" r="2" fill="#000000"/>
</g>
</g>
)svg");
}

TEST_CASE("every card has its index at both ends, and a number card has its pips") {
  for (const char rank : std::string_view("A23456789TJQK")) {
    for (const char suit : std::string_view("SHDC")) {
      const Card card = parse_card(std::string{rank, suit}).value_or(Card{});
      CAPTURE(to_text(card));
      Svg svg;
      draw_card(svg, card, {{50, 70}, 90, pi / 2});
      CHECK(groups_nest(svg));
      CHECK(count(svg, ">" + std::string(index_text(card.rank)) + "</text>") == 2);
      if (card.suit == Suit::hearts && card.rank <= Rank::ten)
        CHECK(count(svg, "<polygon") == static_cast<int>(card.rank) + 2);
    }
  }
}

TEST_CASE("an amount is the fewest chips, largest first, and a dealer cuts them in fours and fives") {
  const auto of = [](int each, int count) { return Chips{Money::whole(each), count}; };
  CHECK(chips_in(Money::whole(95)) == std::vector{of(25, 3), of(5, 4)});
  CHECK(chips_in(Money{162'375}) ==
        std::vector{of(1000, 1), of(500, 1), of(100, 1), of(5, 4), of(1, 3), Chips{Money{75}, 1}});
  CHECK(chips_in(Money{}).empty());
  CHECK(cut_into_piles(std::vector{of(100, 7), of(25, 9)}) ==
        std::vector{of(100, 5), of(100, 2), of(25, 4), of(25, 4), of(25, 1)});

  Svg fortune;
  draw_stack(fortune, max_amount, {0, 0, 40, 60});
  CHECK(count(fortune, "<polygon") == 20 * 5 + 4);
}

TEST_CASE("chips, roads, the drawing chart and a plot draw as SVG") {
  const Theme theme = light_theme();
  Svg chips;
  draw_stake(chips, Money::whole(131), {20, 20, 40, 60});
  // Each of four chips has an edge, a seam and three marks. Then the shadow, and the top's three rings.
  CHECK(count(chips, "<polygon") == 4 * 5 + 4);
  CHECK(count(chips, ">131</text>") == 1);

  Svg beads;
  const Roads roads = build_roads(*parse_results("BBPTB"));
  draw_road_grid(beads, theme, {0, 0, 240, 144}, Road::bead_plate, roads[Road::bead_plate]);
  CHECK(count(beads, ">B</text>") == 3);
  CHECK(count(beads, R"(<circle cx="12" cy="84")") == 1);

  // Against a third card, Banker draws in 30 cells on 0 to 2, then in 9, 6, 4 and 2.
  Svg chart;
  draw_long_chart(chart, theme, {.cells = {0, 0, 400, 260}, .columns = chart_columns - 1}, {});
  CHECK(count(chart, ">D</text>") == 51);
  CHECK(count(chart, ">S</text>") == 29);

  Svg axes;
  const Plot plot(axes, theme, {0, 0, 400, 200}, {"Rounds", 0, 80}, {"Chips", -90, 190});
  CHECK(count(axes, ">−100</text>") == 1);
  CHECK(plot.at(80, 0).x == 394);
}
