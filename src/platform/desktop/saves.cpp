#include "platform/desktop/saves.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>

#include "platform/desktop/files.hpp"
#include "text/strings.hpp"

namespace baccarat {
namespace {

constexpr std::string_view head_magic = "natural-nine-save";
constexpr std::string_view head_version = "1";

std::string damaged_path(const std::string& folder, std::size_t number) {
  return folder + "/damaged-" + std::to_string(number) + ".bacc";
}

}  // namespace

Saves::Saves(std::string folder) : folder_(std::move(folder)) {
  for (int number = 1;; ++number) {
    game_ = folder_ + "/game-" + std::to_string(number);
    lock_ = open((game_ + ".lock").c_str(), O_CREAT | O_RDWR | O_CLOEXEC, 0600);
    if (lock_ < 0 || flock(lock_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) return;
    close(lock_);
  }
}

Saves::~Saves() {
  if (lock_ >= 0) close(lock_);
}

void Saves::load(Inbox& to_game) {
  for (const Store store : {Store::preferences, Store::progress}) {
    if (auto text = read_file(folder_ + "/" + std::string(name(store)) + ".txt"))
      to_game.post(ToApp::stored, store, std::move(*text));
  }
  if (auto text = read_game()) {
    to_game.post(ToApp::stored, Store::game, std::move(*text));
  } else if (file_exists(game_ + ".head")) {
    set_aside(to_game);
    return;
  }
  if (!damaged_files().empty()) to_game.post(ToApp::storage, Storage::damaged_kept);
}

void Saves::handle(const Outgoing& message, Inbox& to_game) {
  if (message.topic == ToHost::store) {
    report(replace_file(folder_ + "/" + message.name + ".txt", message.body), to_game);
  } else if (message.topic == ToHost::save || message.topic == ToHost::save_reset) {
    if (message.topic == ToHost::save_reset) begin_game();
    unwritten_ += message.body;
    report(write_game(message.name), to_game);
  } else if (message.topic == ToHost::save_damaged) {
    set_aside(to_game);
  } else if (message.topic == ToHost::discard_damaged) {
    for (const std::string& path : damaged_files()) std::remove(path.c_str());
  }
}

std::vector<std::string> Saves::damaged_files() const {
  std::vector<std::string> paths;
  while (file_exists(damaged_path(folder_, paths.size() + 1)))
    paths.push_back(damaged_path(folder_, paths.size() + 1));
  return paths;
}

std::string Saves::lines_path(int generation) const { return game_ + (generation == 0 ? ".a" : ".b"); }

std::optional<std::string> Saves::read_game() {
  const std::string head = read_file(game_ + ".head").value_or("");
  const std::size_t line_end = head.find('\n');
  const auto words = split_words(std::string_view(head).substr(0, line_end));
  if (line_end == std::string::npos || words.size() != 4 || words[0] != head_magic ||
      words[1] != head_version) {
    return {};
  }
  const auto generation = parse_int(words[2], 0, 1);
  const auto length = parse_unsigned(words[3]);
  auto lines = generation ? read_file(lines_path(*generation)) : std::nullopt;
  if (!lines || !length || lines->size() < *length) return {};
  generation_ = committed_generation_ = *generation;
  written_ = *length;
  lines->resize(written_);
  return *lines + head.substr(line_end + 1);
}

// Replacing the head commits the save: lines beyond the length that it states do not count.
bool Saves::write_game(std::string_view tail) {
  if (!write_file_from(lines_path(generation_), written_, unwritten_)) return false;
  written_ += std::exchange(unwritten_, {}).size();
  const std::string head = std::string(head_magic) + " " + std::string(head_version) + " " +
                           std::to_string(generation_) + " " + std::to_string(written_) + "\n";
  if (!replace_file(game_ + ".head", head + std::string(tail))) return false;
  if (committed_generation_ != generation_) std::remove(lines_path(committed_generation_).c_str());
  committed_generation_ = generation_;
  return true;
}

void Saves::begin_game() {
  generation_ = 1 - committed_generation_;
  written_ = 0;
  unwritten_.clear();
}

void Saves::set_aside(Inbox& to_game) {
  const std::string parts[] = {lines_path(0), lines_path(1), game_ + ".head"};
  std::string whole;
  for (const std::string& part : parts) whole += read_file(part).value_or("");
  if (replace_file(damaged_path(folder_, damaged_files().size() + 1), whole)) {
    for (const std::string& part : parts) std::remove(part.c_str());
    to_game.post(ToApp::storage, Storage::damaged_kept);
  } else {
    // With nowhere to keep a copy, the damaged files must stay as they are.
    game_ += "-spare";
  }
  begin_game();
}

void Saves::report(bool written, Inbox& to_game) {
  const Storage failure = errno == ENOSPC || errno == EDQUOT ? Storage::full : Storage::blocked;
  const Storage status = written && unwritten_.empty() ? Storage::ok : failure;
  if (status_ == status) return;
  status_ = status;
  to_game.post(ToApp::storage, status);
}

}  // namespace baccarat
