#include "app/learn/learn.hpp"

#include <doctest/doctest.h>

#include <stdexcept>
#include <utility>

#include "app/app.hpp"
#include "app/steps/shortcuts.hpp"
#include "assets/assets.hpp"
#include "support/models.hpp"

namespace baccarat {
namespace {

using OptionList = std::vector<std::pair<std::string, std::string>>;

// A platform for the model: it answers fetches, and keeps what it is sent.
struct Learner {
  explicit Learner(const OptionList& options, const std::string& stored = "", bool online = true)
      : is_online(online) {
    app.receive({ToApp::stored, Store::progress, stored});
    for (const auto& [name, value] : options) app.receive({ToApp::option, name, value});
    app.receive({ToApp::start});
    pump();
  }

  void pump() {
    for (auto messages = game.take_messages(); !messages.empty(); messages = game.take_messages()) {
      for (const Outgoing& message : messages) {
        sent.push_back(message);
        if (message.topic != ToHost::fetch) continue;
        app.receive({is_online ? ToApp::asset : ToApp::asset_failed, message.name,
                     is_online ? std::string(embedded::asset(message.name).value_or("")) : "Offline."});
      }
    }
  }

  std::string last(ToHost topic, Declared auto declared) { return last(topic, name(declared)); }

  std::string last(ToHost topic, std::string_view name = "") {
    pump();
    std::string body;
    for (const Outgoing& message : sent) {
      if (message.topic == topic && message.name == name) body = message.body;
    }
    return body;
  }

  const Activity& activity() const {
    const auto& activity = learn.activity();
    if (!activity) throw std::logic_error("The menu is showing.");
    return *activity;
  }

  void answer(bool rightly) {
    const Step& step = activity().walk().step();
    learn.make(
        {Move::choose, rightly ? step.answer : (step.answer + 1) % static_cast<int>(step.choices.size())});
  }

  void finish(bool rightly) {
    while (!activity().done()) {
      if (activity().walk().is_open()) {
        answer(rightly);
      } else {
        learn.make({Move::next});
      }
    }
  }

  bool is_online;
  App app{1};
  Game& game = app.game;
  Learn& learn = test::model<Learn>(app);
  std::vector<Outgoing> sent;
};

bool contains(const std::string& text, std::string_view part) { return text.find(part) != std::string::npos; }

TEST_CASE("a worked hand opens quietly, goes through by Next alone, and ends with its round") {
  Learner learner(OptionList{{"mode", "hand"}, {"cards", "9H 8C 2S 7D 4D 2H"}, {"embedded", "1"}});
  CHECK(learner.last(ToHost::announce).empty());
  HandMode& hand = test::model<HandMode>(learner.app);
  CHECK_FALSE(learner.learn.activity().has_value());
  for (int press = 0; press < 8; ++press) hand.make({Move::next});
  CHECK(contains(learner.last(ToHost::event, HostEvent::round), R"("winner":"banker")"));
  CHECK(
      learner.last(ToHost::event, HostEvent::progress) ==
      R"({"kind":"hand","name":"Worked hand","step":6,"steps":6,"answered":0,"right":0,"seconds":0.0,"done":true})");
  CHECK(learner.last(ToHost::store, Store::progress).empty());
  hand.make({Move::back});
  CHECK((hand.activity() && !hand.activity()->done()));
}

TEST_CASE("a bad option opens nothing, and its error names the attribute") {
  struct Case {
    OptionList options;
    std::string attribute;
    std::string cause;
  };
  const std::string broken = "baccarat-lesson 1\ntitle T\nquiz winner\n";
  for (const Case& bad : std::vector<Case>{
           {{{"mode", "hand"}}, "cards", "four to six cards"},
           {{{"mode", "hand"}, {"cards", "9H 8C 2S 7D 4D"}}, "cards", "so Banker draws"},
           {{{"mode", "lesson"}, {"lesson", "11"}}, "lesson", "from 1 to 10"},
           {{{"mode", "lesson"}, {"source", broken}}, "lesson", "inside this element. Line 3: "},
           {{{"mode", "lesson"}, {"src", "a.txt"}, {"source", ""}}, "src", "empty"},

           {{{"mode", "drill"}, {"drill", "sums"}}, "drill", "total, draw, winner, pay, dealer"}}) {
    CAPTURE(bad.cause);
    Learner learner(bad.options);
    CHECK_FALSE(learner.learn.activity().has_value());
    CHECK_FALSE(test::model<HandMode>(learner.app).activity().has_value());
    CHECK(contains(learner.game.failure(), bad.cause));
    CHECK(contains(learner.last(ToHost::event, HostEvent::error), "\"attribute\":\"" + bad.attribute + "\""));
  }
}

TEST_CASE("a lesson opens by number or name, waits for answers, and saves its best finish") {
  CHECK(Learner(OptionList{{"mode", "lesson"}, {"lesson", "Naturals"}}).activity().course_index() == 1);
  Learner learner(OptionList{{"mode", "lesson"}, {"lesson", "2"}});
  learner.learn.make({Move::next});
  learner.learn.make({Move::next});
  CHECK(learner.activity().position() == 1);
  learner.finish(true);
  CHECK(contains(learner.last(ToHost::event, HostEvent::progress),
                 R"("name":"naturals","step":5,"steps":5,"answered":4,"right":4)"));
  CHECK(learner.learn.following_lesson() == 2);
  learner.learn.make({Move::restart});
  learner.finish(false);
  CHECK(learner.last(ToHost::store, Store::progress) == "baccarat-progress 1\nlesson naturals 4 4 0\n");
}

TEST_CASE("a lesson that does not load says so, and can be tried again") {
  Learner learner(OptionList{}, "", false);
  learner.learn.open_lesson(0);
  learner.pump();
  CHECK(learner.learn.notice() == "Lesson 1 did not load. Offline.");
  learner.is_online = true;
  learner.learn.open_lesson(0);
  learner.pump();
  CHECK(learner.activity().title() == "The aim, and counting a hand");
  CHECK(contains(
      Learner(OptionList{{"mode", "lesson"}, {"lesson", "1"}, {"embedded", "1"}}, "", false).game.failure(),
      "Offline."));
}

TEST_CASE("a lesson that arrives after the reader has gone elsewhere is dropped") {
  Learner learner(OptionList{});
  learner.learn.open_lesson(0);
  learner.learn.open_drill(DrillKind::pay);
  learner.pump();
  CHECK(learner.activity().kind() == ActivityKind::drill);
}

TEST_CASE("a drill times answers, stops at a miss, and maps it until it is put right") {
  Learner learner(OptionList{{"mode", "drill"}, {"drill", "draw"}},
                  "baccarat-progress 1\nitem draw 59 1 1 1\n");
  learner.learn.advance(100, 0);
  learner.learn.advance(102, 0);
  learner.answer(false);
  CHECK(learner.activity().position() == 0);
  CHECK(contains(learner.last(ToHost::announce), "Banker on 5 draws when"));
  CHECK(describe_weak_cells(learner.learn.progress()) ==
        "You have tried 1 of the 88 cells. Weak: Banker 5 against 4.");
  learner.answer(true);
  CHECK(learner.activity().score() == Score{1, 0, 2000});

  learner.learn.advance(500, 0);
  learner.learn.make({Move::next});
  learner.learn.advance(900, 0);
  learner.answer(true);
  CHECK(learner.activity().position() == 2);
  CHECK(learner.last(ToHost::announce).starts_with("Right. Player: "));
  learner.finish(true);
  CHECK(learner.activity().summary() == "9 of 10 right. 3.2\u00A0seconds an answer.");
  CHECK(learner.learn.progress().chart[59] == Tally{2, 1, false});

  const Learner returning({}, learner.last(ToHost::store, Store::progress));
  CHECK((returning.learn.progress() == learner.learn.progress()));
}

TEST_CASE("a key picks a choice only where it is plain which") {
  const Step words{.choices = {{"Player"}, {"Banker"}, {"Both"}}};
  CHECK(choice_for_key(words, "p") == 0);
  CHECK(choice_for_key(words, "3") == 2);
  for (const char* key : {"b", "0", "4", "Player", ""}) CHECK(choice_for_key(words, key) == -1);
  const Step totals{.choices = {{"6"}, {"7"}, {"17"}}};
  CHECK(choice_for_key(totals, "7") == 1);
  CHECK(choice_for_key(totals, "1") == -1);
}

TEST_CASE("a host page can read, drive and replace a lesson, and a refusal changes nothing") {
  Learner learner(OptionList{{"mode", "lesson"}, {"lesson", "1"}});
  const auto request = [&](HostRequest name, const char* body, const char* outcome) {
    learner.pump();
    learner.sent.clear();
    learner.app.receive({ToApp::request, name, body});
    return learner.last(ToHost::reply, outcome);
  };
  CHECK(contains(request(HostRequest::load, "baccarat-lesson 1\ntitle T\nquiz winner", "error"), "Line 3"));
  CHECK(contains(request(HostRequest::state, "", "ok"), R"("name":"counting")"));
  const std::string state =
      request(HostRequest::load, "baccarat-lesson 1\ntitle T\ndeal 9H 8C KS 7D\nquiz winner", "ok");
  CHECK(contains(state, R"("choices":["Player","Banker","Tie"],"player":{"cards":["9H","KS"],"total":9,)"));
  CHECK(contains(request(HostRequest::send, "next", "error"), "must wait for an answer"));
  for (const char* refused : {"back", "choose Dealer", "deal"})
    CHECK(contains(request(HostRequest::send, refused, "error"), refused));
  CHECK(contains(request(HostRequest::send, "Choose player", "ok"), R"("right":1)"));
  CHECK(contains(request(HostRequest::send, "next", "ok"), R"("done":true)"));
  CHECK(contains(request(HostRequest::send, "restart", "ok"), R"("answered":0)"));
  CHECK(request(HostRequest::record, "", "ok").starts_with("natural-nine-record 1"));
}

TEST_CASE("a seeded drill asks the same of everyone") {
  const OptionList options{{"mode", "drill"}, {"drill", "dealer"}, {"seed", "7"}};
  const Learner fresh(options);
  const Learner practised(options, "baccarat-progress 1\nitem dealer 59 1 1 1\n");
  CHECK((fresh.activity().walk().steps() == practised.activity().walk().steps()));
}

TEST_CASE("each hand of a seeded drill is the same after misses, which come back as extras") {
  const auto hands_met = [](bool rightly) {
    Learner learner(OptionList{{"mode", "drill"}, {"drill", "draw"}, {"seed", "7"}});
    std::vector<Round> hands;
    while (!learner.activity().done()) {
      if (!learner.activity().is_review()) {
        CHECK(learner.activity().position() == hands.size());
        hands.push_back(learner.activity().walk().scene().round);
      }
      learner.answer(rightly);
      learner.learn.make({Move::next});
    }
    CHECK((learner.activity().score().answered > 10) == !rightly);
    return hands;
  };
  CHECK((hands_met(true) == hands_met(false)));
}

TEST_CASE("the dealer's miss is stored at once, and the rest of the hand does not clear it") {
  Learner learner(OptionList{{"mode", "drill"}, {"drill", "dealer"}});
  const int item = learner.activity().walk().step().item;
  learner.answer(false);
  const std::string line = "item dealer " + std::to_string(item) + " 1 1 1\n";
  CHECK(contains(learner.last(ToHost::store, Store::progress), line));
  learner.learn.make({Move::next});
  while (learner.activity().position() == 0) learner.answer(true);
  CHECK(contains(learner.last(ToHost::store, Store::progress), line));
}

TEST_CASE(
    "a commission that the dealer misses comes back as a commission, in this set and at the next visit") {
  const auto owes_commission = [](const Step& step) {
    const Scene& scene = step.scene;
    return static_cast<bool>(
        settle(Bet::banker, scene.bets[Bet::banker], scene.round, scene.rules).commission);
  };
  Learner learner(OptionList{{"mode", "drill"}, {"drill", "dealer"}});
  const auto go_on_until = [&](auto holds) {
    for (int moves = 0; !holds(); ++moves) {
      REQUIRE(moves < 200);
      learner.answer(true);
      if (learner.activity().done()) learner.learn.make({Move::restart});
    }
  };
  go_on_until([&] { return owes_commission(learner.activity().walk().step()); });
  learner.answer(false);
  const Learner returning(OptionList{{"mode", "drill"}, {"drill", "dealer"}},
                          learner.last(ToHost::store, Store::progress));
  CHECK(owes_commission(returning.activity().walk().steps().back()));

  learner.learn.make({Move::next});
  if (learner.activity().done()) learner.learn.make({Move::restart});
  go_on_until([&] { return learner.activity().is_review(); });
  CHECK(owes_commission(learner.activity().walk().steps().back()));
}

TEST_CASE("a host hears each scored answer, and types an amount with choose") {
  Learner learner(OptionList{{"mode", "drill"}, {"drill", "typed"}, {"seed", "7"}});
  const std::string solution = learner.activity().walk().step().choices[0].value;
  learner.app.receive({ToApp::request, HostRequest::send, "choose lots"});
  CHECK(learner.last(ToHost::event, HostEvent::answer).empty());
  learner.app.receive({ToApp::request, HostRequest::send, "choose 0.1"});
  CHECK(contains(learner.last(ToHost::reply, Reply::ok), R"("typed":true,"choices":[])"));
  learner.app.receive({ToApp::request, HostRequest::send, "choose " + solution});
  const std::string event = learner.last(ToHost::event, HostEvent::answer);
  CHECK(event.starts_with(R"({"kind":"drill","name":"typed","step":1,"text":)"));
  CHECK(event.ends_with(R"("answer":"0.10","right":false,"solution":")" + solution + "\"}"));
}

TEST_CASE("progress that cannot be read is not overwritten until it is reset") {
  Learner learner(OptionList{{"mode", "drill"}, {"drill", "total"}}, "baccarat-progress 2\n");
  learner.finish(true);
  CHECK(learner.last(ToHost::store, Store::progress).empty());
  CHECK(contains(learner.learn.notice(), "newer release"));
  learner.learn.forget_progress();
  CHECK(learner.last(ToHost::store, Store::progress) == "baccarat-progress 1\n");
  CHECK(learner.learn.notice().empty());
}

}  // namespace
}  // namespace baccarat
