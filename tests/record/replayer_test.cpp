#include "record/replayer.hpp"

#include <algorithm>
#include <fstream>
#include <sstream>

#include "record/recorder.hpp"
#include "support/scripted.hpp"

using namespace baccarat;

namespace {

struct Replay : ReplayListener {
  explicit Replay(std::string_view text, bool takes_noted = false) : takes_noted_(takes_noted) {
    replayer.feed(text, *this);
    replayer.finish(*this);
  }

  void on_round(const PlayedRound& played, const Table& /*table*/) override { rounds.push_back(played); }
  void on_problem(const Problem& problem) override { problems.push_back(problem); }
  bool takes_noted_rounds() const override { return takes_noted_; }
  void on_noted_round(const NotedRound& round) override { noted.push_back(round); }

  Replayer replayer;
  std::vector<PlayedRound> rounds;
  std::vector<NotedRound> noted;
  std::vector<Problem> problems;

private:
  bool takes_noted_;
};

std::string sample(const std::string& name) {
  std::ostringstream text;
  text << std::ifstream(NATURAL_NINE_SOURCE_DIR "/tests/record/samples/" + name, std::ios::binary).rdbuf();
  return text.str();
}

std::string edited(std::string text, std::string_view from, std::string_view to) {
  REQUIRE(text.find(from) != std::string::npos);
  return text.replace(text.find(from), from.size(), to);
}

bool mentions(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

std::string two_rounds() {
  Recorder recorder;
  test::play(recorder,
             "stack 9H 8C 2S 7D 4D 2H TS 5C 8D 2H;buy 1000;bet banker 50;deal;finish;bet tie 25;deal;finish");
  return recorder.take_lines() + recorder.tail() + recorder.end_line();
}

}  // namespace

TEST_CASE("version 1 stays readable, with the same cards and money") {
  const Replay played(sample("version-1.bacc"));
  CHECK(played.problems.empty());
  CHECK(played.rounds.size() == 4);
  CHECK(played.replayer.digest().text() == "47562f5d69bb7e4d");

  const Replay noted(sample("version-1-noted.bacc"), true);
  CHECK(noted.problems.empty());
  REQUIRE(noted.noted.size() == 4);
  CHECK(noted.noted[1].cards.player[0] == Card{});
  CHECK(noted.noted[3].stated_pair.banker);
  CHECK(noted.replayer.digest().text() == "44738f34e5ebf8ce");
}

TEST_CASE("an edit is found at its line, with what was expected") {
  struct Edit {
    const char* from;
    const char* to;
    std::int64_t line;
    const char* says;
  };
  for (const Edit& edit :
       {Edit{"player 9H 2S", "player 9D 2S", 7, "Player's cards are wrong"},
        Edit{"= 7 winner banker", "= 7 winner player", 7, "winner banker\""},
        Edit{"= 7 winner", "= 8 winner", 7, "Banker's total"}, Edit{"round 1", "round 5", 7, "round number"},
        Edit{"+47.50", "+50", 8, "Expected \"paid banker 50 +47.50\""},
        Edit{"chips 1047.50", "chips 2000", 9, "chips 1047.50"},
        Edit{"stack 9H 8C", "stack 9H 8S", 7, "Banker's cards are wrong"},
        Edit{"bet banker 50", "bet banker 60", 8, "stake"}, Edit{"paid banker 50 +47.50\n", "", 9, "missing"},
        Edit{"buy 1000", "buy lots", 4, "not an amount"}, Edit{"rounds=2", "rounds=3", 15, "rounds=2"}}) {
    INFO(edit.to);
    const Replay replay(edited(two_rounds(), edit.from, edit.to));
    REQUIRE_FALSE(replay.problems.empty());
    CHECK(replay.problems[0].line == edit.line);
    CHECK_MESSAGE(mentions(replay.problems[0].message, edit.says), replay.problems[0].message);
    CHECK(replay.rounds.size() == 2);
  }
}

TEST_CASE("a record cut off at any byte replays as far as it goes, and says only that") {
  const std::string whole = two_rounds();
  const Replay all(whole);
  for (std::size_t size = whole.find('\n') + 1; size < whole.size() - 1; ++size) {
    const std::string_view text = std::string_view(whole).substr(0, size);
    if (trim(text).ends_with("\nend")) continue;  // that is a whole last line, as a person types it
    INFO(std::string(text));
    const Replay part(text);
    REQUIRE(part.problems.size() == 1);
    CHECK(part.problems[0].cut_off);
    CHECK(std::ranges::equal(part.rounds, std::span(all.rounds).first(part.rounds.size())));
    CHECK(part.rounds.size() == (mentions(text, "winner player\n")   ? 2
                                 : mentions(text, "winner banker\n") ? 1
                                                                     : 0));
  }
}

TEST_CASE("a typed record may leave out the results, and spell freely") {
  const Replay typed(
      "\xEF\xBB\xBF# my game\r\nNatural-Nine-Record 1\r\nstack 9♥ 8c 2s 7d 4d 2h, 10s 5c 8d 2h\r\n\r\nBUY "
      "1000.00\r\n"
      "bet Banker 50  # a hunch\r\ndeal\r\nfinish\r\nbet tie 25\rdeal\rfinish\rend");
  CHECK(typed.problems.empty());
  CHECK(typed.replayer.digest() == Replay(two_rounds()).replayer.digest());
}

TEST_CASE("what is no record of ours is unreadable, with the cause") {
  using namespace std::string_literals;
  const auto cause = [](const std::string& text) { return Replay(text).replayer.unreadable().value_or(""); };
  CHECK(mentions(cause(""), "empty"));
  CHECK(mentions(cause("natural-nine-record 1\n\0"s), "binary"));
  CHECK(mentions(cause("natural-nine-record 2\n"), "newer"));
  CHECK(mentions(cause("natural-nine-record 99999999999999999999999\n"), "newer"));
  CHECK(mentions(cause("natural-nine-record 1\nshuffle seed=1 version=2\ndeal\n"), "version"));
  CHECK(mentions(cause("hello\n"), "not a record"));
  CHECK(
      mentions(cause("natural-nine-record 1\n" + std::string(max_record_line + 1, 'x')), "Line 2 is longer"));
}

TEST_CASE("noted rounds never pass for a game that can go on") {
  CHECK(mentions(Replay(sample("version-1-noted.bacc")).problems.at(0).message, "not played on"));
  CHECK(mentions(
      Replay(edited(two_rounds(), "bet tie", "noted winner tie\nbet tie"), true).problems.at(0).message,
      "not both"));
  for (const std::string line :
       {"player 9", "player = 12", "winner", "winner nobody", "banker K 2 player K 2", "pair"}) {
    CHECK(Replay("natural-nine-record 1\nnoted " + line + "\nend\n", true).problems.size() == 1);
  }
}
