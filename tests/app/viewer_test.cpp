#include "app/replay/reading_form.hpp"
#include "app/watcher.hpp"
#include "record/link.hpp"

using namespace baccarat;
using test::mentions;
using test::short_record;
using test::Watcher;

TEST_CASE("stepping shows each card, and nothing tells the result before the last") {
  Watcher watcher;
  Playback& playback = watcher.playback;
  watcher.open(short_record);
  playback.step_round(-1);
  for (int cards = 0; cards < 6; ++cards, playback.step_card(1)) {
    CHECK(playback.moment().hands.player.size + playback.moment().hands.banker.size == cards);
    CHECK(playback.moment().chips == Money::whole(1000));
    CHECK(playback.moment().results.empty());
    CHECK_FALSE(mentions(playback.moment().call, "wins"));
  }
  CHECK(playback.moment().chips == Money{104'750});
  CHECK(playback.moment().results.size() == 1);
  playback.step_card(1);
  CHECK(playback.place() == "Round 2 of 2");
  playback.step_card(-1);
  CHECK(mentions(playback.moment().call, "Banker wins"));
}

TEST_CASE("playing runs from the first card to the last round, and stops") {
  Watcher watcher;
  watcher.open(short_record);
  watcher.playback.set_playing(true);
  int moves = 0;
  for (; watcher.playback.playing() && moves < 99; ++moves)
    watcher.playback.advance(watcher.playback.next_move_in());
  CHECK(moves == 6 + 1 + 4);
  CHECK(watcher.playback.at_end());
  CHECK(watcher.visitor.heard(ToHost::event).size() == 2);
}

TEST_CASE("the roads are those of the shoe at that moment") {
  Watcher watcher;
  watcher.open("Shoe 1: BBP\nShoe 2: TPP\n");
  watcher.playback.go_to(4);
  CHECK(watcher.playback.moment().results == std::vector<Result>{{Winner::tie}, {Winner::player}});
}

TEST_CASE("reviewing or opening a file leaves the game as it was, and gives away no card") {
  Watcher watcher(test::Attributes{{"seed", "77"}});
  watcher.visitor.send("buy 500;bet player 10;deal;finish;bet banker 20;deal;next 2");
  const std::string saved = watcher.visitor.saved();
  watcher.viewer.review_game();
  watcher.work();
  CHECK(watcher.timeline.rounds() == 1);
  CHECK(watcher.timeline.problems() == 0);
  CHECK_FALSE(mentions(watcher.shared_shoe(), "seed"));
  watcher.open(short_record);
  watcher.open("rubbish");
  CHECK(watcher.viewer.failure());
  CHECK(watcher.visitor.saved() == saved);
}

TEST_CASE("after a reload the file opens as it was told, and gives way to the tab and to the address") {
  Watcher before;
  before.open("1,0,0,2,1,1\n");
  before.viewer.tell({.codes = "0=player,1=banker,2=tie"});
  before.work();
  before.playback.go_to(3);
  const Incoming kept{ToApp::viewed, before.visitor.heard(ToHost::viewed_round).back().name,
                      before.visitor.heard(ToHost::keep_viewed).back().body};
  Watcher after;
  after.visitor.app.receive(kept);
  after.work();
  CHECK(after.playback.place() == "Round 4 of 6");
  CHECK(after.report().digest == before.report().digest);
  CHECK(after.visitor.game.tab() == Tab::play);

  Watcher linked(test::Attributes{{"mode", "replay"}, {"source", short_record}});
  linked.visitor.app.receive(kept);
  linked.work();
  CHECK(linked.timeline.rounds() == 2);

  Watcher embedded(test::Attributes{{"mode", "replay"}, {"source", short_record}, {"embedded", "1"}});
  embedded.work();
  CHECK(embedded.timeline.rounds() == 2);
  CHECK(embedded.visitor.heard(ToHost::keep_viewed).empty());
}

TEST_CASE("a link gives no line numbers, since they would not be the file's") {
  Watcher watcher;
  watcher.open("Player,Banker\nK 8,5 2\n");
  CHECK(watcher.report().has_lines);
  watcher.open(watcher.shared_shoe());
  CHECK_FALSE(watcher.report().has_lines);
}

TEST_CASE("a link carries a shoe's cards, rules and money") {
  Watcher watcher;
  watcher.open(
      "natural-nine-record 1\ntable big tie=9 side-bets=all\nshuffle seed=5\ndeal\nfinish\nbuy 300\nbet "
      "banker 25.25\nbet big 5\ndeal\nfinish\n"
      "repeat\ndeal\nfinish\ntable rules=half-on-six\nbuy 40\nbet banker 25.25\nbet big "
      "5\ndeal\nfinish\nleave\nbuy 10\nbet tie 5\ndeal\nfinish\nend\n");
  const history::Timeline original = watcher.timeline;
  const std::string link = watcher.shared_shoe();
  CHECK(link.find_first_of(" \n,%=", 8) == std::string::npos);
  CHECK(mentions(*record_in_link(link), " side-bets=big "));
  watcher.open("https://example.org/table/" + link + ".");
  const history::Timeline& shared = watcher.timeline;
  REQUIRE(shared.rounds() == 5);
  CHECK(shared.problems() == 0);
  CHECK(shared.report().digest == original.report().digest);

  watcher.open(link.substr(0, link.size() - 50));
  CHECK(mentions(shared.problem(0).message, "cut off"));
  watcher.open("#replay=2.x");
  CHECK(mentions(watcher.report().failure, "newer"));
}

TEST_CASE("a link to a history keeps its mistakes, and version 1 stays readable") {
  Watcher watcher;
  watcher.open("player,banker,winner\nK 2,K 7,P\n,,T\n");
  watcher.open(watcher.shared_shoe());
  CHECK(watcher.timeline.problems() == 2);
  watcher.open(
      "#replay=1.VLrulesMstandard_decksM8_tieM8_commissionM5Zstack_9H_8C_2S_7D_4D_2HZbuy_100ZGB_50ZFendZ");
  CHECK(watcher.playback.moment().chips == Money{14'750});
  watcher.open("#replay=1.VnotedP_9_0E9B_2_2WPNWIZendZ");
  CHECK(watcher.timeline.rounds() == 2);
}

TEST_CASE("an ambiguous file offers its columns, and a choice opens it") {
  Watcher watcher;
  watcher.open("K 8,5 2\n");
  CHECK(watcher.viewer.status() == Viewer::Status::failed);
  REQUIRE(watcher.report().columns.size() == 2);
  CHECK(watcher.report().columns[1].values == std::vector<std::string>{"5 2"});
  ReadingForm form(watcher.report(), {});
  form.set_role(1, "player");
  form.set_role(0, "banker");
  watcher.viewer.tell(form.told());
  watcher.work();
  CHECK(mentions(watcher.playback.moment().call, "Banker wins"));
}

TEST_CASE("a host's requests are answered once the file is read") {
  Watcher watcher(test::Attributes{{"mode", "replay"}, {"embedded", "1"}});
  watcher.visitor.app.receive({ToApp::request, HostRequest::load, short_record});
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

TEST_CASE("what fails leaves the open file as it was") {
  Watcher watcher(test::Attributes{{"mode", "replay"}});
  watcher.open(short_record);
  watcher.playback.go_to(1);
  const auto is_as_it_was = [&watcher] {
    return mentions(watcher.visitor.request(HostRequest::state).body, R"("status":"ready","rounds":2)") &&
           watcher.playback.moment().index == 1 &&
           watcher.visitor.request(HostRequest::record).body == short_record;
  };
  watcher.open("rubbish");
  CHECK(watcher.viewer.failure());
  CHECK(is_as_it_was());
  watcher.viewer.dismiss_failure();
  CHECK_FALSE(watcher.viewer.failure());

  watcher.visitor.app.receive({ToApp::request, HostRequest::load, ""});
  watcher.work();
  CHECK(watcher.visitor.heard(ToHost::reply).back().is(Reply::error));
  CHECK(is_as_it_was());

  watcher.viewer.exports.export_csv();
  watcher.visitor.app.receive({ToApp::job_failed, JobKind::csv, "No room."});
  CHECK(watcher.viewer.exports.failure() == "The rounds could not be exported. No room.");
  CHECK(is_as_it_was());
}

TEST_CASE("text pasted at the table leaves the game only if it holds rounds") {
  Watcher watcher;
  watcher.visitor.app.receive({ToApp::paste, "Pasted", "see you at eight"});
  CHECK(watcher.visitor.game.tab() == Tab::play);
  watcher.work();
  CHECK(watcher.visitor.game.tab() == Tab::play);
  CHECK(watcher.viewer.status() == Viewer::Status::empty);
  watcher.visitor.app.receive({ToApp::paste, "Pasted", short_record});
  watcher.work();
  CHECK(watcher.visitor.game.tab() == Tab::replay);
}

TEST_CASE("what one file was checked against does not carry over to the next") {
  const std::string two_aces = "player,banker\nAS 8D,AS 2H\n";
  Watcher watcher;
  watcher.open(two_aces);
  watcher.viewer.set_checks({.decks = 1});
  watcher.work();
  CHECK(watcher.timeline.problems() == 1);
  watcher.open(two_aces);
  CHECK(watcher.timeline.problems() == 0);
  CHECK_FALSE(watcher.viewer.checks().decks);
}

TEST_CASE("a page's rules are no demand on a record, which has its own") {
  Watcher watcher(test::Attributes{{"mode", "replay"}, {"rules", "even-money"}, {"source", short_record}});
  watcher.work();
  CHECK(watcher.timeline.rounds() == 2);
  CHECK(watcher.timeline.problems() == 0);
}

TEST_CASE("a link is read whatever a site or a sentence has put after it") {
  Watcher watcher;
  watcher.open(short_record);
  const std::string link = watcher.shared_shoe();
  const std::string digest = watcher.report().digest;
  const std::string wrapped = link.substr(0, 40) + "%0D%0A" + link.substr(40);
  for (const std::string& text : {link + "%20", link + "?fbclid=IwAR0_x-Y",
                                  link + "&utm_source=mail&utm_medium=x", link + "%29.%20Look%21", wrapped}) {
    CAPTURE(text);
    watcher.open(text);
    CHECK_FALSE(watcher.viewer.failure());
    CHECK(watcher.timeline.problems() == 0);
    CHECK(watcher.report().digest == digest);
  }
}

TEST_CASE("a held file comes in pieces, is exported in parts beside a link, and is let go") {
  constexpr int rounds = 12'000;
  Watcher watcher;
  std::string& file = watcher.visitor.held_files["7"] = "shoe,player,banker,winner\n";
  for (int round = 1; round <= rounds; ++round)
    file += std::to_string((round + 69) / 70) + (round % 10 == 0 ? ",KS 8D,5C 2H,B\n" : ",KS 8D,5C 2H,P\n");
  watcher.visitor.app.receive({ToApp::held_file, "long.csv", "7"});
  watcher.work();
  CHECK(watcher.visitor.heard(ToHost::job).back().body.size() < 500);
  REQUIRE(watcher.timeline.rounds() == rounds);
  CHECK(watcher.timeline.problems() == rounds / 10);
  for (int index = 0; index < rounds; index += 37) {
    CHECK(watcher.timeline.round(index).line == index + 2);
    CHECK(watcher.timeline.first_of_shoe(index) == index / 70 * 70);
  }

  watcher.viewer.exports.export_csv();
  watcher.viewer.exports.share_round(watcher.playback.moment());
  CHECK(watcher.viewer.exports.csv_percent() == 0);
  watcher.work();
  CHECK(watcher.visitor.heard(ToHost::share).size() == 1);
  CHECK(watcher.visitor.heard(ToHost::download_part).size() > 1);
  std::string csv = watcher.visitor.heard(ToHost::download).back().body;
  for (const Outgoing& part : watcher.visitor.heard(ToHost::download_part)) csv += part.body;
  CHECK(std::ranges::count(csv, '\n') == rounds + 1);
  CHECK_FALSE(watcher.viewer.exports.csv_percent());

  CHECK(watcher.visitor.heard(ToHost::keep_files).back().body == "7");
  watcher.open(short_record);
  CHECK(watcher.visitor.heard(ToHost::keep_files).back().body.empty());
}
