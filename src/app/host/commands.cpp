#include "app/host/commands.hpp"

#include "app/learn/learn.hpp"
#include "app/replay/viewer.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat {
namespace {

std::optional<int> choice_in(std::string_view command, const Activity& activity) {
  for (int index = 0; const Choice& choice : activity.walk().step().choices) {
    if (!activity.done() && command == "choose " + lower_case(choice.value)) return index;
    ++index;
  }
  return std::nullopt;
}

std::optional<int> round_in(std::string_view command, int rounds) {
  constexpr std::string_view verb = "round ";
  return command.starts_with(verb) ? parse_int(trim(command.substr(verb.size())), 1, rounds) : std::nullopt;
}

}  // namespace

std::optional<Error> obey(Play& play, std::string_view text) {
  const auto command = parse_command(text);
  if (!command) return command.error();
  if (const auto refusal = play.act(*command)) return Error{describe(*refusal)};
  return std::nullopt;
}

std::optional<Error> obey(Learn& learn, std::string_view text) {
  const auto& activity = learn.activity();
  if (!activity) return Error{tr("learn.nothing-open")};
  const std::string command = lower_case(trim(text));
  if (command == "restart") {
    learn.restart();
  } else if (command == "next" && activity->can_go_on()) {
    learn.next();
  } else if (command == "next" && !activity->done()) {
    return Error{tr("learn.answer-first")};
  } else if (command == "back" && activity->can_go_back()) {
    learn.back();
  } else if (const auto index = choice_in(command, *activity)) {
    learn.choose(*index);
  } else {
    return Error{tr("learn.bad-command", cited(text))};
  }
  return std::nullopt;
}

std::optional<Error> obey(Viewer& viewer, std::string_view text) {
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

}  // namespace baccarat
