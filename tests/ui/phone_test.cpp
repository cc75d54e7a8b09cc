// The table in what a phone's browser leaves of its screen.

#include "ui/headless.hpp"

using namespace baccarat;
using namespace baccarat::ui;
using test::Headless;

namespace {

constexpr std::array real_phones{Point{390, 664}, Point{750, 340}, Point{360, 640}, Point{863, 360}};

bool shows_every_road(const Headless& window) {
  return std::ranges::all_of(all_roads, [&](Road road) { return window.has(key_of("roads.", name(road))); });
}

}  // namespace

TEST_CASE("the roads take turns with the cards, and the payout's sentence shows") {
  for (const Point size : real_phones) {
    for (const char* table : {"mini", "big"}) {
      INFO(size.x, "x", size.y, " ", std::string(table));
      Headless window(
          size.x, size.y,
          {{"cards", "9 7 K K 9 7 K K"}, {"chips", "100"}, {"speed", "instant"}, {"table", table}});
      CHECK(shows_every_road(window));
      window.send("bet tie 25; deal");
      CHECK(window.has("hand.player"));
      CHECK(window.node("lesson").name.find("25 on Tie loses") != std::string::npos);
      window.click("call.swap");
      CHECK(shows_every_road(window));
      window.click("call.swap");
      CHECK(window.has("hand.player"));
      window.click("spot.banker");
      CHECK(shows_every_road(window));
      window.click("call.swap");
      CHECK(window.has("hand.player"));
    }
  }
}

TEST_CASE("no button or spot changes place, from buying chips to the squeeze and the next bet") {
  for (const Point size : {real_phones[0], real_phones[1], Point{1280, 800}}) {
    for (const char* table : {"table squeeze=on", "table big"}) {
      Headless window(size.x, size.y, {{"seed", "3"}, {"speed", "instant"}});
      window.send(table);
      std::map<std::string, Rect> places;
      for (const char* step :
           {"offer 5", "buy 1000", "deal", "bet player 500", "clear", "undo", "deal", "finish", "repeat"}) {
        window.send(step);
        for (const Node& node : window.nodes()) {
          const bool stays = node.id.starts_with("play.") || node.id.starts_with("spot.") ||
                             node.id == "shell.menu" || node.id == "shell.tables";
          if (stays) CHECK_MESSAGE(places.emplace(node.id, node.rect).first->second == node.rect, node.id);
        }
      }
      CHECK(places.contains("play.watch"));
      CHECK(places.contains("play.undo"));
    }
  }
}
