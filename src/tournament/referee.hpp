#pragma once

#include <optional>
#include <string_view>

#include "tournament/tournament.hpp"

// Holding a record to the rules of a tournament.
namespace baccarat::tournament {

// Follows a record as it is replayed, and plays its bets again in a tournament of its own. It has nothing to
// say of a record that is no tournament's, nor after its first objection.
class Referee {
public:
  // Without its "#".
  std::optional<Error> take_comment(std::string_view text);

  // With the table as the command left it.
  std::optional<Error> take_command(const Command& command, const Table& table);

  // Nothing after an objection.
  const std::optional<Tournament>& tournament() const { return tournament_; }

private:
  std::optional<Error> follow(const Command& command, const View& view);

  bool awaits_seed_ = false;
  bool is_secret_next_ = false;
  std::optional<Tournament> tournament_;
};

// The tournament as it stood when that record was written, or the first thing that is wrong with the record.
Parsed<Tournament> read_tournament(std::string_view record);

}  // namespace baccarat::tournament
