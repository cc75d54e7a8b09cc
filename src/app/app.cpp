#include "app/app.hpp"

#include <cassert>
#include <utility>

#include "app/saves/merged_store.hpp"
#include "json/json_value.hpp"
#include "text/language.hpp"
#include "text/strings.hpp"

namespace baccarat {
namespace {

constexpr auto start_model = [](auto& model) { model.start(); };

bool is_from_storage(const Incoming& message) {
  return message.topic == ToApp::stored || message.topic == ToApp::tab_note;
}

}  // namespace

void App::receive(const Incoming& message) {
  const auto& [topic, name, body] = message;
  switch (topic) {
    case ToApp::option: game.next_options().take(name, body); break;
    case ToApp::option_failed: game.next_options().refuse(name, body); break;
    case ToApp::start: start(); break;
    case ToApp::stored: take_stored(message); break;
    case ToApp::stored_apart: join_stores(message); break;
    case ToApp::go: go_to(name); break;
    case ToApp::clock:
      game.clock().take(message);
      offer(message);
      break;
    case ToApp::own_words: game.wording().take_own_words(body); break;
    case ToApp::language:
      if (game.wording().take_language(message) && starts_ > 0)
        models.with_each([](auto& model) { model.follow_language(); });
      break;
    case ToApp::rest: take_rest(message); break;
    case ToApp::system:
      if (const auto setting = declared_as<SystemSetting>(name)) game.system().note(*setting, body == "1");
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
    default: offer_or_keep(message);
  }
}

void App::start() {
  if (!game.start()) return;
  ++starts_;
  models.with_each(start_model);
}

// False if it may be for something that has not arrived.
bool App::offer(const Incoming& message) {
  if (message.topic == ToApp::request) {
    const auto request = declared_as<HostRequest>(message.name);
    return !request ||
           requests_.enter([&](Requests& requests) { requests.answer(models, *request, message.body); });
  }
  bool is_taken = false;
  const auto ask = [&](auto& model) { is_taken = is_taken || model.receive(message); };
  models.with(game.front(), ask);
  const bool has_asked_all = models.with_each(ask);
  requests_.enter([this](Requests& requests) { requests.resume(models); });
  return is_taken || has_asked_all;
}

void App::join_stores(const Incoming& message) {
  const auto store = declared_as<Store>(message.name);
  if (!store) return;
  const JsonValue texts = JsonValue::parse(message.body).value_or(JsonValue());
  const std::string theirs(texts["theirs"].text());
  std::optional<std::string> merged;
  // Any gate will do to keep this rare work out of the first download.
  const auto merge = [&](Requests&) {
    merged = merged_store(*store, texts["base"].text(), texts["mine"].text(), theirs);
  };
  if (!requests_.enter(merge)) {
    kept_.push_back(message);
    return game.second_download().ask();
  }
  if (merged) game.outbox().post(ToHost::store, *store, *merged);
  take_stored({ToApp::stored, *store, merged.value_or(theirs)});
}

void App::take_stored(const Incoming& message) {
  if (message.is(Store::preferences)) {
    game.take_stored_preferences(message.body);
  } else {
    offer_or_keep(message);
  }
}

void App::offer_or_keep(const Incoming& message) {
  if (offer(message)) return;
  kept_.push_back(message);
  // Nobody is waiting on what was stored.
  if (!is_from_storage(message)) game.second_download().ask();
}

void App::take_rest(const Incoming& message) {
  const Rest state = declared_as<Rest>(message.name).value_or(Rest::failed);
  game.second_download().note(state, message.body);
  if (state != Rest::arrived) return;
  add_english(message.body);
  // The late models meet things in the order that the others did: what was stored, the start, and all else.
  const std::vector<Incoming> kept = std::exchange(kept_, {});
  for (const Incoming& each : kept) {
    if (is_from_storage(each)) offer_or_keep(each);
  }
  if (starts_ > 0)
    models.with_each(start_model, [](const ModeInfo& row) { return row.download == Download::second; });
  for (const Incoming& each : kept) {
    if (!is_from_storage(each)) receive(each);
  }
  assert(kept_.empty());
}

std::vector<Outgoing> App::take_messages() {
  if (game.started() && !game.options().embedded) {
    const std::string now = place();
    if (std::exchange(posted_place_, now) != now) game.outbox().post(ToHost::place, now);
  }
  return game.take_messages();
}

std::string App::place() {
  std::string item;
  models.with(game.front(), [&](const auto& model) { item = model.open_item(); });
  const std::string tab(tab_names[static_cast<std::size_t>(game.tab())]);
  return item.empty() ? tab : tab + "/" + item;
}

void App::go_to(std::string_view wanted) {
  const auto parts = split(wanted, '/');
  const auto tab = parts.empty() ? std::nullopt : index_of(parts[0], tab_names);
  if (!tab || game.options().embedded || wanted == place()) return;
  game.go_to(static_cast<Tab>(*tab));
  const std::string_view item = parts.size() > 1 ? parts[1] : "";
  models.with_each([item](auto& model) { model.return_to(item); },
                   [this](const ModeInfo& row) { return row.tab == game.tab(); });
}

void App::advance(double now, float elapsed) {
  game.clock().advance_to(now);
  if (game.started() && game.failure().empty())
    models.with(game.front(), [&](auto& model) { model.advance(now, elapsed); });
}

std::optional<double> App::next_move_in() {
  std::optional<double> seconds;
  if (game.failure().empty())
    models.with(game.front(), [&](const auto& model) { seconds = model.next_move_in(); });
  return seconds;
}

}  // namespace baccarat
