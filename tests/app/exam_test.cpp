#include <doctest/doctest.h>

#include "visitor.hpp"

namespace baccarat::test {
namespace {

constexpr std::int64_t noon = 1'800'000'000'000;
const Attributes paper{
    {"mode", "test"}, {"seed", "7"}, {"test", "drills=draw,typed questions=4 minutes=2 pass=75"}};

struct Student : Visitor {
  // Opens the page so many seconds after noon.
  explicit Student(const std::string& stored = "", int seconds = 0, const Attributes& options = paper,
                   const std::string& note = "") {
    tell_time(seconds);
    app.receive({ToApp::stored, Store::tests, stored});
    app.receive({ToApp::tab_note, TabNote::test, note});
    start(options);
  }

  void tell_time(int seconds) {
    app.receive({ToApp::clock, "0", std::to_string(noon + std::int64_t{seconds} * 1000)});
  }

  void begin(int seconds = 0) {
    send("start  Ana  María ");
    tell_time(seconds);
  }

  void answer(bool rightly) {
    const Step& step = *exam.question();
    const std::string wrong = step.is_typed ? "0.01" : step.choices[1 - step.answer].value;
    send("choose " + (rightly ? step.choices[step.answer].value : wrong));
  }

  std::string stored() { return heard(ToHost::store).back().body; }
  std::string note() { return heard(ToHost::tab_note).back().body; }
  Student reloaded(int seconds) { return Student(stored(), seconds, paper, note()); }
  std::string state() { return request(HostRequest::state).body; }

  Exam& exam = model<Exam>(app);
};

TEST_CASE("a test gives no mark until its end, and then hands in every answer") {
  Student student;
  CHECK(student.state() == R"({"mode":"test","started":false})");
  CHECK(student.request(HostRequest::send, "start  ").body == "Type your name first.");
  student.begin();
  for (const bool rightly : {true, true, false, true}) {
    CHECK_FALSE(mentions(student.state(), "right\""));
    student.answer(rightly);
  }
  const auto events = student.heard(ToHost::event);
  REQUIRE(events.size() == 4);
  for (const Outgoing& event : events) CHECK(event.body.ends_with(R"("right":null,"solution":null})"));
  for (const Outgoing& said : student.heard(ToHost::announce)) CHECK_FALSE(mentions(said.body, "Right"));

  student.tell_time(50);
  student.send("finish");
  CHECK(student.exam.verdict() == "You passed, with 3 of 4 right: 75%. The pass mark is 75%.");
  CHECK(mentions(student.heard(ToHost::event).back().body,
                 R"("seconds":50,"done":true,"right":3,"passed":true)"));
  CHECK(student.request(HostRequest::send, "back").name == "error");
  student.exam.download();
  const Outgoing file = student.heard(ToHost::download).back();
  CHECK(file.name == "answers-Ana-María.txt");
  CHECK((*find_hand_ins(file.body).at(0).hand_in == student.exam.work()));
}

TEST_CASE("a student whom the host page names has one attempt, under that name, on any computer") {
  Student student;
  student.send("student Lee, Ana");
  CHECK(student.state() == R"({"mode":"test","started":false})");
  student.begin();
  CHECK(student.exam.work().name == "Lee, Ana");
  student.answer(true);

  Student elsewhere(student.stored(), 30);
  elsewhere.send("student Lee, Ana");
  CHECK(mentions(elsewhere.state(), R"("step":2)"));
  CHECK(elsewhere.exam.seconds_left() == 90);
  elsewhere.send("finish");
  CHECK(elsewhere.request(HostRequest::send, "restart").name == "error");
  elsewhere.send("student Park, Bo");
  CHECK(elsewhere.state() == R"({"mode":"test","started":false})");
  elsewhere.send("student Lee, Ana");
  CHECK(mentions(elsewhere.state(), R"("done":true,"right":1)"));
}

TEST_CASE("two students get one paper, whatever they answer and whatever table they have set up") {
  Student sure;
  Student unsure;
  REQUIRE_FALSE(unsure.game.play().act(*parse_command("table side-bets=all commission=4")).has_value());
  model<Exam>(unsure.app).start();
  sure.begin();
  unsure.begin();
  for (int number = 0; number < 4; ++number) {
    CHECK((*sure.exam.question() == *unsure.exam.question()));
    sure.answer(true);
    unsure.answer(false);
  }
}

TEST_CASE("an answer can be changed, and one that is typed counts when its question is left") {
  Student student;
  student.begin();
  student.answer(false);
  student.exam.type(student.exam.question()->choices[0].label);
  student.send("back");
  student.answer(true);
  CHECK(student.exam.draft() == student.exam.question()->choices[0].label);
  CHECK(student.request(HostRequest::send, "choose Draws").name == "error");
  student.send("next;next");
  student.exam.type(student.exam.question()->choices[0].value);
  student.tell_time(120);
  CHECK(student.exam.verdict().starts_with("Time is up. You passed, with 3 of 4"));
}

TEST_CASE("a reload neither restarts nor extends a test") {
  Student student;
  student.begin();
  student.tell_time(30);
  student.answer(true);

  Student reloaded = student.reloaded(45);
  CHECK(reloaded.exam.position() == 1);
  CHECK(reloaded.exam.seconds_left() == 75);
  CHECK(reloaded.request(HostRequest::send, "restart").name == "error");
  CHECK(reloaded.request(HostRequest::send, "start Ana").name == "error");

  Student with_clock_put_back = student.reloaded(-3600);
  CHECK(with_clock_put_back.exam.seconds_left() == 90);
  with_clock_put_back.tell_time(-3590);
  CHECK(with_clock_put_back.exam.seconds_left() == 80);

  Student late = student.reloaded(500);
  CHECK(late.exam.phase() == Exam::Phase::finished);
  CHECK(late.exam.work().seconds == 120);
  CHECK(late.exam.right() == 1);
}

TEST_CASE("the clock runs from Start, warns once, and ticks only while a timed test is running") {
  Student student;
  CHECK(student.heard(ToHost::tick).empty());
  student.begin(600);
  CHECK(student.exam.seconds_left() == 120);
  CHECK(student.heard(ToHost::tick).back().name == "1000");
  student.tell_time(661);
  student.tell_time(662);
  CHECK(std::ranges::count(student.heard(ToHost::announce), "You have less than a minute left.",
                           &Outgoing::body) == 1);
  const std::size_t ticks = student.heard(ToHost::tick).size();
  student.tell_time(720);
  CHECK(student.heard(ToHost::tick).size() == ticks);

  Student untimed("", 0, {{"mode", "test"}, {"test", "minutes=0"}});
  untimed.begin();
  untimed.tell_time(90'000);
  CHECK(untimed.exam.phase() == Exam::Phase::running);
  CHECK(untimed.heard(ToHost::tick).size() == 1);
}

TEST_CASE("attempts are counted for each paper, and the same name in a second tab shares the one under way") {
  Student student;
  student.begin();
  student.send("finish;restart");
  student.begin();
  Student other_paper(student.stored(), 0, {{"mode", "test"}});
  other_paper.begin();
  CHECK(other_paper.exam.work().attempt == 1);

  Student second_tab(other_paper.stored());
  second_tab.begin();
  CHECK(second_tab.exam.work().attempt == 2);
  second_tab.answer(true);
  second_tab.send("finish");
  student.app.receive({ToApp::stored, Store::tests, second_tab.stored()});
  CHECK(student.exam.phase() == Exam::Phase::finished);
  CHECK(student.exam.right() == 1);
}

TEST_CASE("stored tests of version 1 open, and those of another are left alone") {
  const std::string frozen =
      "natural-nine-tests 1\nopen 1800000000000 2 natural-nine-answers 1; paper 1; "
      "test drills:draw,typed/rows:3,4,5,6/questions:4/minutes:10/pass:80; "
      "rules standard/decks:8/tie:8/commission:5/pays:banker-six:12,23; seed 7; "
      "name Zo%C3%AB%20O%E2%80%99Neil%3B%20%E6%9D%8E; attempt 2; seconds 95; answers b,1306.25,x,5; "
      "check b5e2c6e2\n";
  Student student(frozen, 95,
                  {{"mode", "test"},
                   {"seed", "7"},
                   {"pays", "banker-six=12,23"},
                   {"test", "drills=draw,typed rows=3-6 questions=4"}});
  REQUIRE_FALSE(student.exam.begin("Zoë O’Neil; 李").has_value());
  CHECK(student.exam.place() == "Question 3 of 4");
  student.send("next;back");
  CHECK(student.stored() == frozen);

  Student newer("natural-nine-tests 2\n");
  newer.begin();
  CHECK_FALSE(newer.exam.can_store());
  CHECK(newer.heard(ToHost::store).empty());
}

TEST_CASE("a finished test that was stored alone is counted by its name, and collected whole") {
  const std::string hand_in =
      "natural-nine-answers 1; paper 1; test drills:draw,typed/rows:3,4,5,6/questions:4/minutes:10/pass:80; "
      "rules standard/decks:8/tie:8/commission:5/pays:banker-six:12,23; seed 7; "
      "name Zo%C3%AB%20O%E2%80%99Neil%3B%20%E6%9D%8E; attempt 2; seconds 95; answers b,1306.25,x,5; "
      "check b5e2c6e2\n";
  Student student("natural-nine-tests 1\ndone 1800000000000 4 " + hand_in, 95,
                  {{"mode", "test"},
                   {"seed", "7"},
                   {"pays", "banker-six=12,23"},
                   {"test", "drills=draw,typed rows=3-6 questions=4"}});
  student.exam.begin("Zoë O’Neil; 李");
  CHECK(student.exam.work().attempt == 3);
  student.exam.collect();
  CHECK(student.heard(ToHost::download).back().body.starts_with(hand_in));
}

TEST_CASE("no way out of a question drops what is typed and is no amount, and nor does a reload") {
  Student student;
  student.begin();
  student.send("next");
  student.exam.type("$1128");
  for (const char* way : {"next", "back", "finish"}) {
    CHECK(mentions(student.request(HostRequest::send, way).body, "\"$1128\" is not an amount"));
    CHECK(student.exam.position() == 1);
  }
  CHECK(student.reloaded(5).exam.draft() == "$1128");
  student.exam.type("1128");
  CHECK(student.exam.fault().empty());
  CHECK(student.reloaded(500).exam.answered() == 1);

  Student neighbour(student.stored());
  neighbour.send("start Ben");
  student.tell_time(9);
  student.app.receive({ToApp::stored, Store::tests, neighbour.stored()});
  CHECK(student.exam.draft() == "1128");
}

TEST_CASE("on a shared computer nobody meets another's test, and the teacher collects them all") {
  constexpr int pupils = 60;
  std::string stored;
  for (int pupil = 0; pupil < pupils; ++pupil) {
    Student student(stored);
    CHECK(student.state() == R"({"mode":"test","started":false})");
    student.send("start Pupil " + std::to_string(pupil));
    CHECK(student.exam.work().attempt == 1);
    if (pupil != 3) student.send("finish");
    stored = student.stored();
  }
  Student again(stored);
  CHECK(mentions(again.exam.note_for("pupil 3"), "not finished"));
  again.send("start pupil 0; finish");
  CHECK(again.exam.work().attempt == 2);
  CHECK(again.reloaded(0).exam.phase() == Exam::Phase::finished);
  again.exam.make_way();
  CHECK(again.exam.phase() == Exam::Phase::waiting);
  CHECK(again.reloaded(0).exam.phase() == Exam::Phase::waiting);
  again.exam.collect();
  CHECK(find_hand_ins(again.heard(ToHost::download).back().body).size() == pupils + 1);
}

TEST_CASE("a reload finds the answers that a full store refused") {
  Student student;
  student.begin();
  const std::string stored = student.stored();
  student.answer(true);
  CHECK(Student(stored, 5, paper, student.note()).exam.answered() == 1);
}

TEST_CASE("a bad test names the attribute and the part") {
  const Student student("", 0, {{"mode", "test"}, {"test", "rows=9"}});
  CHECK(mentions(student.game.failure(), "test"));
  CHECK(mentions(student.game.failure(), "In \"rows\""));
}

}  // namespace
}  // namespace baccarat::test
