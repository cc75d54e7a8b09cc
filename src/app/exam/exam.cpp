#include "app/exam/exam.hpp"

#include <algorithm>
#include <utility>

#include "app/steps/moves.hpp"
#include "app/steps/question_json.hpp"
#include "text/catalogue.hpp"
#include "text/language.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace baccarat {
namespace {

constexpr int minute = 60;
constexpr std::int64_t second = 1000;

// With the student's name, so that a class's files can lie in one folder.
std::string file_name(std::string name) {
  const auto is_unsafe = [](char c) {
    return std::string_view(" ./\\:*?\"<>|").find(c) != std::string_view::npos;
  };
  std::ranges::replace_if(name, is_unsafe, '-');
  return "answers-" + name + ".txt";
}

std::string tidy_name(std::string_view name) {
  return std::string(first_characters(printable(join(split_words(name), " ")), longest_name));
}

}  // namespace

void Exam::start() {
  if (!game_.is_in(Mode::test)) return;
  // The paper follows the address alone, and never a table that this person has set up.
  const GameOptions& options = game_.options().game;
  const auto paper =
      parse_paper(options.test, options.applied_to({}).rules, options.seed.value_or(usual_paper_seed));
  if (!paper) return game_.fail("test", paper.error().message);
  paper_ = *paper;
  questions_ = questions_of(paper_);
  sitting_ = {{.paper = paper_, .attempt = 0}};
  offers_retake_ = awaits_starting_time_ = false;
  student_.clear();
  read_sittings();
  restore(std::exchange(tab_note_, {}));
}

bool Exam::receive(const Incoming& message) {
  if (message.topic == ToApp::stored && message.is(Store::tests)) {
    take_stored(message.body);
  } else if (message.topic == ToApp::tab_note && message.is(TabNote::test)) {
    tab_note_ = message.body;
  } else if (message.topic == ToApp::clock && game_.is_in(Mode::test)) {
    follow_clock();
  } else {
    return false;
  }
  return true;
}

void Exam::follow_language() {
  if (game_.is_in(Mode::test)) questions_ = questions_of(paper_);
}

std::optional<Error> Exam::send(std::string_view text) {
  text = trim(text);
  const std::string command = lower_case(text);
  const std::string_view verb = std::string_view(command).substr(0, command.find(' '));
  const bool is_running = phase() == Phase::running;
  const Step* asked = question();
  if (verb == "start" && phase() == Phase::waiting) return begin(text.substr(verb.size()));
  if (verb == "student") return seat(text.substr(verb.size()));
  if (command == "finish" && is_running) return finish();
  if (command == "next" && asked != nullptr) return go_to(position() + 1);
  if (command == "back" && is_running && position() > 0) return go_to(position() - 1);
  if (command == "restart" && phase() == Phase::finished && student_.empty()) {
    offer_retake(true);
  } else if (const auto answer = asked != nullptr ? answer_in(command, *asked) : std::nullopt) {
    give(*answer);
  } else {
    return comma_fault(command).value_or(Error{tr("exam.bad-command", cited(text))});
  }
  return std::nullopt;
}

void Exam::take_stored(std::string text) {
  stored_ = std::move(text);
  if (!game_.is_in(Mode::test) || questions_.empty()) return;
  read_sittings();
  // The same student may be going on in another tab.
  const Sitting* copy = stored_copy();
  if (copy == nullptr || sitting_.is_finished) return;
  if (copy->is_finished || copy->position != position() || copy->work.answers != work().answers)
    take_up(*copy);
}

void Exam::read_sittings() {
  sittings_ = sittings_at(stored_, paper_);
  std::erase_if(sittings_,
                [this](const Sitting& each) { return check_answers(each.work, questions_).has_value(); });
}

const Sitting* Exam::latest_by(std::string_view name) const {
  const Sitting* latest = nullptr;
  for (const Sitting& each : sittings_) {
    if (equals_ignoring_case(each.work.name, name) &&
        (latest == nullptr || each.work.attempt > latest->work.attempt))
      latest = &each;
  }
  return latest;
}

const Sitting* Exam::stored_copy() const {
  const auto found = std::ranges::find_if(sittings_, [this](const Sitting& each) {
    return each.work.name == work().name && each.work.attempt == work().attempt;
  });
  return found == sittings_.end() ? nullptr : &*found;
}

// The note has the whole attempt, since a full store may not.
void Exam::restore(std::string_view note) {
  const std::size_t end = note.find('\n');
  const auto own = read_sitting(note.substr(0, end), paper_);
  if (!own || end == std::string_view::npos || check_answers(own->work, questions_)) return;
  sitting_ = *own;
  draft_ = note.substr(end + 1);
  const Sitting* copy = stored_copy();
  if (copy != nullptr && !own->is_finished && (copy->is_finished || copy->work.seconds > own->work.seconds))
    return take_up(*copy);
  if (copy == nullptr || (own->is_finished && !copy->is_finished)) save();
  count_time();
  ask_for_tick();
}

void Exam::take_up(const Sitting& sitting) {
  sitting_ = sitting;
  offers_retake_ = false;
  fill_draft();
  note_in_tab();
  count_time();
  ask_for_tick();
}

void Exam::follow_clock() {
  if (phase() != Phase::running) return;
  if (std::exchange(awaits_starting_time_, false)) {
    sitting_.started = game_.clock().now().milliseconds;
    sitting_.work.seconds = 0;
    save();
  }
  count_time();
  ask_for_tick();
}

void Exam::count_time() {
  if (phase() != Phase::running || awaits_starting_time_) return;
  const std::int64_t now = game_.clock().now().milliseconds;
  int& seconds = sitting_.work.seconds;
  // Putting the device's clock back gives back no time that has been counted.
  sitting_.started = std::max<std::int64_t>(std::min(sitting_.started, now - seconds * second), 0);
  const bool had_over_a_minute = seconds_left() > minute;
  const int most = paper_.minutes > 0 ? paper_.minutes * minute : max_test_seconds;
  seconds = static_cast<int>(std::clamp<std::int64_t>((now - sitting_.started) / second, 0, most));
  if (ran_out_of_time()) {
    close();
  } else if (had_over_a_minute && seconds_left() <= minute) {
    game_.announce(tr("exam.last-minute"));
  }
}

void Exam::ask_for_tick() {
  if (phase() != Phase::running || paper_.minutes == 0) return;
  const std::int64_t into_second = (game_.clock().now().milliseconds - sitting_.started) % second;
  game_.outbox().post(ToHost::tick, std::to_string(second - into_second));
}

Exam::Phase Exam::phase() const {
  if (work().attempt == 0 || offers_retake_) return Phase::waiting;
  return sitting_.is_finished ? Phase::finished : Phase::running;
}

int Exam::answered() const {
  return static_cast<int>(std::ranges::count_if(work().answers, &Answer::is_given));
}

std::optional<int> Exam::first_unanswered() const {
  const auto found = std::ranges::find_if_not(work().answers, &Answer::is_given);
  if (found == work().answers.end()) return std::nullopt;
  return static_cast<int>(found - work().answers.begin());
}

std::optional<int> Exam::seconds_left() const {
  if (paper_.minutes == 0) return std::nullopt;
  return paper_.minutes * minute - work().seconds;
}

const Step* Exam::question() const {
  return phase() == Phase::running && position() < paper_.questions ? &questions_[position()] : nullptr;
}

std::optional<Error> Exam::seat(std::string_view name) {
  const std::string tidy = tidy_name(name);
  if (tidy.empty()) return Error{tr("exam.needs-name")};
  student_ = tidy;
  offers_retake_ = false;
  if (equals_ignoring_case(work().name, student_)) return std::nullopt;
  // Anyone else's attempt stays in the store.
  sitting_ = {{.paper = paper_, .attempt = 0}};
  game_.outbox().post(ToHost::tab_note, TabNote::test);
  if (const Sitting* latest = latest_by(student_)) take_up(*latest);
  game_.outbox().post(ToHost::tick, "0");
  return std::nullopt;
}

std::optional<Error> Exam::begin(std::string_view name) {
  if (phase() != Phase::waiting) return std::nullopt;
  const std::string tidy = student_.empty() ? tidy_name(name) : student_;
  if (tidy.empty()) return Error{tr("exam.needs-name")};
  const Sitting* latest = latest_by(tidy);
  if (latest != nullptr && !latest->is_finished) {
    take_up(*latest);
    // The page's clock may have stood still.
    game_.outbox().post(ToHost::tick, "0");
    if (phase() == Phase::running) game_.announce(speech());
    return std::nullopt;
  }
  const int attempt = latest == nullptr ? 1 : std::min(latest->work.attempt + 1, max_attempts);
  sitting_ = {{paper_, tidy, attempt, 0, std::vector<Answer>(questions_.size())},
              game_.clock().now().milliseconds};
  offers_retake_ = false;
  // An idle page's clock stands still, so the time of starting is the one that the host tells next.
  awaits_starting_time_ = true;
  game_.outbox().post(ToHost::tick, "0");
  fill_draft();
  save();
  game_.announce(speech());
  return std::nullopt;
}

std::string Exam::note_for(std::string_view name) const {
  const Sitting* latest = latest_by(tidy_name(name));
  if (latest == nullptr) return "";
  return latest->is_finished ? tr("exam.next-attempt", latest->work.attempt + 1) : tr("exam.unfinished");
}

void Exam::type(std::string text) {
  if (text == draft_) return;
  draft_ = std::move(text);
  fault_.clear();
  note_in_tab();
}

std::optional<Error> Exam::check_draft() {
  if (question() == nullptr || trim(draft_).empty()) return std::nullopt;
  const auto amount = parse_typed_money(draft_);
  if (amount) return std::nullopt;
  game_.announce(fault_ = amount.error().message);
  return amount.error();
}

void Exam::give(const Answer& answer) {
  count_time();
  if (question() == nullptr) return;
  note(answer);
  fill_draft();
  go_to(position() + 1);
}

void Exam::note(const Answer& answer) {
  if (std::exchange(sitting_.work.answers[position()], answer) == answer || !answer.is_given()) return;
  const Step& asked = questions_[position()];
  game_.outbox().post(
      ToHost::event, HostEvent::answer,
      answer_json(asked, {"test", printable(work().name), position() + 1, value_of(answer, asked), false}));
}

void Exam::keep_draft() {
  if (question() == nullptr || !question()->is_typed) return;
  if (const auto amount = parse_typed_money(draft_)) note({.amount = *amount});
  if (trim(draft_).empty()) note({});
}

void Exam::fill_draft() {
  fault_.clear();
  draft_ =
      question() != nullptr && question()->is_typed ? label_of(work().answers[position()], *question()) : "";
}

std::optional<Error> Exam::go_to(int position) {
  count_time();
  if (phase() != Phase::running) return std::nullopt;
  if (auto refusal = check_draft()) return refusal;
  keep_draft();
  sitting_.position = std::clamp(position, 0, paper_.questions);
  fill_draft();
  save();
  game_.announce(speech());
  return std::nullopt;
}

std::optional<Error> Exam::finish() {
  count_time();
  if (auto refusal = check_draft()) return refusal;
  if (phase() == Phase::running) close();
  return std::nullopt;
}

void Exam::close() {
  keep_draft();
  sitting_.is_finished = true;
  save();
  game_.announce(speech());
  JsonWriter json;
  write_progress(json.begin_object());
  game_.outbox().post(ToHost::event, HostEvent::progress, json.end_object().take());
}

void Exam::offer_retake(bool offers) { offers_retake_ = offers && sitting_.is_finished; }

void Exam::make_way() {
  if (!sitting_.is_finished) return;
  sitting_ = {{.paper = paper_, .attempt = 0}};
  game_.outbox().post(ToHost::tab_note, TabNote::test);
}

void Exam::collect() {
  std::string text;
  for (const Sitting& each : sittings_) text += to_text(each.work) + "\n";
  game_.outbox().post(ToHost::download, "answers-class.txt", std::move(text));
}

void Exam::note_in_tab() {
  game_.outbox().post(ToHost::tab_note, TabNote::test, to_text(sitting_) + "\n" + draft_);
}

void Exam::save() {
  note_in_tab();
  if (!can_store()) return;
  stored_ = with_sitting(stored_, sitting_);
  read_sittings();
  game_.outbox().post(ToHost::store, Store::tests, stored_);
}

void Exam::download() {
  game_.outbox().post(ToHost::download, file_name(work().name), to_text(work()) + "\n");
  game_.announce(tr("exam.saved"));
}

void Exam::copy() {
  game_.outbox().post(ToHost::copy, "", to_text(work()));
  game_.announce(tr("exam.copied"));
}

std::string Exam::place() const {
  if (question() != nullptr) return tr("exam.question-of", position() + 1, paper_.questions);
  return tr("exam.answered", answered(), paper_.questions);
}

std::string Exam::verdict() const {
  std::string text = ran_out_of_time() ? tr("exam.time-up") : "";
  append_part(
      text, tr(paper_.is_passed_by(right()) ? "exam.passed" : "exam.failed", right(), paper_.questions,
               as_percent(std::to_string(paper_.percent(right()))), as_percent(std::to_string(paper_.pass))));
  return text;
}

std::string Exam::speech() const {
  if (phase() == Phase::finished) return verdict();
  const Step* asked = question();
  if (asked == nullptr) return place();
  std::string text = tr("exam.spoken-question", position() + 1);
  for (const Side side : both_sides) append_part(text, describe_hand(asked->scene, side));
  append_part(text, asked->text);
  append_part(text, asked->detail);
  return text;
}

void Exam::write_progress(JsonWriter& json) const {
  const bool is_finished = phase() == Phase::finished;
  json.field("kind", "test").field("name", printable(work().name)).field("attempt", work().attempt);
  json.field("step", std::min(position() + 1, paper_.questions)).field("steps", paper_.questions);
  json.field("answered", answered()).field("seconds", work().seconds).field("done", is_finished);
  if (!is_finished) return;
  json.field("right", right())
      .field("passed", paper_.is_passed_by(right()))
      .field("hand_in", to_text(work()));
}

void Exam::write_state(JsonWriter& json) const {
  json.field("started", phase() != Phase::waiting);
  if (phase() == Phase::waiting) return;
  write_progress(json);
  if (const auto seconds = seconds_left()) json.field("seconds_left", *seconds);
  if (const Step* asked = question()) {
    json.field("text", asked->text).field("detail", asked->detail);
    write_question_fields(json, *asked, asked->scene);
  }
}

}  // namespace baccarat
