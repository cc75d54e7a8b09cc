#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "roads/roads.hpp"
#include "table/view.hpp"
#include "tutor/explain.hpp"

// What is on the felt at one step of a lesson.
namespace baccarat {

inline constexpr int opening_cards = 4;

// What is shown beside the cards.
enum class Exhibit : std::uint8_t { nothing, bets, chart, costs, road };

// What a step draws the eye to.
struct Pointer {
  std::optional<Side> hand;
  std::optional<Bet> bet;
  std::optional<int> chart_row;
  std::optional<int> result;  // its mark on the road, from 0
  std::optional<int> laid_bet;

  bool operator==(const Pointer&) const = default;
};

// One seat's bet, on a layout that is being settled.
struct LaidBet {
  int seat = 1;
  Bet bet = Bet::player;
  Money stake;
  Money payment;
  bool is_taken = false;

  bool operator==(const LaidBet&) const = default;
};

// All that is on show at one moment of a worked hand, a lesson or a drill.
struct Scene {
  Rules rules;
  Round round;    // played to its end, however few of its cards are out
  int dealt = 0;  // cards on the felt, in shoe order
  BySide<bool> face_down;
  BySide<bool> hides_total;
  std::optional<Side> in_question;  // has a question mark where its third card would go
  bool settled = false;
  Stakes bets;
  std::vector<LaidBet> layout;  // by seat, in the drill `chips` alone
  Exhibit exhibit = Exhibit::nothing;
  Road road = Road::big_road;
  std::vector<Result> results;
  std::optional<ChartCell> lit_cell;
  Pointer pointer;

  bool operator==(const Scene&) const = default;

  // Puts the round's first four cards on the felt, in place of any others.
  void deal(const Round& next);

  // Plays the round out, face up, and settles the bets.
  void finish();

  BySide<HandView> hands() const;

  // How many cards are out when it is that hand's turn to draw or stand.
  int cards_before_turn(Side side) const;
};

// One hand in words, with no more than the picture gives away.
std::string describe_hand(const Scene& scene, Side side);

// Where Banker's decision is in the chart. Nothing after a natural.
std::optional<ChartCell> chart_cell(const Round& round);

}  // namespace baccarat
