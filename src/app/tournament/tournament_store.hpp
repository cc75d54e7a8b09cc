#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tournament/heat.hpp"

// The stored text of a person's tournaments, which docs/record-format.md specifies.
namespace baccarat {

struct HeatResult {
  tournament::Stage stage = tournament::Stage::heat;
  int place = 1;
  Money chips;

  bool operator==(const HeatResult&) const = default;
};

struct SavedTournament {
  std::string record;
  tournament::Wager laid_out;  // for the coming bet

  bool operator==(const SavedTournament&) const = default;
};

// A game's key is the seed of the challenge that it answers, or `own`. Lines that mean nothing are kept.
class TournamentStore {
public:
  static constexpr std::string_view own_key = "own";

  void read(std::string_view text);

  // Nothing if what was read is of another version, and must be left alone.
  std::optional<std::string> text() const;

  std::optional<SavedTournament> game(std::string_view key) const;

  // Makes room by dropping the challenge that has waited longest.
  void keep(std::string_view key, const SavedTournament& game);

  // Keeps a game that does not replay out of the way of the next.
  void set_aside(std::string_view key);

  std::optional<HeatResult> best() const;
  void note(const HeatResult& result);

private:
  std::string_view rest_of_line(std::string_view start) const;
  void put_last(const std::string& start, std::string_view rest);

  std::vector<std::string> lines_;
  bool is_foreign_ = false;
};

}  // namespace baccarat
