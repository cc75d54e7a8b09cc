#include "app/replay/viewer.hpp"

#include "app/visitor.hpp"
#include "import/text/link.hpp"
#include "jobs/jobs.hpp"

using namespace baccarat;
using history::Part;
using test::mentions;

namespace {

// A viewer whose jobs run as soon as they are posted.
struct Watcher {
  explicit Watcher(const test::Attributes& options = {}) : visitor(options) {}

  void work() {
    const std::string input = visitor.heard(ToHost::job).back().body;
    const JobResult result = run_history_job(input, [](std::string_view) { return true; });
    visitor.app.receive({result.ok ? ToApp::job_done : ToApp::job_failed, JobKind::history, result.body});
  }

  void open(std::string text) {
    visitor.app.receive({ToApp::file, "hands", std::move(text)});
    work();
  }

  std::string shared_shoe() {
    viewer.share_shoe();
    work();
    return visitor.heard(ToHost::share).back().body;
  }

  test::Visitor visitor;
  Viewer& viewer = visitor.app.viewer;
};

const std::string record =
    "natural-nine-record 1\nstack 9H 8C 2S 7D 4D 2H TS 5C 8D 2H\nbuy 1000\nbet banker 50\ndeal\nfinish\nbet "
    "tie 25\ndeal\nfinish\nend\n";

}  // namespace

TEST_CASE("stepping shows each card, and nothing tells the result before the last") {
  Watcher watcher;
  Viewer& viewer = watcher.viewer;
  watcher.open(record);
  viewer.step_round(-1);
  for (int cards = 0; cards < 6; ++cards, viewer.step_card(1)) {
    CHECK(viewer.moment().hands.player.size + viewer.moment().hands.banker.size == cards);
    CHECK(viewer.moment().chips == Money::whole(1000));
    CHECK(viewer.moment().results.empty());
    CHECK_FALSE(mentions(viewer.moment().call, "wins"));
  }
  CHECK(viewer.moment().chips == Money{104'750});
  CHECK(viewer.moment().results.size() == 1);
  viewer.step_card(1);
  CHECK(viewer.place() == "Round 2 of 2");
  viewer.step_card(-1);
  CHECK(mentions(viewer.moment().call, "Banker wins"));
}

TEST_CASE("playing runs from the first card to the last round, and stops") {
  Watcher watcher;
  watcher.open(record);
  watcher.viewer.set_playing(true);
  int moves = 0;
  for (; watcher.viewer.playing() && moves < 99; ++moves)
    watcher.viewer.advance(watcher.viewer.next_move_in());
  CHECK(moves == 6 + 1 + 4);
  CHECK(watcher.viewer.at_end());
  CHECK(watcher.visitor.heard(ToHost::event).size() == 2);
}

TEST_CASE("the roads are those of the shoe at that moment") {
  Watcher watcher;
  watcher.open("Shoe 1: BBP\nShoe 2: TPP\n");
  watcher.viewer.go_to(4);
  CHECK(watcher.viewer.moment().results == std::vector<Result>{{Winner::tie}, {Winner::player}});
}

TEST_CASE("reviewing or opening a file leaves the game as it was, and gives away no card") {
  Watcher watcher(test::Attributes{{"seed", "77"}});
  watcher.visitor.send("buy 500;bet player 10;deal;finish;bet banker 20;deal;next 2");
  const std::string saved = watcher.visitor.saved();
  watcher.viewer.review_game();
  watcher.work();
  CHECK(watcher.viewer.timeline().rounds() == 1);
  CHECK(watcher.viewer.timeline().problems() == 0);
  CHECK_FALSE(mentions(watcher.shared_shoe(), "seed"));
  watcher.open(record);
  watcher.open("rubbish");
  CHECK(watcher.viewer.status() == Viewer::Status::failed);
  CHECK(watcher.visitor.saved() == saved);
}

TEST_CASE("a link carries a shoe's cards, rules and money") {
  Watcher watcher;
  watcher.open(
      "natural-nine-record 1\ntable big tie=9 side-bets=all\nshuffle seed=5\ndeal\nfinish\nbuy 300\nbet "
      "banker 25.25\nbet big 5\ndeal\nfinish\n"
      "repeat\ndeal\nfinish\ntable rules=half-on-six\nbuy 40\nbet banker 25.25\nbet big "
      "5\ndeal\nfinish\nleave\nbuy 10\nbet tie 5\ndeal\nfinish\nend\n");
  const history::Timeline original = watcher.viewer.timeline();
  const std::string link = watcher.shared_shoe();
  CHECK(link.find_first_of(" \n,%=", 8) == std::string::npos);
  watcher.open("https://example.org/table/" + link + ".");
  const history::Timeline& shared = watcher.viewer.timeline();
  REQUIRE(shared.rounds() == 5);
  CHECK(shared.problems() == 0);
  CHECK(shared[Part::digest] == original[Part::digest]);

  watcher.open(link.substr(0, link.size() - 50));
  CHECK(mentions(shared.message(shared.problem(0)), "cut off"));
  watcher.open("#replay=2.x");
  CHECK(mentions(shared[Part::failure], "newer"));
}

TEST_CASE("a link to a history keeps its mistakes, and version 1 stays readable") {
  Watcher watcher;
  watcher.open("player,banker,winner\nK 2,K 7,P\n,,T\n");
  watcher.open(watcher.shared_shoe());
  CHECK(watcher.viewer.timeline().problems() == 2);
  watcher.open(
      "#replay=1.VLrulesMstandard_decksM8_tieM8_commissionM5Zstack_9H_8C_2S_7D_4D_2HZbuy_100ZGB_50ZFendZ");
  CHECK(watcher.viewer.moment().chips == Money{14'750});
  watcher.open("#replay=1.VnotedP_9_0E9B_2_2WPNWIZendZ");
  CHECK(watcher.viewer.timeline().rounds() == 2);
}

TEST_CASE("an ambiguous file offers its columns, and a choice opens it") {
  Watcher watcher;
  watcher.open("K 8,5 2\n");
  CHECK(watcher.viewer.status() == Viewer::Status::failed);
  CHECK(mentions(watcher.viewer.timeline()[Part::columns], "Column 2\t\"5 2\""));
  watcher.viewer.set_columns("banker,player");
  watcher.work();
  CHECK(mentions(watcher.viewer.moment().call, "Banker wins"));
}

TEST_CASE("a host's requests are answered once the file is read") {
  Watcher watcher(test::Attributes{{"mode", "replay"}, {"embedded", "1"}});
  watcher.visitor.app.receive({ToApp::request, HostRequest::load, record});
  CHECK(watcher.visitor.heard(ToHost::reply).empty());
  watcher.work();
  CHECK(mentions(watcher.visitor.heard(ToHost::reply).back().body, R"("status":"ready","rounds":2)"));
  watcher.visitor.app.receive({ToApp::request, HostRequest::send, "round 2"});
  CHECK(mentions(watcher.visitor.heard(ToHost::event).back().body,
                 R"("bet":"tie","stake_cents":2500,"net_cents":-2500)"));
  watcher.visitor.app.receive({ToApp::request, HostRequest::send, "round 3"});
  CHECK(watcher.visitor.heard(ToHost::reply).back().name == "error");
  watcher.visitor.app.receive({ToApp::request, HostRequest::load, ""});
  watcher.work();
  CHECK(watcher.visitor.heard(ToHost::reply).back().body == "The file is empty.");
}
