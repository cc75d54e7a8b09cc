#include "platform/desktop/game_files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <utility>

#include "platform/desktop/files.hpp"
#include "text/strings.hpp"

namespace baccarat {
namespace {

constexpr std::string_view head_magic = "natural-nine-save";
constexpr std::string_view head_version = "1";

}  // namespace

GameLock::GameLock(const std::string& path)
    : file_(open(path.c_str(), O_CREAT | O_RDWR | O_CLOEXEC, 0600)),
      is_busy_(file_ >= 0 && flock(file_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {}

GameLock::GameLock(GameLock&& other) noexcept
    : file_(std::exchange(other.file_, -1)), is_busy_(other.is_busy_) {}

GameLock& GameLock::operator=(GameLock&& other) noexcept {
  std::swap(file_, other.file_);
  std::swap(is_busy_, other.is_busy_);
  return *this;
}

GameLock::~GameLock() {
  if (file_ >= 0) close(file_);
}

GameFiles::GameFiles(const std::string& folder, std::string id)
    : id_(std::move(id)), start_(folder + "/" + id_) {}

std::vector<GameFiles> GameFiles::all_in(const std::string& folder) {
  std::vector<GameFiles> games;
  std::error_code no_folder;
  for (const auto& file : std::filesystem::directory_iterator(folder, no_folder)) {
    GameFiles game(folder, file.path().stem().string());
    if (file.path().extension() == (game.is_set_aside() ? ".bacc" : ".head"))
      games.push_back(std::move(game));
  }
  std::ranges::sort(games, {}, &GameFiles::id);
  return games;
}

bool GameFiles::is_set_aside() const { return id_.starts_with("damaged-"); }

// The last is the one that commits.
std::vector<std::string> GameFiles::paths() const {
  if (is_set_aside()) return {start_ + ".bacc"};
  return {lines_path(0), lines_path(1), start_ + ".head"};
}

bool GameFiles::exists() const { return file_exists(paths().back()); }

std::int64_t GameFiles::saved_at() const {
  struct stat facts {};
  return stat(paths().back().c_str(), &facts) == 0 ? facts.st_mtime : 0;
}

GameLock GameFiles::lock() const { return is_set_aside() ? GameLock() : GameLock(start_ + ".lock"); }

std::optional<StoredGame> GameFiles::read() const {
  const std::string head = read_file(start_ + ".head").value_or("");
  const std::size_t line_end = head.find('\n');
  const auto words = split_words(std::string_view(head).substr(0, line_end));
  if (line_end == std::string::npos || words.size() != 4 || words[0] != head_magic ||
      words[1] != head_version)
    return {};
  const auto generation = parse_int(words[2], 0, 1);
  const auto length = parse_unsigned(words[3]);
  auto lines = generation ? read_file(lines_path(*generation)) : std::nullopt;
  if (!lines || !length || lines->size() < *length) return {};
  lines->resize(*length);
  return StoredGame{*generation, std::move(*lines), head.substr(line_end + 1)};
}

std::string GameFiles::remains() const {
  std::string whole;
  for (const std::string& path : paths()) whole += read_file(path).value_or("");
  return whole;
}

// Replacing the head commits the save: lines beyond the length that it states do not count.
bool GameFiles::write(int generation, std::size_t length, std::string_view lines,
                      std::string_view tail) const {
  const std::string head = std::string(head_magic) + " " + std::string(head_version) + " " +
                           std::to_string(generation) + " " + std::to_string(length + lines.size()) + "\n";
  return write_file_from(lines_path(generation), length, lines) &&
         replace_file(start_ + ".head", head + std::string(tail));
}

void GameFiles::remove_lines(int generation) const { std::remove(lines_path(generation).c_str()); }

void GameFiles::remove() const {
  for (const std::string& path : paths()) std::remove(path.c_str());
}

}  // namespace baccarat
