#include "platform/desktop/saves.hpp"

#include <cerrno>
#include <ctime>
#include <utility>

#include "json/json_writer.hpp"
#include "platform/desktop/files.hpp"
#include "text/strings.hpp"

namespace baccarat {
namespace {

long utc_offset_minutes(std::time_t moment) {
  std::tm local{};
  return localtime_r(&moment, &local) != nullptr ? local.tm_gmtoff / 60 : 0;
}

}  // namespace

Incoming time_now() {
  const std::time_t now = std::time(nullptr);
  return {ToApp::clock, std::to_string(utc_offset_minutes(now)), std::to_string(std::int64_t{now} * 1000)};
}

Saves::Saves(std::string folder) : folder_(std::move(folder)) {}

void Saves::load(Inbox& to_game) {
  for (const std::string_view spelling : spellings<Store>) {
    const std::string store(spelling);
    const auto text = read_file(folder_ + "/" + store + ".txt");
    if (!text || known_stores_[store] == *text) continue;
    const std::string base = std::exchange(known_stores_[store], *text);
    if (const auto unsaved = due_stores_.extract(store)) {
      JsonWriter json;
      json.begin_object().field("base", base).field("mine", unsaved.mapped()).field("theirs", *text);
      to_game.post(ToApp::stored_apart, store, json.end_object().take());
    } else {
      to_game.post(ToApp::stored, store, *text);
    }
  }
  post_list(to_game);
}

void Saves::handle(const Outgoing& message, Inbox& to_game) {
  switch (message.topic) {
    case ToHost::store: due_stores_[message.name] = message.body; break;
    case ToHost::save_reset:
      current_.generation = 1 - current_.committed_generation;
      current_.written = 0;
      current_.unwritten.clear();
      [[fallthrough]];
    case ToHost::save:
      current_.unwritten += message.body;
      current_.tail = message.name;
      current_.is_due = true;
      break;
    case ToHost::read_saved: return read(message.name, to_game);
    case ToHost::use_saved: use(message.body, to_game); break;
    case ToHost::mark_damaged: set_aside(message.name); break;
    case ToHost::delete_saved: remove(message.name); break;
    default: break;
  }
  const bool had_files = current_.files.has_value();
  write_what_is_due(to_game);
  const bool is_routine = message.topic == ToHost::store || message.topic == ToHost::save;
  if (!is_routine || had_files != current_.files.has_value()) post_list(to_game);
}

void Saves::post_list(Inbox& to_game) const {
  JsonWriter json;
  json.begin_array();
  for (const GameFiles& game : GameFiles::all_in(folder_)) {
    if (printable(game.id()) != game.id()) continue;  // not a file of ours
    const std::int64_t seconds = game.saved_at();
    json.begin_object().field("id", game.id()).field("kind", name(SavedKind::game));
    json.field("saved_at", seconds * 1000).field("utc_offset", utc_offset_minutes(seconds));
    json.field("fits", true).field("current", is_current(game.id()));
    json.field("busy", !is_current(game.id()) && game.lock().is_busy());
    json.field("damaged", game.is_set_aside()).end_object();
  }
  to_game.post(ToApp::saved_list, Storage::ok, json.end_array().take());
}

void Saves::read(const std::string& id, Inbox& to_game) {
  const GameFiles game(folder_, id);
  if (auto stored = game.read()) {
    last_read_ = std::move(*stored);
    to_game.post(ToApp::saved_text, id, last_read_.lines + last_read_.tail);
  } else {
    post_list(to_game);  // it may only have been deleted
    to_game.post(ToApp::saved_unreadable, id, game.remains());
  }
}

void Saves::use(const std::string& id, Inbox& to_game) {
  current_ = {};
  if (id.empty()) return;
  StoredGame stored = std::exchange(last_read_, {});
  const GameFiles game(folder_, id);
  GameLock lock = game.lock();
  if (lock.is_busy() || game.read() != stored) {
    current_.unwritten = std::move(stored.lines);
    to_game.post(ToApp::storage, Storage::parted);
    return;
  }
  current_ = {game, std::move(lock), stored.generation, stored.generation, stored.lines.size()};
}

// With nowhere to keep a copy, the damaged files stay as they are.
void Saves::set_aside(const std::string& id) {
  const GameFiles game(folder_, id);
  const GameLock lock = game.lock();
  if (lock.is_busy() || game.is_set_aside() || !game.exists()) return;
  std::string path;
  for (int number = 1; path.empty() || file_exists(path); ++number)
    path = folder_ + "/damaged-" + std::to_string(number) + ".bacc";
  if (replace_file(path, game.remains())) game.remove();
}

void Saves::remove(const std::string& id) {
  const GameFiles game(folder_, id);
  const GameLock lock = game.lock();
  if (!lock.is_busy()) game.remove();
}

void Saves::claim_new_files() {
  for (int number = 1; !current_.files; ++number) {
    const GameFiles game(folder_, "game-" + std::to_string(number));
    GameLock lock = game.lock();
    if (lock.is_busy() || game.exists()) continue;
    current_.files = game;
    current_.lock = std::move(lock);
  }
}

bool Saves::write_game() {
  claim_new_files();
  if (!current_.files->write(current_.generation, current_.written, current_.unwritten, current_.tail))
    return false;
  current_.written += std::exchange(current_.unwritten, {}).size();
  if (std::exchange(current_.committed_generation, current_.generation) != current_.generation)
    current_.files->remove_lines(1 - current_.generation);
  return true;
}

// What fails stays due, so it is made good as soon as there is room.
void Saves::write_what_is_due(Inbox& to_game) {
  Storage status = Storage::ok;
  const auto succeeded = [&status](bool written) {
    if (!written) status = errno == ENOSPC || errno == EDQUOT ? Storage::full : Storage::blocked;
    return written;
  };
  if (current_.is_due) current_.is_due = !succeeded(write_game());
  std::erase_if(due_stores_, [&](const auto& store) {
    const bool written = succeeded(replace_file(folder_ + "/" + store.first + ".txt", store.second));
    if (written) known_stores_[store.first] = store.second;
    return written;
  });
  if (std::exchange(status_, status) != status) to_game.post(ToApp::storage, status);
}

}  // namespace baccarat
