#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "messages/message.hpp"

namespace baccarat {

// The game, preferences and progress, in a folder. Each open window locks a numbered game of its own, so two
// never overwrite each other. docs/architecture.md describes the files.
class Saves {
public:
  explicit Saves(std::string folder);
  ~Saves();
  Saves(const Saves&) = delete;
  Saves& operator=(const Saves&) = delete;

  // Posts what the game must be told before `start`.
  void load(Inbox& to_game);

  // Acts on the topics that are about saving, and ignores the rest.
  void handle(const Outgoing& message, Inbox& to_game);

  // The games that were set aside, oldest first.
  std::vector<std::string> damaged_files() const;

private:
  std::string lines_path(int generation) const;
  std::optional<std::string> read_game();
  bool write_game(std::string_view tail);
  void begin_game();
  void set_aside(Inbox& to_game);
  void report(bool written, Inbox& to_game);

  std::string folder_;
  std::string game_;  // the start of this window's file names
  int lock_ = -1;
  int generation_ = 0;            // which of two files holds the lines; a new game takes the other
  int committed_generation_ = 0;  // the one that the head file names
  std::size_t written_ = 0;
  std::string unwritten_;
  Storage status_ = Storage::ok;
};

}  // namespace baccarat
