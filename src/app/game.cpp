#include "app/game.hpp"

#include <utility>

#include "json/round_json.hpp"
#include "table/shuffle.hpp"
#include "text/catalogue.hpp"

namespace baccarat {
namespace {

Tab tab_for(Mode mode) {
  switch (mode) {
    case Mode::play: return Tab::play;
    case Mode::odds: return Tab::odds;
    case Mode::replay: return Tab::replay;
    default: return Tab::learn;
  }
}

}  // namespace

Game::Game(std::uint64_t entropy) : entropy_(entropy), play_(outbox_, preferences_, fresh_seed()) {}

bool Game::receive(const Message& message) {
  const auto& [topic, name, body] = message;
  if (topic == "start") return start();
  if (topic == "option") {
    const auto error = set_option(coming_options_, name, body);
    if (error && !coming_fault_) coming_fault_ = {name, error->message};
  } else if (topic == "option-failed") {
    coming_fault_ = {name, body};
  } else if (topic == "stored") {
    if (name == "game") stored_game_ = body;
    if (name == "preferences") stored_preferences_ = body;
  } else if (topic == "system") {
    if (name == "light") system_is_light_ = body == "1";
    if (name == "more-contrast") system_wants_contrast_ = body == "1";
    if (name == "reduced-motion") reduced_motion_ = body == "1";
  } else if (topic == "storage") {
    note_storage(name);
  } else if (topic == "request") {
    answer(message);
  }
  return false;
}

bool Game::start() {
  const Options before = std::exchange(options_, std::exchange(coming_options_, {}));
  const bool first = !std::exchange(started_, true);
  if (first) preferences_ = read_preferences(stored_preferences_, {.sound = !options_.embedded});
  if (options_.theme != before.theme) preferences_.theme = options_.theme.value_or(ThemeChoice::system);
  if (options_.speed != before.speed) preferences_.speed = options_.speed.value_or(Speed::normal);

  const bool had_failed = !std::exchange(failure_, {}).empty();
  const GameOptions& game = options_.game;
  if (const auto fault = std::exchange(coming_fault_, std::nullopt)) {
    fail(fault->attribute, fault->cause);
  } else if (game.mode == Mode::play && !game.cards.empty() && !play_round(game.cards)) {
    fail("cards", tr("option.too-few-cards", game.cards.size()));
  }
  if (!failure_.empty() || (!first && !had_failed && game == before.game)) return false;
  tab_ = tab_for(game.mode);
  open_table(!std::exchange(table_open_, true));
  return true;
}

void Game::open_table(bool first) {
  bool resumed = !first && !options_.embedded;
  if (first && !stored_game_.empty()) {
    resumed = !play_.session().resume_saved(std::exchange(stored_game_, {}));
    if (!resumed) {
      outbox_.post("save-damaged");
      note_storage("damaged-kept");
    }
  }
  // Another mode's cards and seed are not the table's.
  const GameOptions& game = options_.game;
  const GameOptions only_rules{.rules = game.rules, .decks = game.decks};
  play_.open(game.mode == Mode::play ? game : only_rules, !resumed);
}

void Game::note_storage(std::string_view state) {
  keeps_damaged_save_ = keeps_damaged_save_ || state == "damaged-kept";
  if (state == "ok" && notice_ != tr("storage.blocked") && notice_ != tr("storage.full")) return;
  const std::string notice = state == "ok" ? "" : tr(key_of("storage.", state));
  if (!notice.empty() && notice != notice_) announce(notice);
  notice_ = notice;
}

void Game::discard_damaged_save() {
  keeps_damaged_save_ = false;
  notice_.clear();
  outbox_.post("discard-damaged");
}

void Game::answer(const Message& request) {
  const auto refuse = [this](std::string cause) { outbox_.post("reply", "error", std::move(cause)); };
  if (!failure_.empty()) return refuse(failure_);
  if (!table_open_) return refuse(tr("request.not-started"));
  if (request.name == "record") return outbox_.post("reply", "ok", play_.session().record());
  if (request.name != "state" && tab_ != Tab::play && options_.embedded) {
    return refuse(
        tr("request.wrong-mode", request.name, mode_names[static_cast<std::size_t>(options_.game.mode)]));
  }
  if (request.name == "send") {
    const auto command = parse_command(request.body);
    if (!command) return refuse(command.error().message);
    if (const auto refusal = play_.act(*command)) return refuse(describe(*refusal));
  } else if (request.name == "load") {
    if (const auto fault = play_.session().load_record(request.body)) return refuse(fault->message);
    play_.take_up();
  }
  outbox_.post("reply", "ok", state_json());
}

std::string Game::state_json() const {
  JsonWriter json;
  json.begin_object().field("mode", mode_names[static_cast<std::size_t>(options_.game.mode)]);
  write_view_fields(json, play_.view());
  return json.field("call", play_.call()).field("digest", play_.session().digest()).end_object().take();
}

std::vector<Message> Game::take_messages() {
  std::vector<Message> messages = outbox_.take();
  if (!preferences_.sound)
    std::erase_if(messages, [](const Message& message) { return message.topic == "sound"; });
  return messages;
}

void Game::set_preferences(const Preferences& preferences) {
  if (preferences == preferences_) return;
  // A theme or speed that only the address asked for is not this person's choice, so it is not stored.
  const Preferences stored = read_preferences(stored_preferences_);
  Preferences chosen = preferences;
  if (preferences.theme == preferences_.theme) chosen.theme = stored.theme;
  if (preferences.speed == preferences_.speed) chosen.speed = stored.speed;
  preferences_ = preferences;
  stored_preferences_ = to_text(chosen);
  outbox_.post("store", "preferences", stored_preferences_);
}

ThemeChoice Game::theme() const {
  if (preferences_.theme != ThemeChoice::system) return preferences_.theme;
  if (system_wants_contrast_) return ThemeChoice::contrast;
  return system_is_light_ ? ThemeChoice::light : ThemeChoice::dark;
}

void Game::save_record() {
  outbox_.post("download", "natural-nine.bacc", play_.session().record());
  announce(tr("say.record-saved", play_.view().rounds));
}

std::uint64_t Game::fresh_seed() { return entropy_ = Random(entropy_, 1).next(); }

void Game::fail(std::string_view attribute, std::string_view cause) {
  const bool is_inline = attribute == "lesson" && options_.game.source;
  failure_ = is_inline ? tr("option.inline-failure", cause) : tr("option.failure", attribute, cause);
  outbox_.post("event", "error", error_json(failure_, attribute));
}

}  // namespace baccarat
