// Lessons that go on from their step, and the places that Back and a reload return to.

#include <stdexcept>

#include "app/visitor.hpp"

using namespace baccarat;
using namespace baccarat::test;

namespace {

const std::string own_lesson =
    "baccarat-lesson 1\ntitle Mine\ndeal 9H 8C KS 7D\nsay First.\nquiz winner\nquiz total player\nsay "
    "Last.\n";

// A visitor whose host has a store, with these bookmarks in it.
struct Reader : Visitor {
  explicit Reader(const Attributes& options, const std::string& bookmarks = {}) {
    app.receive({ToApp::saved_list, Storage::ok, "[]"});
    app.receive({ToApp::stored, Store::bookmarks, bookmarks});
    start(options);
    serve();
  }

  std::string stored(Store store) {
    std::string text;
    for (const Outgoing& message : heard(ToHost::store)) {
      if (message.is(store)) text = message.body;
    }
    return text;
  }

  const Activity& activity() {
    const auto& activity = model<Learn>(app).activity();
    if (!activity) throw std::logic_error("The menu is showing.");
    return *activity;
  }

  void move(int choice = 0) {
    if (activity().walk().is_open()) {
      model<Learn>(app).make({Move::choose, choice});
    } else {
      model<Learn>(app).make({Move::next});
    }
  }

  std::string state() { return request(HostRequest::state).body; }
  std::string place() { return heard(ToHost::place).back().name; }

  void go(const std::string& place) {
    app.receive({ToApp::go, place});
    serve();
  }
};

Attributes own(const std::string& text = own_lesson) {
  return {{"mode", "lesson"}, {"source", text}, {"embedded", "1"}};
}

}  // namespace

TEST_CASE("every lesson, an author's too, resumes at every step with its answers") {
  std::vector<Attributes> lessons{own()};
  for (const std::string_view lesson : lesson_names)
    lessons.push_back({{"mode", "lesson"}, {"lesson", std::string(lesson)}});
  for (const Attributes& options : lessons) {
    Reader reader(options);
    CHECK(reader.heard(ToHost::store).empty());
    for (int moves = 0; !reader.activity().done(); reader.move(moves++ % 2)) {
      if (moves == 4) model<Learn>(reader.app).make({Move::back});
      REQUIRE(Reader(options, reader.stored(Store::bookmarks)).state() == reader.state());
    }
    CHECK(reader.stored(Store::bookmarks) == "natural-nine-bookmarks 1\n");
  }
}

TEST_CASE("bookmarks of format 1 are read whole, and one for other text or of a later format is not") {
  const std::string frozen = "natural-nine-bookmarks 1\n589f1bcb9ad9d8ea 2 4500 1\n";
  Reader reader(own(), frozen);
  CHECK(reader.activity().position() == 2);
  CHECK(reader.activity().score() == Score{1, 0, 4500});
  CHECK(Bookmarks(frozen).text() == frozen);
  CHECK(Reader(own(own_lesson + "say More.\n"), frozen).activity().position() == 0);

  Reader later(own(), "natural-nine-bookmarks 2\n");
  later.move();
  CHECK(later.heard(ToHost::store).empty());
}

TEST_CASE("a bookmark that makes no sense goes no further than the first open question") {
  for (const char* numbers : {" 99 0", " 3 0 77 0", " 1 0"}) {
    Reader reader(own(), "natural-nine-bookmarks 1\n" + digest_of_lesson(own_lesson) + numbers);
    CHECK(reader.activity().position() == 1);
    CHECK(reader.activity().walk().is_open());
  }
}

TEST_CASE("a table that stores nothing begins a lesson at its top each time") {
  Visitor visitor(own());
  visitor.send("next");
  CHECK(mentions(visitor.request(HostRequest::load, own_lesson).body, R"("step":1,)"));
}

TEST_CASE("a lesson counts as done on its last answer") {
  Reader reader(Attributes{{"mode", "lesson"}, {"lesson", "naturals"}});
  while (reader.activity().score().answered < 4) {
    CHECK(reader.stored(Store::progress).empty());
    CHECK(mentions(reader.state(), R"("done":false)"));
    reader.move();
  }
  CHECK(mentions(reader.stored(Store::progress), "lesson naturals 4 "));
  const auto events = reader.heard(ToHost::event);
  CHECK(mentions(events.back().body, R"("done":true)"));
  reader.send("next");
  CHECK(reader.activity().done());
  CHECK(reader.heard(ToHost::event).size() == events.size());
}

TEST_CASE("a lesson or drill that cannot be saved says so, and a worked hand has nothing to say") {
  for (const char* mode : {"lesson", "drill", "hand"}) {
    Reader reader(Attributes{{"mode", mode}, {"cards", "9H 8C KS 7D"}, {"embedded", "1"}});
    reader.app.receive({ToApp::storage, Storage::blocked});
    CHECK(mentions(reader.game.notice(), "Not saving your progress") == (std::string_view(mode) != "hand"));
  }
}

TEST_CASE("the host is told each place, and can go back to it") {
  Reader reader(Attributes{{"seed", "1"}});
  CHECK(reader.place() == "play");
  reader.go("learn/naturals");
  reader.move();
  CHECK(reader.place() == "learn/naturals");
  reader.go("odds");
  reader.go("nowhere/at-all");
  CHECK(reader.place() == "odds");
  reader.go("learn");
  CHECK_FALSE(model<Learn>(reader.app).activity().has_value());
  reader.go("learn/naturals");
  CHECK(reader.activity().position() == 1);

  model<Learn>(reader.app).open_drill(DrillKind::pay);
  const std::string drill = reader.place();
  reader.go("play");
  reader.go(drill);
  CHECK(reader.activity().kind() == ActivityKind::drill);

  Reader reloaded(Attributes{{"seed", "1"}});
  reloaded.go(drill);
  CHECK(reloaded.activity().title() == "Pay the bet");
  for (const std::string_view name : drill_names) CHECK_FALSE(index_of(name, lesson_names));
}

TEST_CASE("an embedded table has no places") {
  App app(1);
  app.receive({ToApp::option, "embedded", "1"});
  app.receive({ToApp::start});
  app.receive({ToApp::go, "odds"});
  CHECK(app.game.tab() == Tab::play);
  for (const Outgoing& message : app.take_messages()) CHECK(message.topic != ToHost::place);
}
