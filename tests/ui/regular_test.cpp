// The table as a regular meets it on a phone, and the screens that show one thing alone.

#include "ui/headless.hpp"
#include "ui/panels/bet_spot.hpp"
#include "ui/panels/hands_layout.hpp"

using namespace baccarat;
using namespace baccarat::ui;
using test::Headless;

namespace {

bool says(const Headless& window, std::string_view words) {
  return std::ranges::any_of(
      window.nodes(), [words](const Node& node) { return node.name.find(words) != std::string::npos; });
}

bool is_within(Rect inner, Rect outer) {
  return inner.x >= outer.x && inner.y >= outer.y && inner.right() <= outer.right() + 0.01F &&
         inner.bottom() <= outer.bottom() + 0.01F;
}

bool are_apart(Rect a, Rect b) {
  return a.right() <= b.x || b.right() <= a.x || a.bottom() <= b.y || b.bottom() <= a.y;
}

}  // namespace

TEST_CASE("a phone shows all five roads, the tally and the ask road beside the bets, either way up") {
  for (const Point size : {Point{390, 844}, Point{844, 390}}) {
    for (const char* table : {"table mini", "table big", "table mini side-bets=all"}) {
      INFO(size.x, " ", std::string(table));
      Headless window(size.x, size.y, {{"seed", "3"}, {"chips", "100"}, {"speed", "instant"}});
      window.send(table);
      window.tell({ToApp::key, "f"});
      for (const char* id : {"roads.bead_plate", "roads.big_road", "roads.big_eye_boy", "roads.small_road",
                             "roads.cockroach", "spot.banker"})
        CHECK(is_within(window.node(id).rect, {0, 0, size.x, size.y}));
      CHECK(says(window, "If Banker wins next"));
      CHECK(says(window, "Tie "));
    }
  }
}

TEST_CASE("pressing a mark shows that round's cards and bets") {
  Headless window(390, 844,
                  {{"cards", "9H 8C 2S 7D 4D 2H KS 2D 9S 3C"}, {"chips", "100"}, {"speed", "instant"}});
  window.send("bet banker 50; deal; finish; deal; finish");
  const Rect road = window.node("roads.big_road").rect;
  window.drag({road.x + 5, road.y + 5}, {road.x + 5, road.y + 5});
  CHECK(says(window, "Banker: 8 of clubs, 7 of diamonds, 2 of hearts"));
  CHECK(says(window, "Your 50 on Banker wins"));
}

TEST_CASE("the card to squeeze is 60% of a phone's width, turns, and has the spots' room") {
  for (const Point size : {Point{320, 568}, Point{360, 640}, Point{390, 664}, Point{390, 844},
                           Point{750, 340}, Point{844, 390}}) {
    INFO(size.x, "x", size.y);
    Headless window(size.x, size.y, {{"cards", "9H 8C 2S 7D 4D 2H"}, {"chips", "1000"}, {"table", "big"}});
    window.send("bet player 500; deal");
    const Rect card = window.node("card.player1").rect;
    CHECK(std::min(card.w, card.h) >= 0.6F * std::min(size.x, size.y) - (size.x > size.y ? 20 : 0));
    CHECK_FALSE(window.has("spot.player"));
    window.click("squeeze.rotate");
    const Rect turned = window.node("card.player1").rect;
    CHECK((turned.w > turned.h) != (card.w > card.h));
    window.tell({ToApp::key, "s"});
    window.click("squeeze.step");
    CHECK(window.node("call").name.starts_with("Four sides"));
  }
}

TEST_CASE("in a spot of any size, chips keep off the print and the badge stays inside") {
  for (int width = 60; width < 320; width += 13) {
    for (int height = 44; height < 120; height += 4) {
      const Rect spot{10, 10, static_cast<float>(width), static_cast<float>(height)};
      const SpotPlaces places = lay_out_spot(spot);
      CHECK(are_apart(places.chips, places.print));
      CHECK(are_apart(places.chips, places.paid));
      CHECK(is_within(places.chips, spot));
      CHECK(is_within(places.paid, spot));
      CHECK(is_within(places.badge, spot));
    }
  }
}

TEST_CASE("three cards of a hand lie clear of each other on a phone, and within their half of the table") {
  for (int width = 360; width < 460; width += 11) {
    for (int height = 110; height < 300; height += 9) {
      const Rect area{10, 10, static_cast<float>(width), static_cast<float>(height)};
      const auto places = lay_out_hands(area);
      for (const Side side : both_sides) {
        INFO(width, "x", height);
        const HandPlaces& hand = places[side];
        const std::array cards{hand.beside_third[0].bounds(), hand.beside_third[1].bounds(),
                               hand.cards[2].bounds()};
        for (std::size_t i = 0; i < cards.size(); ++i) {
          CHECK(are_apart(cards[i], cards[(i + 1) % cards.size()]));
          CHECK(is_within(cards[i], area.column(side == Side::player ? 0 : 1, 2).inset(-1)));
        }
      }
    }
  }
}

TEST_CASE("on a phone on its side, the roads' dialog shows every road without scrolling") {
  Headless window(844, 390, {{"chips", "100"}, {"speed", "instant"}});
  window.send("bet banker 10; deal; finish");
  window.click(key_of("roads.", name(Road::big_road)));
  for (const Road road : all_roads)
    CHECK(window.node(key_of("roads.dialog.", name(road))).rect.bottom() < 372);
  CHECK(window.node("roads.later").rect.bottom() < 372);
}

TEST_CASE("a lesson's picture explains its mark only once the question is answered") {
  const auto explains = [](const Headless& window) {
    return std::ranges::any_of(window.nodes(), [](const ui::Node& node) {
      return node.role == ui::Role::image && node.name.find("green stroke marks") != std::string::npos;
    });
  };
  Headless window(390, 844,
                  {{"mode", "lesson"},
                   {"source",
                    "baccarat-lesson 1\ntitle T\nresults BT\nshow big-road\npoint result 2\nask What is the "
                    "stroke?\n  right A tie | Yes.\n  wrong A pair | No.\n"}});
  CHECK_FALSE(explains(window));
  window.click("learn.choice.0");
  CHECK(explains(window));
}

TEST_CASE("a double tap is one round of a scorecard, and one question of a test") {
  {
    Headless window(390, 844, {{"mode", "score"}});
    window.double_tap("score.won.banker");
    CHECK(test::model<Scorekeeper>(window.app()).card().rounds.size() == 1);
  }
  Headless window(390, 844, {{"mode", "test"}});
  window.send("start Ana");
  window.double_tap("exam.next");
  CHECK(test::model<Exam>(window.app()).position() == 1);
}

TEST_CASE("a correction shows what it replaces, and Undo takes back New shoe") {
  Headless window(390, 844, {{"mode", "score"}, {"results", "BTP"}});
  window.tell({ToApp::saved_list, Storage::ok, "[]"});
  window.click("score.won.player");
  Scorekeeper& keeper = test::model<Scorekeeper>(window.app());
  keeper.correct(0);
  window.settle();
  CHECK(says(window, "Round 1: Banker won"));
  for (const char* id : {"score.cancel", "score.new-shoe", "score.undo"}) window.click(id);
  CHECK(keeper.card().rounds.size() == 4);
}

TEST_CASE("a pay typed for your own table reaches the felt") {
  Headless window(1280, 800, {{"chips", "100"}});
  for (const char* id : {"shell.tables", "tables.own", "settings.bets", "settings.pays.player-pair"})
    window.tell({ToApp::activate, id});
  window.tell({ToApp::typed, "pays.0", "twelve"});
  CHECK(window.node("pays.set").disabled);
  window.tell({ToApp::typed, "pays.0", "12"});
  window.click("pays.set");
  for (int dialogs = 0; dialogs < 2; ++dialogs) window.tell({ToApp::key, "Escape"});
  CHECK(window.node("spot.player-pair").name.find("12 to 1") != std::string::npos);
}

TEST_CASE("the chart alone explains the cell that is pressed or stepped to") {
  Headless window(390, 520, {{"mode", "chart"}, {"embedded", "1"}});
  const Rect grid = window.node("exhibit.chart").rect;
  const Point place = grid.row(5, 8).column(4, 11).centre();
  window.drag(place, place);
  CHECK(window.node("exhibit.words").name.starts_with("Banker has 5, and Player’s third card is worth 4."));
  CHECK(window.node("exhibit.words").name.ends_with("Banker draws."));
  window.tell({ToApp::activate, "exhibit.third.less"});
  CHECK(window.node("exhibit.words").name.ends_with("Banker stands."));
}

TEST_CASE("the roads alone explain each mark, and need results") {
  {
    Headless window(700, 520, {{"mode", "roads"}, {"results", "BB(n)P"}, {"embedded", "1"}});
    CHECK(says(window, "Round 3"));
    window.click("roads.earlier");
    CHECK(says(window, "natural"));
  }
  CHECK(says(Headless(700, 520, {{"mode", "roads"}}), "need results"));
}

TEST_CASE("before the rest of the program has come, a tab waits for it and can try again") {
  Headless window(390, 844);
  window.tell({ToApp::rest, Rest::absent});
  window.click("tab.odds");
  CHECK(says(window, "still loading"));
  window.tell({ToApp::rest, Rest::failed, "No connection."});
  CHECK(says(window, "No connection."));
  window.click("rest.retry");
  window.tell({ToApp::rest, Rest::arrived});
  CHECK(window.has("odds.page.shoe"));
}

TEST_CASE("before the rest of the program has come, the roads' dialog and the squeeze wait for it") {
  Headless window(1280, 800, {{"seed", "1"}, {"speed", "instant"}});
  window.send("table squeeze=on; buy 100; bet player 10");
  window.tell({ToApp::rest, Rest::absent});
  window.click("roads.big_road");
  CHECK(says(window, "still loading"));
  window.tell({ToApp::key, "Escape"});
  CHECK_FALSE(says(window, "still loading"));
  window.click("play.primary");
  CHECK(says(window, "still loading"));
  window.tell({ToApp::rest, Rest::arrived});
  CHECK_FALSE(says(window, "still loading"));
  CHECK(window.has("squeeze.step"));
}
