#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "odds/odds.hpp"
#include "record/recorder.hpp"
#include "tournament/heat.hpp"

// A heat, a semi-final and a final, dealt at a real table.
namespace baccarat::tournament {

// What a tournament's record has beyond a table's: `#: tournament 1` before its first shuffle, and `#:
// secret` before a secret bet.
inline constexpr int tournament_version = 1;
inline constexpr std::string_view tournament_note = "tournament";
inline constexpr std::string_view secret_note = "secret";

struct PlayedHand {
  int number = 1;  // in its heat
  bool is_play_off = false;
  Position position;  // with every bet
  Chances chances;
  PlayedRound played;

  Winner winner() const { return winner_of(played.round); }
};

// It takes each seat's bet alike, and chooses none. It is a plain value, and shows neither a card that is
// face down nor another's secret bet.
class Tournament {
public:
  // The seed gives each stage its shoe and its first button.
  explicit Tournament(std::uint64_t seed);

  std::uint64_t seed() const { return seed_; }
  const Heat& heat() const { return heat_; }
  bool is_dealing() const { return recorder_.view().dealing; }
  const BySide<HandView>& hands() const { return recorder_.view().hands; }

  // Of the hand that is being bet on, from the cards that have not been seen.
  const Chances& chances() const { return chances_; }

  // Of this heat.
  const std::vector<PlayedHand>& played() const { return played_; }

  // The home seat has come through a heat or a semi-final.
  bool can_go_on() const { return heat_.is_through(home_seat) && heat_.stage() != Stage::final; }

  // A refusal changes nothing.
  std::optional<Error> bet(int seat, const Wager& wager);
  std::optional<Error> deal();
  std::optional<Error> go_on();

  // While dealing: the dealer deals, turns or calls one thing.
  std::vector<Event> next();
  void finish();

  std::string record() const { return lines_ + recorder_.tail() + recorder_.end_line(); }
  const Digest& digest() const { return recorder_.digest(); }

private:
  std::vector<Event> run(const Command& command);
  void note(std::string_view words);
  void begin(Stage stage);
  void shuffle(std::uint64_t shoe);
  void give_fresh_chips();
  void count_shoe();
  void end_hand();

  std::uint64_t seed_;
  Recorder recorder_;
  std::string lines_;
  Heat heat_{Stage::heat, 1};
  Chances chances_;
  std::vector<PlayedHand> played_;
};

}  // namespace baccarat::tournament
