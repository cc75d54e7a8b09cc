#include "app/replay/replay_mode.hpp"

#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat {
namespace {

std::optional<int> round_in(std::string_view command, int rounds) {
  constexpr std::string_view verb = "round ";
  return command.starts_with(verb) ? parse_int(trim(command.substr(verb.size())), 1, rounds) : std::nullopt;
}

}  // namespace

void ReplayMode::start() {
  viewer.start();
  trial.start();
}

bool ReplayMode::receive(const Incoming& message) {
  if (const auto kind = job_reported_by(message)) return take_report(*kind, message);
  if (message.topic != ToApp::held_source) return take_file(message);
  viewer.take_held_source(message.body);
  return true;
}

bool ReplayMode::take_file(const Incoming& message) {
  // An embedded table shows only what its author chose, and a class test only itself.
  const bool is_other_embedded = game_.options().embedded && !game_.is_in(Mode::replay);
  if (is_other_embedded || game_.is_in(Mode::test)) return false;
  const auto& [topic, name, body] = message;
  switch (topic) {
    case ToApp::file: viewer.open(name, body); break;
    case ToApp::held_file: viewer.open_held(name, body); break;
    case ToApp::paste: viewer.paste(name, body); break;
    case ToApp::viewed:
      viewer.take_up_again(body, parse_int(name, 0, history::max_viewer_rounds).value_or(0));
      break;
    default: return false;
  }
  return true;
}

bool ReplayMode::take_report(JobKind kind, const Incoming& message) {
  switch (kind) {
    case JobKind::history:
      viewer.take_report(message);
      trial.follow_viewer();
      break;
    case JobKind::trial: trial.simulator.take_report(message); break;
    case JobKind::csv:
    case JobKind::link: viewer.exports.take_report(message); break;
    default: return false;
  }
  return true;
}

std::optional<double> ReplayMode::next_move_in() const {
  if (!viewer.playback.playing()) return std::nullopt;
  return viewer.playback.next_move_in();
}

void ReplayMode::return_to(std::string_view item) {
  if (item.empty()) {
    trial.close();
  } else if (viewer.status() == Viewer::Status::ready) {
    trial.open();
  }
}

std::optional<Error> ReplayMode::send(std::string_view text) {
  const int rounds = viewer.timeline().rounds();
  const Error refusal{tr("viewer.commands", cited(text), rounds)};
  if (viewer.status() != Viewer::Status::ready) return refusal;
  const std::string command = lower_case(trim(text));
  if (const auto round = round_in(command, rounds)) {
    viewer.playback.go_to(*round - 1);
  } else if (command == "next" || command == "back") {
    viewer.playback.step_card(command == "next" ? 1 : -1);
  } else if (command == "play" || command == "pause") {
    viewer.playback.set_playing(command == "play");
  } else {
    return refusal;
  }
  return std::nullopt;
}

std::optional<Error> ReplayMode::load(std::string_view text) {
  viewer.open("", std::string(text));
  return std::nullopt;
}

Outgoing ReplayMode::record_reply() const {
  const ViewedFile& file = viewer.file();
  if (!file.request.held_as.empty()) return {ToHost::reply, Reply::file, file.request.held_as};
  return {ToHost::reply, Reply::ok, file.bytes ? *file.bytes : ""};
}

void ReplayMode::write_state(JsonWriter& json) const {
  static constexpr std::array<std::string_view, 4> statuses{"empty", "loading", "ready", "failed"};
  json.field("status", statuses[static_cast<std::size_t>(viewer.status())]);
  if (viewer.status() != Viewer::Status::ready) return;
  const history::Timeline& timeline = viewer.timeline();
  const Moment& moment = viewer.playback.moment();
  json.field("rounds", timeline.rounds()).field("problems", timeline.problems());
  json.field("digest", timeline.report().digest);
  json.field("round", moment.index + 1).field("cards_shown", moment.cards);
  json.field("playing", viewer.playback.playing()).field("call", moment.call);
}

}  // namespace baccarat
