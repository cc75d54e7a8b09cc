#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "import/logged_round.hpp"

// What a NotedRound cannot hold of a logged round, in the form that exports write and the readers take back.
namespace baccarat::history {

// The cells that were not read, as the file had them. Each is empty if it was read.
struct UnreadCells {
  BySide<std::string> cards;
  BySide<std::string> total;
  std::string winner;
};
UnreadCells unread_cells(const LoggedRound& round);

// What the file calls each of the round's bets: our name for it, or else its own.
std::vector<std::string> names_of_bets(const LoggedRound& round);
std::string_view name(Fate fate);

// A cell of the role `bets`.
std::string bets_text(const LoggedRound& round);

// The lines "#: ROLE TEXT" that go above a noted round. To a reader that does not know them they are
// comments.
std::string record_notes(const LoggedRound& round);

class RecordNotes {
public:
  static constexpr std::size_t roles = 12;

  // Passes over a comment that is no note.
  void take(std::string_view comment);
  void add_to(LoggedRound& round) const;

private:
  std::array<std::string, roles> cells_;
};

}  // namespace baccarat::history
