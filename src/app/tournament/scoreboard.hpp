#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tournament/tournament.hpp"

// A tournament's standings as the home seat sees them, and their words.
namespace baccarat {

struct Scoreboard {
  tournament::Stage stage = tournament::Stage::heat;
  int hand = 1;
  bool is_play_off = false;
  std::vector<tournament::Standing>
      rows;                       // the leader first, with a play-off's chips for those who are in it
  tournament::Position position;  // no seat has chips in it once the heat is done
  std::optional<Winner> result;   // the bets have been settled on it, and `rows` are from afterwards

  int line() const { return places_in(stage); }
  const tournament::Standing& home() const;

  // By the bets in view.
  int home_place_if(Winner winner) const;
};

// Counts what the home seat has laid out as its bet.
Scoreboard scoreboard_of(const tournament::Heat& heat, const tournament::Wager& laid_out = {});

// `heat` must have just settled that hand.
Scoreboard scoreboard_after(const tournament::Heat& heat, const tournament::PlayedHand& hand);

std::string display(tournament::Stage stage);

// "2nd"
std::string place_text(int place);

// "You" or "Seat 2"
std::string seat_text(int seat);

// "Heat · hand 17 of 18"
std::string progress_text(const Scoreboard& board);

// "500 on Banker.", "A secret bet." or nothing.
std::string spoken_bet(const tournament::Entrant& entrant);
std::string spoken_row(const Scoreboard& board, const tournament::Standing& row);

// Where the home seat would stand on each result.
std::string outlook_text(const Scoreboard& board);

}  // namespace baccarat
