#include "app/app.hpp"

#include <algorithm>
#include <utility>

#include "app/parts.hpp"
#include "app/place.hpp"
#include "text/language.hpp"

namespace baccarat {

void App::receive(const Incoming& message) {
  if (take_for_first_hand(message)) return;
  if (game.is_whole()) return in_rest([&] { take_for_rest(message); });
  waiting_.push_back(message);
  if (message.topic != ToApp::stored) game.ask_for_rest();
}

// False if it is for the rest of the program.
bool App::take_for_first_hand(const Incoming& message) {
  const auto& [topic, name, body] = message;
  switch (topic) {
    case ToApp::option: game.take_option(name, body); break;
    case ToApp::option_failed: game.take_failed_option(name, body); break;
    case ToApp::stored:
      if (!message.is(Store::preferences)) return false;
      game.take_stored_preferences(body);
      break;
    case ToApp::saved_list: in_play([&] { game.my_games().take_list(message); }); break;
    case ToApp::saved_text:
    case ToApp::saved_unreadable: in_play([&] { game.my_games().take_text(message); }); break;
    case ToApp::go: in_play([&] { go_to_place(*this, message.name); }); break;
    case ToApp::clock:
      game.clock().take(message);
      if (game.is_in(Mode::test) && game.is_whole()) in_rest([this] { exam.follow_clock(); });
      break;
    case ToApp::own_words: game.wording().take_own_words(body); break;
    case ToApp::language:
      if (game.wording().take_language(message) && starts_ > 0) retell();
      break;
    case ToApp::rest: take_rest(message); break;
    case ToApp::start: start(); break;
    case ToApp::system:
      if (const auto setting = declared_as<SystemSetting>(name)) game.note_system(*setting, body == "1");
      break;
    case ToApp::storage:
      if (const auto state = declared_as<Storage>(name)) game.storage_notice().note(*state);
      break;
    // These are about what is drawn, and a window takes them first.
    case ToApp::activate:
    case ToApp::value:
    case ToApp::typed:
    case ToApp::focus_ring:
    case ToApp::key: break;
    default: return false;
  }
  return true;
}

void App::take_for_rest(const Incoming& message) {
  const auto& [topic, name, body] = message;
  switch (topic) {
    case ToApp::stored: take_stored(message); break;
    case ToApp::request:
      if (const auto request = declared_as<HostRequest>(name)) requests_.answer(*request, body);
      break;
    case ToApp::file:
    case ToApp::held_file:
    case ToApp::viewed:
    case ToApp::paste: take_file(message); break;
    case ToApp::held_source: viewer.take_held_source(body); break;
    case ToApp::asset: learn.take_asset(name, body); break;
    case ToApp::asset_failed: learn.take_asset(name, Error{body}); break;
    case ToApp::job_progress:
    case ToApp::job_done:
    case ToApp::job_failed: take_job_report(message); break;
    default: break;
  }
}

void App::take_rest(const Incoming& message) {
  const Rest state = declared_as<Rest>(message.name).value_or(Rest::failed);
  game.note_rest(state, message.body);
  if (state != Rest::failed) add_english(message.body);
  if (state != Rest::arrived) return;
  in_rest([this] {
    // What was stored comes before the start, and all else after it.
    const std::vector<Incoming> waiting = std::exchange(waiting_, {});
    for (const bool is_stored : {true, false}) {
      for (const Incoming& each : waiting) {
        if ((each.topic == ToApp::stored) == is_stored) take_for_rest(each);
      }
      if (is_stored && starts_ > 0) start_rest();
    }
  });
}

std::vector<Outgoing> App::take_messages() {
  if (game.started() && !game.options().embedded) {
    const std::string place = place_of(*this);
    if (std::exchange(posted_place_, place) != place) game.outbox().post(ToHost::place, place);
  }
  return game.take_messages();
}

void App::save_record() {
  if (game.tab() != Tab::score) return game.save_record();
  if (game.is_whole()) in_rest([this] { score.download(score.card()); });
}

void App::start() {
  if (!game.start()) return;
  ++starts_;
  if (!game.is_lone_hand()) in_play([this] { game.open_table(); });
  if (game.is_in(Mode::hand)) learn.start();
  if (game.is_whole()) in_rest([this] { start_rest(); });
}

void App::start_rest() {
  if (game.is_lone_hand()) game.open_table();
  if (game.options().game.mode != Mode::hand) learn.start();
  if (game.is_in(Mode::test)) exam.start();
  score.start();
  odds.start();
  viewer.start();
  trial.start();
}

// Most words are made as they are drawn. These models keep some.
void App::retell() {
  if (!game.is_lone_hand()) in_play([this] { game.play().retell(); });
  learn.retell();
  if (!game.is_whole()) return;
  in_rest([this] {
    score.retell();
    if (game.is_in(Mode::test)) exam.retell();
    viewer.retell();
  });
}

void App::take_stored(const Incoming& message) {
  const auto store = declared_as<Store>(message.name);
  if (!store) return;
  switch (*store) {
    case Store::bookmarks: learn.take_stored_bookmarks(message.body); break;
    case Store::preferences: break;
    case Store::scorecards: score.take_stored(message.body); break;
    case Store::tests: exam.take_stored(message.body); break;
    case Store::progress: learn.take_stored_progress(message.body); break;
  }
}

void App::take_file(const Incoming& message) {
  if (message.topic == ToApp::paste && game.tab() == Tab::score) {
    score.paste(message.body);
    return;
  }
  // An embedded table shows only what its author chose.
  if ((game.options().embedded && !game.is_in(Mode::replay)) || game.is_in(Mode::test)) return;
  if (message.topic == ToApp::held_file) {
    viewer.open_held(message.name, message.body);
  } else if (message.topic == ToApp::viewed) {
    viewer.take_up_again(message.body, parse_int(message.name, 0, history::max_viewer_rounds).value_or(0));
  } else if (message.topic == ToApp::paste) {
    viewer.paste(message.name, message.body);
  } else {
    viewer.open(message.name, message.body);
  }
}

void App::take_job_report(const Incoming& message) {
  const auto kind = declared_as<JobKind>(message.name);
  if (!kind) return;
  switch (*kind) {
    case JobKind::simulation: odds.simulator.take_report(message); break;
    case JobKind::trial: trial.simulator.take_report(message); break;
    case JobKind::history:
      viewer.take_report(message);
      trial.follow_viewer();
      break;
    case JobKind::csv:
    case JobKind::link: viewer.exports.take_report(message); break;
  }
  requests_.resume();
}

void App::advance(double now, float elapsed) {
  game.clock().advance_to(now);
  if (!game.started() || !game.failure().empty()) return;
  switch (game.tab()) {
    case Tab::play:
      in_play([&] {
        game.my_games().advance(elapsed);
        if (game.my_games().dealer_wait() <= 0) game.play().advance(elapsed);
      });
      break;
    case Tab::learn: learn.set_time(now); break;
    case Tab::score: break;
    case Tab::odds:
      if (game.is_whole()) in_rest([this] { odds.follow_table(); });
      break;
    case Tab::replay:
      if (game.is_whole()) in_rest([&] { viewer.playback.advance(elapsed); });
      break;
  }
}

std::optional<double> App::next_move_in() const {
  if (!game.failure().empty()) return std::nullopt;
  if (game.tab() == Tab::play) {
    std::optional<double> seconds;
    in_play([&] { seconds = game.play().next_move_in(); });
    return seconds ? std::optional(std::max<double>(*seconds, game.my_games().dealer_wait())) : std::nullopt;
  }
  if (game.tab() == Tab::replay && viewer.playback.playing()) return viewer.playback.next_move_in();
  return std::nullopt;
}

}  // namespace baccarat
