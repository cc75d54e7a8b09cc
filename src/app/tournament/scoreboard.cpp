#include "app/tournament/scoreboard.hpp"

#include <algorithm>

#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat {

const tournament::Standing& Scoreboard::home() const {
  return *std::ranges::find(rows, home_seat, &tournament::Standing::seat);
}

int Scoreboard::home_place_if(Winner winner) const {
  const int clear_of_play_off = line() - position.places;
  return clear_of_play_off + position.stacks_if(winner).place_of(home_seat);
}

Scoreboard scoreboard_of(const tournament::Heat& heat, const tournament::Wager& laid_out) {
  Scoreboard board{heat.stage(), heat.hand(), heat.is_play_off(), heat.standings()};
  if (heat.is_done()) return board;
  board.position = heat.seen_by(home_seat);
  if (laid_out.stake) board.position.seat(home_seat).wager = laid_out;
  for (tournament::Standing& row : board.rows) {
    if (const Money chips = board.position.seat(row.seat).chips) row.chips = chips;
  }
  return board;
}

Scoreboard scoreboard_after(const tournament::Heat& heat, const tournament::PlayedHand& hand) {
  Scoreboard board{heat.stage(),     hand.number,   hand.is_play_off,
                   heat.standings(), hand.position, hand.winner()};
  const tournament::Stacks after = hand.position.stacks_if(hand.winner());
  for (tournament::Standing& row : board.rows) {
    if (hand.position.seat(row.seat).chips) row.chips = after[row.seat];
  }
  return board;
}

std::string display(tournament::Stage stage) { return tr(key_of("heat.stage.", name(stage))); }
std::string place_text(int place) { return tr(key_of("heat.place.", std::to_string(place))); }
std::string seat_text(int seat) { return seat == home_seat ? tr("seat.you") : tr("seat.number", seat); }

std::string progress_text(const Scoreboard& board) {
  if (board.is_play_off) return tr("heat.in-play-off", display(board.stage));
  return tr("heat.hand", display(board.stage), board.hand, tournament::hands_in_heat);
}

std::string spoken_bet(const tournament::Entrant& entrant) {
  std::string text =
      entrant.wager ? tr("say.stake", display(entrant.wager->stake), display(entrant.wager->on)) : "";
  if (entrant.wager ? entrant.wager->is_secret : entrant.has_bet) append_part(text, tr("heat.hidden"));
  return text;
}

std::string spoken_row(const Scoreboard& board, const tournament::Standing& row) {
  const tournament::Entrant& entrant = board.position.seat(row.seat);
  std::string text = tr("heat.row", place_text(row.place), seat_text(row.seat), display(row.chips));
  if (entrant.chips && row.seat == board.position.button) append_part(text, tr("heat.first"));
  append_part(text, spoken_bet(entrant));
  if (!entrant.wager || board.result) return text;
  for (const Winner winner : tournament::all_results) {
    const Money chips = board.position.stacks_if(winner)[row.seat];
    if (chips != row.chips) append_part(text, tr("heat.row-if", display(winner), display(chips)));
  }
  return text;
}

std::string outlook_text(const Scoreboard& board) {
  const auto place = [&board](Winner winner) { return place_text(board.home_place_if(winner)); };
  return tr("heat.outlook", place(Winner::player), place(Winner::tie), place(Winner::banker));
}

}  // namespace baccarat
