#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The files of the saved games in a folder. docs/record-format.md describes them.
namespace baccarat {

// Keeps other windows from one game for as long as it lives.
class GameLock {
public:
  GameLock() = default;
  explicit GameLock(const std::string& path);
  GameLock(GameLock&& other) noexcept;
  GameLock& operator=(GameLock&& other) noexcept;
  ~GameLock();

  // A folder that takes no lock file is not busy: the write that follows says what is wrong with it.
  bool is_busy() const { return is_busy_; }

private:
  int file_ = -1;
  bool is_busy_ = false;
};

struct StoredGame {
  int generation = 0;  // which of two files holds the lines; a game that replaces it takes the other
  std::string lines;
  std::string tail;

  bool operator==(const StoredGame&) const = default;
};

// `game-N`, or `damaged-N` for one that has been set aside.
class GameFiles {
public:
  GameFiles(const std::string& folder, std::string id);

  static std::vector<GameFiles> all_in(const std::string& folder);

  const std::string& id() const { return id_; }
  bool is_set_aside() const;
  bool exists() const;

  // In seconds since 1970.
  std::int64_t saved_at() const;

  GameLock lock() const;
  std::optional<StoredGame> read() const;

  // All the bytes of a game that cannot be read.
  std::string remains() const;

  // Adds `lines` after the first `length` bytes, and commits. After a failure, errno says why.
  bool write(int generation, std::size_t length, std::string_view lines, std::string_view tail) const;
  void remove_lines(int generation) const;
  void remove() const;

private:
  std::vector<std::string> paths() const;
  std::string lines_path(int generation) const { return start_ + (generation == 0 ? ".a" : ".b"); }

  std::string id_;
  std::string start_;  // of every path
};

}  // namespace baccarat
