#include "app/game.hpp"

#include <utility>

#include "json/round_json.hpp"
#include "table/shuffle.hpp"
#include "text/catalogue.hpp"
#include "text/language.hpp"

namespace baccarat {

Game::Game(std::uint64_t entropy) : entropy_(entropy), play_(outbox_, preferences_.current(), fresh_seed()) {}

bool Game::start() {
  const std::optional<OptionFault> fault = next_options_.check();
  const Options before = std::exchange(options_, std::exchange(next_options_, {}).options);
  const bool is_first = preferences_.follow(options_, before);
  if (is_first && !options_.has_language) ask_for_language();

  failure_.clear();
  if (fault) show_failure(fault->attribute, fault->cause);
  // Options that were refused never ran, so putting them right finds the game as it was.
  if (fault || running_ == options_.game) return false;
  running_ = options_.game;
  started_ = true;
  tab_ = info_of(mode()).tab;
  has_left_mode_ = false;
  opened_.reset();
  confirmer_.answer(false);
  return true;
}

void Game::open_mode(Mode wanted) {
  tab_ = info_of(wanted).tab;
  if (wanted == mode()) return return_to_mode();
  opened_ = wanted;
}

void Game::leave_mode() {
  if (front() == opened_) return opened_.reset();
  has_left_mode_ = true;
}

Mode Game::front() const {
  if (opened_ && info_of(*opened_).tab == tab_) return *opened_;
  const ModeInfo& info = info_of(mode());
  const bool is_on_show = info.shown == Shown::alone || (info.tab == tab_ && !has_left_mode_);
  return is_on_show ? mode() : usual_modes[static_cast<std::size_t>(tab_)];
}

void Game::take_stored_preferences(std::string text) {
  const std::optional<int> language = preferences().language;
  preferences_.take_stored(std::move(text), options_);
  if (preferences().language != language && !options_.has_language) ask_for_language();
}

void Game::open_new_table(const std::optional<Settings>& chosen) {
  // Another mode's cards and seed are not the table's.
  const GameOptions& game = options_.game;
  const GameOptions only_rules{
      .rules = game.rules, .decks = game.decks, .pays = game.pays, .own_bets = game.own_bets};
  play_.open(game.mode == Mode::play ? game : only_rules, chosen);
}

std::string Game::notice() const {
  if (!started_ || (options_.embedded && info_of(mode()).stores == Stores::no)) return "";
  return storage_notice_.text(tab_ == Tab::learn || tab_ == Tab::score);
}

std::vector<Outgoing> Game::take_messages() {
  if (std::string text = notice(); text != announced_notice_) {
    if (!text.empty()) announce(text);
    announced_notice_ = std::move(text);
  }
  std::vector<Outgoing> messages = outbox_.take();
  if (!preferences().sound)
    std::erase_if(messages, [](const Outgoing& message) { return message.topic == ToHost::sound; });
  return messages;
}

void Game::choose_language(int language) {
  Preferences chosen = preferences();
  chosen.language = language;
  set_preferences(chosen);
  ask_for_language();
}

void Game::ask_for_language() {
  if (preferences().language && preferences().language != wording_.language() && !options_.embedded)
    outbox_.post(ToHost::language, std::string(languages.at(*preferences().language).tag));
}

ThemeChoice Game::theme() const {
  if (preferences().theme != ThemeChoice::system) return preferences().theme;
  if (system_.wants_contrast) return ThemeChoice::contrast;
  return system_.is_light ? ThemeChoice::light : ThemeChoice::dark;
}

void Game::save_record(const Session& session) {
  outbox_.post(ToHost::download, "natural-nine.bacc", session.record());
  announce(tr("say.record-saved", session.view().rounds));
}

std::uint64_t Game::fresh_seed() { return entropy_ = Random(entropy_, 1).next(); }

void Game::fail(std::string_view attribute, std::string_view cause) {
  running_.reset();
  show_failure(attribute, cause);
}

void Game::show_failure(std::string_view attribute, std::string_view cause) {
  const bool is_inline = attribute == "lesson" && options_.game.source;
  failure_ = is_inline ? tr("option.inline-failure", cause) : tr("option.failure", attribute, cause);
  outbox_.post(ToHost::event, HostEvent::error, error_json(failure_, attribute));
}

void Game::toggle_sound() {
  Preferences changed = preferences();
  changed.sound = !changed.sound;
  set_preferences(changed);
}

}  // namespace baccarat
