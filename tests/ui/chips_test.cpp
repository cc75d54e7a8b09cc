// The drill `chips`, by pointer and by key.

#include "app/exam/exam.hpp"
#include "app/learn/learn.hpp"
#include "tutor/rack.hpp"
#include "ui/fits.hpp"

using namespace baccarat;
using namespace baccarat::test;

namespace {

// The places in the rack of the chips that a step's payment needs.
std::vector<std::size_t> chips_due(const Step& step) {
  std::vector<std::size_t> places;
  for (std::size_t place = 0;
       const std::int64_t count : counts_in(*parse_money(step.choices[0].value), rack_for(step.scene)))
    places.insert(places.end(), count, place++);
  return places;
}

std::string rack_id(const Step& step, std::size_t place) {
  return "learn.rack." + std::to_string(rack_for(step.scene)[place].cents);
}

}  // namespace

TEST_CASE("a set of layouts is settled by quick taps at each size, and by keys alone") {
  for (const Point size : {Point{320, 568}, Point{568, 320}, Point{1280, 800}}) {
    const bool by_keys = size.x > 1000;
    Headless window(size.x, size.y,
                    {{"mode", "drill"}, {"drill", "chips"}, {"seed", "3"}, {"speed", "instant"}});
    const auto& activity = model<Learn>(window.app()).activity();
    REQUIRE(activity.has_value());
    int answers = 0;
    for (; activity && !activity->done(); ++answers) {
      REQUIRE(answers < 60);
      check_controls(window, size);
      const Step step = activity->walk().step();
      if (step.is_typed) {
        for (const std::size_t place : chips_due(step))
          by_keys ? window.tell({ToApp::key, std::to_string((place + 1) % 10)})
                  : window.tap(rack_id(step, place));
        by_keys ? window.tell({ToApp::key, "Enter"}) : window.click("learn.pay");
      } else if (by_keys) {
        window.tell({ToApp::key, step.choices[step.answer].value.substr(0, 1)});
      } else {
        window.click("learn.choice." + std::to_string(step.answer));
      }
    }
    CHECK(answers > 12);
    CHECK((activity && activity->score().right == answers && activity->score().milliseconds > 0));
  }
}

TEST_CASE("in a test, a half-built payment can be undone, and outlasts Next and Back") {
  Headless window(390, 664, {{"mode", "test"}, {"test", "drills=chips questions=6"}, {"speed", "instant"}});
  const Exam& exam = model<Exam>(window.app());
  window.send("start Ana");
  while (!exam.question()->is_typed) window.send("next");
  const int position = exam.position();
  for (const char* id : {"learn.rack.2500", "learn.rack.25", "learn.rack.500", "learn.undo"})
    window.click(id);
  CHECK(window.node("learn.pay").name == "Pay 25.25");
  window.send("next;back");
  CHECK(window.node("learn.pay").name == "Pay 25.25");
  CHECK(window.node("learn.rack.25").description == "× 1");
  window.tell({ToApp::key, "Backspace"});
  window.click("learn.pay");
  CHECK(exam.work().answers[position].amount == Money::whole(25));
  CHECK(exam.position() == position + 1);
}
