#include "app/replay/viewer.hpp"

#include <algorithm>
#include <utility>

#include "json/round_json.hpp"
#include "text/catalogue.hpp"

namespace baccarat {

void Viewer::start() {
  const GameOptions& options = game_.options().game;
  if (options.mode != Mode::replay) return;
  if (is_reading()) game_.outbox().post(ToHost::job_cancel, JobKind::history);
  playback.set_playing(false);
  attempt_.reset();
  file_ = {};
  timeline_ = {};
  const std::string name = options.src.substr(options.src.rfind('/') + 1);
  if (options.source) {
    read(new_file(name, *options.source), Purpose::source);
  } else if (!options.src.empty() && !held_source_.empty()) {
    ViewedFile file = new_file(name);
    file.request.held_as = std::exchange(held_source_, {});
    read(std::move(file), Purpose::source);
  } else {
    release_files();
  }
}

// Nothing that was told of one file carries over to the next.
ViewedFile Viewer::new_file(std::string_view name) const {
  ViewedFile file{name.empty() ? tr("viewer.unnamed") : printable(name)};
  const GameOptions& options = game_.options().game;
  if (options.mode == Mode::replay)
    file.request.checks = {.decks = options.decks,
                           .rules = options.rules,
                           .house_pays = options.pays.value_or(HousePays{}),
                           .own_bets = options.own_bets};
  return file;
}

ViewedFile Viewer::new_file(std::string_view name, std::string bytes) const {
  ViewedFile file = new_file(name);
  file.bytes = std::make_shared<const std::string>(std::move(bytes));
  return file;
}

void Viewer::open(std::string_view name, std::string bytes) {
  read(new_file(name, std::move(bytes)), Purpose::open);
}

void Viewer::open_held(std::string_view name, std::string key) {
  ViewedFile file = new_file(name);
  file.request.held_as = std::move(key);
  read(std::move(file), Purpose::open);
}

void Viewer::paste(std::string_view name, std::string text) {
  if (game_.tab() == Tab::replay) {
    open(name, std::move(text));
  } else if (!is_reading()) {
    read(new_file(name, std::move(text)), Purpose::stray_paste);
  }
}

void Viewer::review_game() {
  read(new_file(tr("viewer.your-game"), game_.play().session().record()), Purpose::review);
}

void Viewer::take_up_again(std::string_view kept, int round) {
  if (status() != Status::empty) return;
  const history::JobMessage message(kept);
  if (message.bulk.empty()) {
    lost_file_ = printable(message.json["name"].text());
    return;
  }
  ViewedFile file = new_file(message.json["name"].text(), std::string(message.bulk));
  file.request = history::read_request(message.json);
  file.request.held_as.clear();
  round_before_reload_ = round;
  read(std::move(file), Purpose::reload);
}

void Viewer::keep_for_reload() {
  if (game_.options().embedded) return;
  JsonWriter json;
  game_.outbox().post(ToHost::keep_viewed, file_.request.held_as,
                      file_.job_input(json.begin_object().field("name", file_.name)));
}

void Viewer::tell(history::Instructions told) {
  ViewedFile file = file_in_question();
  file.request.told = std::move(told);
  read(std::move(file), Purpose::open);
}

void Viewer::set_checks(const history::Checks& checks) {
  if (is_reading() && attempt_->purpose != Purpose::recheck) return;
  ViewedFile file = file_;
  file.request.checks = checks;
  read(std::move(file), Purpose::recheck);
}

void Viewer::follow_language() {
  const Tab tab = game_.tab();
  if (attempt_) {
    read(attempt_->file, attempt_->purpose);
  } else if (status() == Status::ready) {
    read(file_, Purpose::recheck);
  }
  game_.go_to(tab);
}

const history::Checks& Viewer::checks() const {
  return (is_reading() && attempt_->purpose == Purpose::recheck ? attempt_->file : file_).request.checks;
}

void Viewer::read(ViewedFile file, Purpose purpose) {
  attempt_ = Attempt{std::move(file), purpose};
  if (purpose != Purpose::stray_paste && purpose != Purpose::reload) game_.go_to(Tab::replay);
  JsonWriter json;
  game_.outbox().post(ToHost::job, JobKind::history, attempt_->file.job_input(json.begin_object()));
  release_files();
}

void Viewer::take_report(const Incoming& message) {
  if (!is_reading()) return;
  if (message.topic == ToApp::job_failed) {
    attempt_->timeline.fail(message.body);
  } else {
    const history::JobMessage report(message.body);
    attempt_->percent = std::max(attempt_->percent, static_cast<int>(report.json["percent"].integer()));
    attempt_->timeline.take(report);
  }
  if (message.topic == ToApp::job_progress) return;
  if (attempt_->timeline.rounds() > 0) {
    accept();
  } else {
    refuse();
  }
}

void Viewer::accept() {
  const Purpose purpose = attempt_->purpose;
  file_ = std::move(attempt_->file);
  timeline_ = std::move(attempt_->timeline);
  attempt_.reset();
  release_files();
  if (purpose != Purpose::reload) keep_for_reload();
  if (purpose == Purpose::recheck) {
    playback.keep_place();
  } else {
    const int last = timeline_.rounds() - 1;
    playback.begin_at(purpose == Purpose::review   ? last
                      : purpose == Purpose::reload ? std::min(round_before_reload_, last)
                                                   : 0);
    ++readings_;
  }
  if (purpose == Purpose::stray_paste) game_.go_to(Tab::replay);
  if (purpose == Purpose::reload && game_.tab() != Tab::replay) return;
  const history::FileReport& report = timeline_.report();
  std::string words = tr("viewer.opened", file_.name, report.words.counts);
  for (const history::Remark& remark : report.words.checked) append_part(words, remark.text);
  append_part(words, report.guesses);
  game_.announce(std::move(words));
}

void Viewer::refuse() {
  const history::FileReport& report = attempt_->timeline.report();
  if (attempt_->purpose == Purpose::reload) {
    lost_file_ = attempt_->file.name;
    attempt_.reset();
    return;
  }
  if (attempt_->purpose == Purpose::stray_paste) {
    if (report.answers.empty()) {
      game_.announce(tr("viewer.stray-paste"));
      attempt_.reset();
      return;
    }
    game_.go_to(Tab::replay);
  }
  attempt_->has_failed = true;
  ++readings_;
  playback.set_playing(false);
  game_.announce(report.failure);
  // A page's own file is its author's to mend, and not its reader's.
  if (attempt_->purpose == Purpose::source && game_.options().embedded) {
    game_.fail("src", report.failure);
  } else {
    game_.outbox().post(ToHost::event, HostEvent::error, error_json(report.failure));
  }
}

void Viewer::release_files() {
  std::string keys = file_.request.held_as;
  if (attempt_) append_part(keys, attempt_->file.request.held_as);
  game_.outbox().post(ToHost::keep_files, "", std::move(keys));
}

Viewer::Status Viewer::status() const {
  if (timeline_.rounds() > 0) return Status::ready;
  if (!attempt_) return Status::empty;
  return attempt_->has_failed ? Status::failed : Status::loading;
}

std::optional<Error> Viewer::failure() const {
  if (!attempt_ || !attempt_->has_failed) return std::nullopt;
  return Error{attempt_->timeline.report().failure};
}

void Viewer::dismiss_failure() {
  if (!failure()) return;
  attempt_.reset();
  release_files();
}

}  // namespace baccarat
