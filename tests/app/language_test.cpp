#include "text/language.hpp"
#include "app/visitor.hpp"
#include "assets/assets.hpp"
#include "support/speaking.hpp"
#include "text/catalogue.hpp"
#include "tutor/glossary.hpp"
#include "tutor/lesson.hpp"

using namespace baccarat;
using namespace baccarat::test;

namespace {

std::vector<std::string> values_of(const std::vector<Step>& steps) {
  std::vector<std::string> values;
  for (const Step& step : steps) {
    values.push_back(std::to_string(step.answer));
    for (const Choice& choice : step.choices) values.push_back(choice.value);
  }
  return values;
}

// All that a program might read or compare.
std::vector<std::string> for_programs(std::string_view tag) {
  Visitor visitor(Attributes{{"seed", "5"}, {"chips", "20000"}, {"pays", "big=0.5"}});
  visitor.app.receive(language_message(tag));
  visitor.send("table limits=5-25000 commission=4.5; bet banker 12345.50; deal; finish");
  std::vector<std::string> all{visitor.request(HostRequest::record).body,
                               visitor.heard(ToHost::event).back().body};
  model<ReplayMode>(visitor.app).viewer.review_game();
  visitor.serve();
  model<ReplayMode>(visitor.app).viewer.exports.export_csv();
  visitor.serve();
  for (const ToHost topic : {ToHost::download_part, ToHost::download}) {
    for (const Outgoing& part : visitor.heard(topic)) all.push_back(part.body);
  }
  for (std::size_t kind = 0; kind < drill_names.size(); ++kind) {
    Drill drill = Drill::shared(static_cast<DrillKind>(kind),
                                {visitor.game.rules(), visitor.view().settings.offered}, 1);
    for (int exercise = 0; exercise < 12; ++exercise) {
      for (std::string& value : values_of(drill.next_exercise())) all.push_back(std::move(value));
    }
  }
  return all;
}

}  // namespace

TEST_CASE("a tag finds its language by script and region") {
  const auto found = [](std::string_view tag) { return languages.at(must(find_language(tag))).tag; };
  for (const char* tag : {"zh-MO", "zh-HK", "zh_tw", "zh-Hant", "zh-Hant-CN"}) CHECK(found(tag) == "zh-Hant");
  for (const char* tag : {"zh", "zh-CN", "zh-SG", "zh-Hans-HK"}) CHECK(found(tag) == "zh-Hans");
  CHECK(found("es-419") == "es");
  CHECK_FALSE(find_language("fr"));
  CHECK_FALSE(find_language("est"));
}

TEST_CASE("records, events, exports and the values of choices are the same in every language") {
  const EnglishAfterwards afterwards;
  const auto english = for_programs("en");
  for (const Language& language : std::span(languages).subspan(1))
    CHECK_MESSAGE(for_programs(language.tag) == english, std::string(language.tag));
}

TEST_CASE("each lesson of the course is the same lesson in every language, in other words") {
  const EnglishAfterwards afterwards;
  for (int index = 0; const std::string_view name : lesson_names) {
    const std::string_view text = must(embedded::asset(lesson_path(index++)));
    use_language({});
    const Lesson english = read_lesson(text, name);
    for (const Language& language : std::span(languages).subspan(1)) {
      INFO(std::string(name), " in ", std::string(language.tag));
      use_language(language_message(language.tag).body);
      const Lesson lesson = read_lesson(text, name);
      REQUIRE(values_of(lesson.steps) == values_of(english.steps));
      for (std::size_t step = 0; step < lesson.steps.size(); ++step)
        CHECK(lesson.steps[step].text != english.steps[step].text);
    }
  }
}

TEST_CASE("a change of language keeps the game, and the place in a hand, a lesson or a drill") {
  const EnglishAfterwards afterwards;
  Visitor player(Attributes{{"cards", "9H 8C 2S 7D 4D 2H"}, {"chips", "100"}});
  player.send("bet banker 50; deal; finish");
  const std::string saved = player.saved();
  player.app.receive(language_message("zh-Hans"));
  CHECK(mentions(player.call(), "庄"));
  CHECK(player.saved() == saved);

  for (const Attributes& options :
       {Attributes{{"mode", "hand"}, {"cards", "9H 8C 2S 7D 4D 2H"}},
        Attributes{{"mode", "lesson"}, {"lesson", "tie"}}, Attributes{{"mode", "drill"}, {"drill", "1"}}}) {
    use_language({});
    Visitor learner(options);
    learner.serve();
    const auto begin = [](auto& model) -> ActivityModel& {
      model.make({Move::choose, 0});
      model.make({Move::next});
      return model;
    };
    const ActivityModel& learn = learner.game.is_in(Mode::hand) ? begin(model<HandMode>(learner.app))
                                                                : begin(model<Learn>(learner.app));
    const Walk before =
        must(learn.activity().has_value() ? std::optional(learn.activity()->walk()) : std::nullopt);
    for (const char* tag : {"th", "en"}) {
      learner.app.receive(language_message(tag));
      const auto& activity = learn.activity();
      CHECK((activity && activity->walk().scene() == before.scene()));
      CHECK((activity && activity->walk().text() == before.text()) == (tag == std::string("en")));
    }
  }
}

TEST_CASE("a chosen language is asked for now and at the next visit, unless the address names one") {
  Visitor visitor;
  visitor.game.choose_language(must(find_language("ko")));
  CHECK(visitor.heard(ToHost::language).back().name == "ko");
  const std::string preferences = visitor.heard(ToHost::store).back().body;
  CHECK(Visitor({}, "", preferences).heard(ToHost::language).size() == 1);
  CHECK(Visitor(Attributes{{"lang", "th"}}, "", preferences).heard(ToHost::language).empty());
}

TEST_CASE("an author's words come first, then the language's, then English") {
  const EnglishAfterwards afterwards;
  use_language(
      "bet.tie = Empate\nbet.big = Grande",
      "bet.tie = Égalité\nformat.plurals = mofff\nscore.rounds = {0} ?\nscore.rounds[few] = {0} раунда");
  CHECK(tr("bet.tie") == "Égalité");
  CHECK(tr("bet.big") == "Grande");
  CHECK(tr("bet.small") == "Small");
  CHECK(tr("score.rounds", Count(3)) == "3 раунда");
  CHECK(tr("score.pasted", Count(1)) == "One round added.");
}

TEST_CASE("amounts are written and read as the language has them") {
  const EnglishAfterwards afterwards;
  use_language(language_message("es").body);
  CHECK(display(Money{1'234'550}) == "12.345,50");
  CHECK(must(parse_typed_money("12.345,5")) == Money{1'234'550});
  CHECK(must(parse_typed_money("1.250")) == Money::whole(1250));
  use_language(language_message("zh-Hans").body);
  CHECK(must(parse_typed_money("１，２５０．５")) == Money{125'050});
  CHECK(terms_in("庄家对子") == std::vector<std::string_view>{"banker", "pair"});
}
