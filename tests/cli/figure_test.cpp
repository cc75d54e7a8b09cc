#include <doctest/doctest.h>

#include "art/markup.hpp"
#include "run_baccarat.hpp"

using namespace baccarat::cli;

namespace {

const std::string six_cards = "9H 8C 2S 7D 4D 2H";

int count(const std::string& text, const std::string& part) {
  int found = 0;
  for (std::size_t at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++found;
  return found;
}

std::string repeated(const std::string& text, int times) {
  std::string whole;
  while (times-- > 0) whole += text;
  return whole;
}

}  // namespace

TEST_CASE("a hand's figure has a social card's shape, and says what it shows") {
  const Ran ran = run_baccarat({"figure", "hand", "9H", "8C", "2S", "7D", "4D", "2H"});
  CHECK(ran.exit == 0);
  CHECK(ran.out.starts_with("<svg "));
  CHECK(contains(ran.out, R"(width="720" height="378")"));
  CHECK(contains(ran.out, "<title>A round of baccarat. Banker wins, 7 over 5.</title>"));
  CHECK(contains(ran.out, "<desc>Player: 9 of hearts, 2 of spades, 4 of diamonds. Total 5."));
  CHECK(contains(ran.out, "It is worth 4, so Banker draws."));
  CHECK(run_baccarat({"figure", "HAND", "-"}, "9h, 8c, 2s,\r\n7d, 4d, 2h\r\n").out == ran.out);
}

TEST_CASE("the rules decide what the explanation pays") {
  CHECK(contains(run_baccarat({"figure", "hand", "K 6 5 K K"}).out, "on Banker wins 95"));
  CHECK(contains(run_baccarat({"figure", "hand", "K 6 5 K K", "--rules", "half-on-six"}).out,
                 "on Banker wins 50"));
}

TEST_CASE("a hand's figure shows each bet with its payout, by the rules and in the language given") {
  const Ran ran =
      run_baccarat({"figure", "hand", six_cards, "--bet", "banker=50", "--bet", "tie=5", "--html"});
  CHECK(ran.out.starts_with("<figure>\n<svg "));
  for (const char* part :
       {"0 0 720 562", ">+47.50</text>", ">−5</text>", "<p>Your 50 on Banker wins 50, less 2.50"})
    CHECK_MESSAGE(contains(ran.out, part), std::string(part));
  CHECK(contains(
      run_baccarat({"figure", "hand", six_cards, "--bet=banker=50", "--commission=3", "--lang=es"}).out,
      ">+48,50</text>"));
  CHECK(contains(run_baccarat({"figure", "hand", six_cards, "--bet", "banker"}).err, "is not BET=AMOUNT"));
  CHECK(contains(run_baccarat({"figure", "chart", "--bet", "tie=5"}).err, "--bet is for"));
}

TEST_CASE("a figure takes the host's theme and colours") {
  const Ran ran = run_baccarat({"figure", "hand", six_cards, "--felt", "#123456", "--accent", "fa0",
                                "--panel", "#202040", "--rail", "#654321"});
  for (const std::string colour : {"#123456", "#ffaa00", "#202040", "#654321"})
    CHECK(contains(ran.out, "fill=\"" + colour));
  const auto chart_in = [](const char* theme) {
    return run_baccarat({"figure", "chart", "--theme", theme}).out;
  };
  CHECK(chart_in("light") == run_baccarat({"figure", "chart"}).out);
  CHECK(chart_in("light") == chart_in("auto"));
  CHECK(chart_in("light") != chart_in("dark"));
  CHECK(chart_in("high-contrast") == chart_in("contrast"));
}

TEST_CASE("the chart has every cell, and its rules in words") {
  const std::string svg = run_baccarat({"figure", "chart"}).out;
  CHECK(count(svg, ">D</text>") == 51 + 6);
  CHECK(count(svg, ">S</text>") == 29 + 2);
  CHECK(contains(svg, "Banker on 3 draws unless Player’s third card is worth 8."));
}

TEST_CASE("a figure of the roads leaves out no mark, however long the shoe") {
  for (const int times : {1, 17, 40, 150}) {
    CAPTURE(times);
    for (const char* pattern : {"BP", "BB"}) {
      const std::string results = repeated(pattern, times);
      // Once on the bead plate and once on the big road.
      CHECK(count(run_baccarat({"figure", "roads", results}).out, ">B</text>") == 2 * count(results, "B"));
    }
    // The cockroach's strokes begin with the fifth streak.
    const Ran all = run_baccarat({"figure", "roads", repeated("BP", times)});
    const Ran alone = run_baccarat({"figure", "roads", repeated("BP", times), "--road", "cockroach"});
    CHECK(count(all.out, "<polyline") == std::max(2 * times - 4, 0));
    CHECK(count(alone.out, "<polyline") == count(all.out, "<polyline"));
    CHECK(count(alone.out, ">B</text>") == 0);
  }
}

TEST_CASE("--html puts the figure and its explanation inside a tag that shows the same") {
  const auto tag_of = [](std::vector<std::string> words) {
    words.insert(words.begin(), {"figure", "--html"});
    const std::string html = run_baccarat(words).out;
    CHECK(contains(html, ">\n<figure>\n<svg "));
    CHECK(contains(html, "</svg>\n<figcaption>\n<p>"));
    CHECK(html.ends_with("</p>\n</figcaption>\n</figure>\n</baccarat-table>\n"));
    CHECK_FALSE(contains(html, "\n\n"));
    return html.substr(0, html.find('\n'));
  };
  CHECK(tag_of({"hand", "9♥ 10c K 7D", "--rules", "even-money", "--theme", "dark", "--felt", "036"}) ==
        R"(<baccarat-table mode="hand" cards="9H TC K 7D" rules="even-money" theme="dark" felt="#036">)");
  CHECK(tag_of({"roads", "b, b(n)", "p(bp) t"}) == R"(<baccarat-table mode="roads" results="BB(n)P(pb)T">)");
  CHECK(tag_of({"chart"}) == R"(<baccarat-table mode="chart">)");
  CHECK(baccarat::art::attribute("a", R"("><b>&)") == R"( a="&quot;&gt;&lt;b&gt;&amp;")");
}

TEST_CASE("the tag of one road shows that road, and a layout takes casinos' names however they are parted") {
  CHECK(contains(run_baccarat({"figure", "roads", "BPT", "--road", "big_road", "--html"}).out,
                 " road=\"big-road\""));
  const std::string layout = run_baccarat({"figure", "layout", "Dragon 7", "Panda 8"}).out;
  CHECK(contains(layout, ">Dragon 7 · 40 to 1<"));
  CHECK(run_baccarat({"figure", "layout", "dragon-7", "panda-8"}).out == layout);
  CHECK(run_baccarat({"figure", "layout", "Dragon", "7,", "Panda", "8"}).out == layout);
}

TEST_CASE("a figure that cannot be drawn prints nothing, and names the cause") {
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
      {{"figure", "table"}, "hand, roads, chart"},
      {{"figure", "hand"}, "four to six cards"},
      {{"figure", "hand", "9H 8C 2S 7D"}, "The cards run out"},
      {{"figure", "hand", "9H 8C XX 7D"}, "card 3"},
      {{"figure", "hand", six_cards, "--road", "big-road"}, "--road"},
      {{"figure", "roads"}, "not 0"},
      {{"figure", "roads", "BBX"}, "character 3"},
      {{"figure", "roads", repeated("B", 301)}, "1 to 300"},
      {{"figure", "roads", "B", "--road", "high"}, "big-eye-boy"},
      {{"figure", "chart", "9H"}, "9H"},
      {{"figure", "chart", "--rules", "odd"}, "--rules"},
      {{"figure", "chart", "--theme", "pink"}, "--theme"},
      {{"figure", "chart", "--rail", "\"><b>"}, "--rail"}};
  for (const auto& [words, cause] : cases) {
    const Ran ran = run_baccarat(words);
    CAPTURE(ran.err);
    CHECK(ran.exit == 2);
    CHECK(ran.out.empty());
    CHECK(contains(ran.err, cause));
  }
}
