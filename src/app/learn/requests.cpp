#include "app/learn/requests.hpp"

#include "json/round_json.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat {
namespace {

std::string state_json(const Learn& learn, Mode mode) {
  JsonWriter json;
  json.begin_object().field("mode", mode_names[static_cast<std::size_t>(mode)]);
  if (const auto& activity = learn.activity()) {
    const Walk& walk = activity->walk();
    activity->write_progress(json);
    json.field("text", walk.text()).field("detail", walk.detail()).key("choices").begin_array();
    for (const Choice& choice : walk.step().choices) json.value(choice.label);
    json.end_array();
    for (const Side side : both_sides) write_hand_view(json.key(name(side)), walk.scene().hands()[side]);
  }
  return json.end_object().take();
}

// The cause, if it is refused.
std::string send(Learn& learn, std::string_view text) {
  const auto& activity = learn.activity();
  const std::string command = lower_case(trim(text));
  if (!activity) return tr("learn.nothing-open");
  if (command == "restart") {
    learn.restart();
    return {};
  }
  if (command == "next" && activity->can_go_on()) {
    learn.next();
    return {};
  }
  if (command == "back" && activity->can_go_back()) {
    learn.back();
    return {};
  }
  if (command == "next" && !activity->done()) return tr("learn.answer-first");
  for (int index = 0; const Choice& choice : activity->walk().step().choices) {
    if (!activity->done() && command == "choose " + lower_case(choice.label)) {
      learn.choose(index);
      return {};
    }
    ++index;
  }
  return tr("learn.bad-command", cited(text));
}

}  // namespace

bool answer_request(Learn& learn, Game& game, const Message& message) {
  const Mode mode = game.options().game.mode;
  const bool is_ours = mode == Mode::hand || mode == Mode::lesson || mode == Mode::drill;
  if (message.topic != "request" || !is_ours || !game.failure().empty()) return false;
  std::string refusal;
  if (message.name == "send") {
    refusal = send(learn, message.body);
  } else if (message.name == "load" && mode == Mode::lesson) {
    refusal = learn.open_text(message.body);
  } else if (message.name != "state") {
    return false;
  }
  game.outbox().post("reply", refusal.empty() ? "ok" : "error",
                     refusal.empty() ? state_json(learn, mode) : refusal);
  return true;
}

}  // namespace baccarat
