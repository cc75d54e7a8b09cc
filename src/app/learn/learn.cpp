#include "app/learn/learn.hpp"

#include <algorithm>
#include <utility>

#include "json/round_json.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat {
namespace {

std::string first_problem(const Lesson& lesson) {
  const LessonProblem& problem = lesson.problems.front();
  return tr(lesson.problems.size() > 1 ? "learn.problems" : "learn.problem", problem.line,
            printable(problem.message), lesson.problems.size());
}

// By its name, or by its number from 1.
Parsed<int> find_named(std::string_view text, Words names) {
  if (const auto index = index_of(text, names)) return *index;
  if (const auto number = parse_int(text, 1, static_cast<int>(names.size()))) return *number - 1;
  return Error{tr("learn.unknown-name", cited(text), names.size(), join(names, ", "))};
}

std::string_view course_name(std::optional<int> index) { return index ? lesson_names.at(*index) : ""; }

}  // namespace

void Learn::start() {
  open_menu();
  is_opening_ = true;
  if (game_.mode() == Mode::lesson) start_lesson();
  if (game_.mode() == Mode::drill) start_drill();
  is_opening_ = loading_.has_value();
}

void Learn::start_lesson() {
  const GameOptions& options = game_.options().game;
  if (options.source) {
    const auto mistake = open_text(*options.source);
    if (mistake) game_.fail(options.src.empty() ? "lesson" : "src", mistake->message);
  } else if (!options.src.empty()) {
    return;  // the page starts us again once it has the text
  } else if (const auto index = find_named(options.lesson, lesson_names)) {
    open_lesson(*index);
  } else if (!options.lesson.empty()) {
    game_.fail("lesson", index.error().message);
  }
}

void Learn::start_drill() {
  const std::string& wanted = game_.options().game.drill;
  if (const auto index = find_named(wanted, drill_names)) {
    open_drill(static_cast<DrillKind>(*index));
  } else if (!wanted.empty()) {
    game_.fail("drill", index.error().message);
  }
}

bool Learn::receive(const Incoming& message) {
  const auto& [topic, name, body] = message;
  if (topic == ToApp::stored && message.is(Store::progress)) {
    take_stored_progress(body);
  } else if (topic == ToApp::stored && message.is(Store::bookmarks)) {
    bookmarks_ = Bookmarks(body);
  } else if (topic == ToApp::tab_note && message.is(TabNote::drill)) {
    left_by_reload_ = read_drill_log(body);
  } else if (topic == ToApp::asset) {
    take_asset(name, body);
  } else if (topic == ToApp::asset_failed) {
    take_asset(name, Error{body});
  } else {
    return false;
  }
  return true;
}

void Learn::take_stored_progress(std::string_view text) {
  const auto progress = read_progress(text);
  unreadable_progress_ = !progress;
  progress_ = progress.value_or(Progress());
  saved_text_ = to_text(progress_);
}

void Learn::take_asset(std::string_view path, const Parsed<std::string>& text) {
  if (!loading_ || path != lesson_path(*loading_)) return;
  const int index = *std::exchange(loading_, std::nullopt);
  const auto fault = text ? open_text(*text, index) : Error{printable(text.error().message)};
  is_opening_ = false;
  if (!fault) return;
  load_error_ = tr("learn.load-failed", index + 1, fault->message);
  if (has_menu()) {
    game_.announce(load_error_);
    game_.outbox().post(ToHost::event, HostEvent::error, error_json(load_error_, "lesson"));
  } else {
    game_.fail("lesson", load_error_);
  }
}

// Of the course, whether it is open or on its way.
std::optional<int> Learn::lesson_in_view() const { return activity_ ? activity_->course_index() : loading_; }

std::string Learn::open_item() const {
  const auto lesson = lesson_in_view();
  if (lesson && !(activity_ && activity_->done())) return std::string(lesson_names[*lesson]);
  if (!activity_) return "";
  return activity_->drill() ? std::string(name(activity_->drill()->kind())) : unnamed_item;
}

void Learn::return_to(std::string_view item) {
  if (item.empty()) {
    open_menu();
  } else if (const auto lesson = index_of(item, lesson_names)) {
    if (lesson != lesson_in_view()) open_lesson(*lesson);
  } else if (const auto drill = index_of(item, drill_names)) {
    if (item != open_item()) open_drill(static_cast<DrillKind>(*drill));
  } else if (!activity_) {
    start();  // whatever the address names
  }
}

std::optional<Error> Learn::send(std::string_view command) {
  const auto move = parse_move(command, activity_);
  if (!move) return move.error();
  make(*move);
  return std::nullopt;
}

std::optional<Error> Learn::load(std::string_view text) {
  return game_.is_in(Mode::lesson) ? open_text(text) : Model::load(text);
}

std::string Learn::notice() const {
  return load_error_.empty() && unreadable_progress_ ? tr("learn.unreadable-progress") : load_error_;
}

bool Learn::has_menu() const {
  const GameOptions& options = game_.options().game;
  if (!game_.options().embedded) return true;
  if (options.mode == Mode::lesson) return options.lesson.empty() && options.src.empty() && !options.source;
  return options.mode != Mode::drill || options.drill.empty();
}

bool Learn::offers_lessons() const {
  return !game_.options().embedded || game_.options().game.mode != Mode::drill;
}
bool Learn::offers_drills() const {
  return !game_.options().embedded || game_.options().game.mode != Mode::lesson;
}

std::optional<int> Learn::suggested_lesson() const {
  for (int index = 0; const auto& score : progress_.lessons) {
    if (!score) return index;
    ++index;
  }
  return std::nullopt;
}

std::optional<int> Learn::following_lesson() const {
  const auto index = activity_ ? activity_->course_index() : std::nullopt;
  if (!index || !has_menu() || *index + 1 == lesson_names.size()) return std::nullopt;
  return *index + 1;
}

void Learn::open_menu() {
  if (activity_ && activity_->drill()) game_.outbox().post(ToHost::tab_note, TabNote::drill);
  activity_.reset();
  loading_.reset();
  load_error_.clear();
}

void Learn::open_lesson(int index) {
  open_menu();
  loading_ = index;
  game_.outbox().post(ToHost::fetch, lesson_path(index));
}

std::optional<Error> Learn::open_text(std::string_view text, std::optional<int> course_index) {
  Lesson lesson = read_lesson(text, course_name(course_index),
                              course_index ? OwnBets::none : game_.options().game.own_bets);
  if (!lesson.problems.empty()) return Error{first_problem(lesson)};
  open_menu();
  lesson_text_ = text;
  lesson_digest_ = digest_of_lesson(text);
  Activity activity(ActivityKind::lesson, std::move(lesson.title), std::move(lesson.steps), course_index);
  if (const Bookmark* bookmark = bookmarks_.find(lesson_digest_)) activity.resume(*bookmark);
  open(std::move(activity));
  return std::nullopt;
}

void Learn::open_drill(DrillKind kind) {
  open_menu();
  if (left_by_reload_ && left_by_reload_->kind == kind) {
    drill_log_ = std::move(*left_by_reload_);
    left_by_reload_.reset();
  } else if (const auto& seed = game_.options().game.seed) {
    // With a seed everyone gets the same questions, whatever they have practised.
    drill_log_ = {kind, game_.play().view().settings, *seed};
  } else {
    drill_log_ = {kind, game_.play().view().settings, game_.fresh_seed(), progress_.drill(kind).items};
  }
  open(drill_log_.replay());
}

void Learn::follow_language() {
  if (!activity_) return;
  if (activity_->drill()) return activity_->reword_drill();
  const auto index = activity_->course_index();
  Lesson lesson =
      read_lesson(lesson_text_, course_name(index), index ? OwnBets::none : game_.options().game.own_bets);
  activity_->reword(std::move(lesson.title), std::move(lesson.steps));
}

void Learn::forget_progress() {
  progress_ = {};
  unreadable_progress_ = false;
  saved_text_.clear();
  save_progress();
  bookmarks_ = Bookmarks();
  game_.outbox().post(ToHost::store, Store::bookmarks, bookmarks_.text());
  game_.announce(tr("learn.forgotten"));
}

void Learn::open(Activity activity) {
  begin(std::move(activity), is_opening_);
  if (!is_opening_) save();
}

void Learn::make(Move move) {
  if (!activity_) return;
  const std::int64_t before = activity_->score().milliseconds;
  const Change change = apply(move, progress_);
  if (change == Change::none || !activity_) return;
  if (activity_->drill())
    drill_log_.entries.push_back({move, std::max<std::int64_t>(activity_->score().milliseconds - before, 0)});
  activity_->deal_exercise();
  report(change);
  save();
}

void Learn::save() {
  save_progress();
  if (!activity_) return;
  save_bookmark(*activity_);
  if (activity_->drill()) game_.outbox().post(ToHost::tab_note, TabNote::drill, to_text(drill_log_));
}

void Learn::save_bookmark(const Activity& activity) {
  if (activity.kind() != ActivityKind::lesson || !game_.my_games().has_store() || !bookmarks_.is_writable())
    return;
  const bool is_under_way = !activity.done() && (activity.position() > 0 || activity.score().answered > 0);
  const bool changed =
      is_under_way ? bookmarks_.set(activity.bookmark(lesson_digest_)) : bookmarks_.remove(lesson_digest_);
  if (changed) game_.outbox().post(ToHost::store, Store::bookmarks, bookmarks_.text());
}

void Learn::save_progress() {
  std::string text = to_text(progress_);
  if (unreadable_progress_ || text == saved_text_) return;
  saved_text_ = std::move(text);
  game_.outbox().post(ToHost::store, Store::progress, saved_text_);
}

}  // namespace baccarat
