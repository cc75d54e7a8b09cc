#include <doctest/doctest.h>

#include "art/line_breaks.hpp"
#include "art/svg.hpp"
#include "text/strings.hpp"

using namespace baccarat;
using namespace baccarat::art;

namespace {

const TextStyle ten{10, white};

std::string wrapped(std::string_view text, float width) { return join(Svg().wrap(text, ten, width), "|"); }

bool has(const Svg& svg, std::string_view part) {
  return svg.document({100, 100}, "", "").find(part) != std::string::npos;
}

}  // namespace

TEST_CASE("Chinese breaks between characters, but not before a closing sign or after an opening one") {
  CHECK(wrapped("庄家赢了这局", 40) == "庄家赢了|这局");
  CHECK(wrapped("庄家赢了。闲输", 40) == "庄家赢|了。闲输");
  CHECK(wrapped("庄家赢「例牌」。", 40) == "庄家赢|「例|牌」。");
  CHECK(wrapped("庄家赢1,250.50筹码", 50) == "庄家赢|1,250.50|筹码");
  CHECK(wrapped("庄家是Banker", 50) == "庄家是|Banker");
}

TEST_CASE("a number stays with its Chinese unit, and a silent Thai letter with its word") {
  CHECK(wrapped("庄家 5 点", 34) == "庄家|5 点");
  CHECK_FALSE(may_break_before("ร์", U'อ', WordStart::yes));
  CHECK(may_break_before("ร", U'อ', WordStart::yes));
}

TEST_CASE("Korean, Russian and English break at spaces") {
  CHECK(wrapped("뱅커가 이겼습니다", 60) == "뱅커가|이겼습니다");
  CHECK(wrapped("Банкир выиграл", 60) == "Банкир|выиграл");
  CHECK(wrapped("Banker wins\nby a well-known rule", 62) == "Banker wins|by a|well-known|rule");
  CHECK(Svg().wrap("A\n\nB", ten, 62).size() == 3);
}

TEST_CASE("with no dictionary, Thai breaks before a syllable or at a zero-width space") {
  CHECK(wrapped("ผู้เล่นได้ไพ่", 42) == "ผู้เล่นได้|ไพ่");
  CHECK(wrapped("กอง\u200Bกลาง", 33) == "กอง\u200B|กลาง");
}

TEST_CASE("the game's Thai words are kept whole") {
  const std::string text = "ได้ไพ่คาสิโน";
  CHECK(wrapped(text, Svg().width_of(text, ten) - 1) == "ได้|ไพ่คาสิโน");
  const std::string before = "ของ";
  CHECK(is_within_compound(before + "เจ้ามือ", (before + "เจ้า").size()));
  CHECK_FALSE(is_within_compound(before + "เจ้ามือ", before.size()));
  CHECK_FALSE(is_within_compound("เจ้ามือ" + before, std::string_view("เจ้ามือ").size()));
}

TEST_CASE("neither a line nor a shortened text ends within a cluster") {
  CHECK(wrapped("ที่นี่ที่นี่", 1) == "ที่|นี่|ที่|นี่");
  CHECK(wrapped("a\u0306\u0301a\u0306\u0301", 7) == "a\u0306\u0301|a\u0306\u0301");
  CHECK(Svg().shortened("ที่นี่ที่นี่", ten, 19) == "ที่นี่…");
  CHECK(Svg().shortened("ที่นี่", ten, 19) == "ที่นี่");
}

TEST_CASE(
    "in SVG marks take no room, letters with marks are not spaced, and fonts are named for each script") {
  Svg svg;
  CHECK(svg.width_of("a\u0306\u0301", ten) == svg.width_of("a", ten));
  CHECK(svg.width_of("庄，뱅", ten) == 30);
  CHECK_FALSE(has(svg, "Noto"));
  svg.text(Point{}, "เจ้ามือ", {10, white, false, Align::left, 3});
  CHECK(has(svg, "Noto Sans Thai"));
  CHECK_FALSE(has(svg, "letter-spacing"));
  svg.text(Point{}, "庄", ten);
  CHECK((has(svg, "CJK SC") && !has(svg, "CJK TC")));
  svg.text(Point{}, "莊", ten);
  CHECK(has(svg, "CJK TC"));
}

TEST_CASE("a centred text leaves no scrap alone on its second line") {
  Svg svg;
  svg.fitted_lines({0, 0, 82, 40}, "不能直接递给那荷官", {10, white, false, Align::centre});
  CHECK((has(svg, ">不能直接递给<") && has(svg, ">那荷官<")));
}

TEST_CASE("a label takes two lines where it can, and is a misfit where it cannot") {
  std::vector<Misfit> misfits;
  Svg tall;
  tall.record_misfits(misfits);
  tall.text(Rect{0, 0, 48, 30}, "庄家赢了这一局牌", {15, white});
  CHECK((has(tall, R"(font-size="12" fill="#ffffff">庄家赢了<)") && has(tall, ">这一局牌<")));
  tall.fitted_lines({0, 0, 60, 60}, "Emparejada", {15, white});
  CHECK(has(tall, ">Emparejada<"));
  CHECK(misfits.empty());

  tall.text(Rect{0, 0, 64, 16}, "庄家赢了这一局牌", {15, white});
  tall.text(Rect{0, 0, 40, 16}, "庄家赢了这一局牌", {15, white});
  tall.fitted_lines({0, 0, 20, 16}, "庄家赢了", {15, white});
  REQUIRE(misfits.size() == 3);
  CHECK((misfits[0].size == 8 && !misfits[0].overflows));
  CHECK(misfits[1].overflows);
  CHECK((misfits[2].text == "庄家赢了" && misfits[2].overflows));
}
