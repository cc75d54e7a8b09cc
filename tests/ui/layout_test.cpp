#include "jobs/jobs.hpp"
#include "table/shuffle.hpp"
#include "text/font.hpp"
#include "ui/fits.hpp"
#include "ui/kit/theme.hpp"

using namespace baccarat;
using namespace baccarat::ui;
using test::check_controls;
using test::Headless;

namespace {

void check_a_round(Point size, const std::string& table, bool embedded) {
  INFO(size.x, "x", size.y, " ", table, ", embedded: ", embedded);
  Headless window(size.x, size.y,
                  {{"cards", "9H 8C 2S 7D 4D 2H"}, {"speed", "instant"}, {"embedded", embedded ? "1" : "0"}});
  window.send("table " + table);
  check_controls(window, size);
  window.click("play.primary");
  window.click("chip.3");
  window.click("spot.banker");
  check_controls(window, size);
  for (int presses = 0; presses < 4 && !window.node("call").name.starts_with("Banker wins"); ++presses) {
    window.click("play.primary");
    check_controls(window, size);
  }
  CHECK(window.node("call").name.starts_with("Banker wins"));
  window.click("shell.menu");
  check_controls(window, size);
}

}  // namespace

TEST_CASE("from the smallest phone to 4K, controls are large enough, whole and apart") {
  const std::initializer_list<Point> sizes{
      {320, 568},  {568, 320},  {360, 640},  {390, 664},   {390, 844},   {844, 390},  {750, 340},
      {863, 360},  {640, 400},  {600, 600},  {683, 330},   {700, 480},   {768, 1024}, {1024, 768},
      {1024, 500}, {1280, 800}, {1366, 625}, {1920, 1080}, {3840, 2160}, {2160, 3840}};
  for (const Point size : sizes) {
    for (const char* table : {"mini", "big", "mini side-bets=none squeeze=on", "big side-bets=all"})
      check_a_round(size, table, false);
  }
}

TEST_CASE("and at seeded sizes in between") {
  Random random(1, 0);
  for (int i = 0; i < 60; ++i) {
    const Point size{static_cast<float>(320 + random.below(800)),
                     static_cast<float>(320 + random.below(500))};
    if (std::max(size.x, size.y) >= 568)
      check_a_round(size, i % 2 == 0 ? "big side-bets=all" : "mini", false);
  }
}

TEST_CASE("a window too small for anything still draws every mode, and comes to rest") {
  for (const Point size : {Point{1, 1}, {120, 90}, {280, 200}, {280, 300}, {600, 60}, {60, 600}}) {
    for (const std::string_view mode : mode_names) {
      INFO(size.x, "x", size.y, " ", std::string(mode));
      const Headless window(
          size.x, size.y, {{"mode", std::string(mode)}, {"cards", "9H 8C 2S 7D 4D 2H"}, {"results", "BPT"}});
      CHECK_FALSE(window.nodes().empty());
    }
  }
}

TEST_CASE("an embedded table fits from 280 pixels") {
  for (const char* table : {"mini", "big side-bets=all"}) check_a_round({280, 560}, table, true);
}

TEST_CASE("a question with many long choices scrolls, and leaves the cards their room") {
  std::string lesson =
      "baccarat-lesson 1\ntitle Why\ndeal 9H 8C 2S 7D 4D 2H\nshow chart\nask Why did Banker draw?\n";
  for (const char letter : std::string("ABCDE"))
    lesson += std::string("wrong Because the dealer felt that card ") + letter + " was lucky | No.\n";
  lesson += "right Because the chart says so | Yes.\n";
  for (const Point size : {Point{280, 560}, {344, 560}, {520, 460}, {568, 320}, {1280, 800}}) {
    INFO(size.x, "x", size.y);
    Headless window(size.x, size.y, {{"mode", "lesson"}, {"source", lesson}, {"embedded", "1"}});
    check_controls(window, size);
    CHECK(window.node("hand.player").rect.h >= 60);
    CHECK(window.node("hand.player").rect.y >= window.node("learn.stage").rect.y);
    window.tell({ToApp::value, "learn.words", "1000"});
    window.click("learn.choice.5");
    CHECK_FALSE(window.node("learn.next").disabled);
  }
}

TEST_CASE("every page of a test fits any window") {
  for (const Point size : {Point{280, 560}, {320, 568}, {390, 844}, {520, 460}, {568, 320}, {1280, 800}}) {
    INFO(size.x, "x", size.y);
    Headless window(size.x, size.y,
                    {{"mode", "test"}, {"test", "drills=total,pay,typed,mistake questions=4"}});
    check_controls(window, size);
    window.tell({ToApp::typed, "exam.name", "Ana"});
    window.tell({ToApp::activate, "exam.start"});
    for (int question = 0; question < 4; ++question) {
      check_controls(window, size);
      CHECK(window.node("hand.player").rect.h >= 60);
      CHECK_FALSE(window.has("shell.menu"));
      window.click(window.has("learn.amount") ? "exam.next" : "learn.choice.1");
    }
    check_controls(window, size);
    window.click("exam.finish-now");
    check_controls(window, size);
    CHECK(test::model<Exam>(window.app()).answered() == 3);
    CHECK(window.has("exam.copy"));
  }
}

TEST_CASE("the fonts hold exactly the characters that font_has names") {
  const Headless window(320, 568);
  REQUIRE(ImGui::GetIO().Fonts->Fonts.size() == 2);
  for (ImFont* font : ImGui::GetIO().Fonts->Fonts) {
    std::vector<int> differing;
    for (ImWchar code = 1; code < 0x3000; ++code) {
      if (font->IsGlyphInFont(code) != font_has(code)) differing.push_back(code);
    }
    CHECK(differing == std::vector<int>{});
  }
}

TEST_CASE("cards are at least 75 pixels wide on a phone that is 390 wide") {
  for (const float height : {600.0F, 664.0F, 750.0F, 844.0F}) {
    for (const char* table : {"table squeeze=on", "table big side-bets=all"}) {
      Headless window(390, height, {{"chips", "1000"}, {"speed", "instant"}});
      window.send(table);
      window.send("bet player 500; deal");
      CHECK_MESSAGE(window.node("card.player1").rect.w >= 75, height, " ", std::string(table));
    }
  }
}

TEST_CASE("text can be read in every theme, on a host's colours too") {
  for (const ThemeChoice choice : {ThemeChoice::dark, ThemeChoice::light, ThemeChoice::contrast}) {
    for (const std::optional<std::uint32_t> host :
         {std::optional<std::uint32_t>(), {0xFFFFFF}, {0x000000}, {0x1E3A8A}, {0xF59E0B}, {0x808080}}) {
      const Theme theme = make_theme(choice, {host, host, host, host});
      for (const Colour ink : {theme.text, theme.muted, theme.accent_text, theme.good, theme.bad,
                               theme.ink.player, theme.ink.banker, theme.ink.tie}) {
        CHECK(contrast(ink, theme.panel) >= 4.5F);
      }
      for (const Colour ink : {theme.felt_text, theme.felt_muted, theme.felt_ink.player,
                               theme.felt_ink.banker, theme.felt_ink.tie}) {
        CHECK(std::min(contrast(ink, theme.felt), contrast(ink, theme.felt_edge)) >= 4.5F);
      }
      CHECK(contrast(theme.on_accent, theme.accent) >= 4.5F);
    }
  }
}

TEST_CASE("the viewer's controls fit any window") {
  for (const Point size : {Point{280, 420}, Point{320, 568}, Point{390, 844}, Point{568, 320},
                           Point{768, 1024}, Point{1280, 800}}) {
    for (const char* embedded : {"0", "1"}) {
      INFO(size.x, "x", size.y, ", embedded: ", embedded);
      Headless window(size.x, size.y, {{"mode", "replay"}, {"embedded", embedded}});
      check_controls(window, size);
      window.tell({ToApp::file, "hands.csv", "Player,Banker\n9 2 4,8 7 2\n2 K 6,6 K\n"});
      for (const Outgoing& message : window.app().take_messages()) {
        if (message.topic == ToHost::job)
          window.tell({ToApp::job_done, JobKind::history, run_job(JobKind::history, message.body, {}).body});
      }
      window.click("viewer.next-round");
      CHECK(window.node("viewer.call").name.starts_with("Player wins"));
      check_controls(window, size);
    }
  }
}
