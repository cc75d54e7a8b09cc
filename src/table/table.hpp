#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "table/command.hpp"
#include "table/event.hpp"
#include "table/refusal.hpp"
#include "table/shoe.hpp"
#include "table/view.hpp"

// The state machine of a game.
namespace baccarat {

struct Response {
  std::optional<Refusal> refusal;
  std::vector<Event> events;
};

// The state machine. It starts as a mini table with no shoe: send `shuffle seed=…` or `stack …`. It is a
// plain value, so a copy is a snapshot.
class Table {
public:
  bool operator==(const Table&) const = default;

  const View& view() const { return view_; }
  std::optional<Refusal> check(const Command& command) const;

  // A refused command changes nothing.
  Response apply(const Command& command);

  // The command that makes the latest shuffled shoe again. It tells the coming cards, so it is not in the
  // view.
  Command last_shuffle() const;

private:
  using Events = std::vector<Event>;

  // table.cpp
  void change_settings(const Settings& settings, Events& events);
  void start_shoe(Shoe shoe, std::optional<Card> burn_card, Events& events);
  void shuffle(const Command& command, Events& events);

  // betting.cpp
  Stakes bets_after(const Command& command) const;
  std::optional<Refusal> check_bets(const Command& command) const;
  std::optional<Refusal> check_minimums() const;
  void change_bets(const Command& command, Events& events);
  void move_chips(int seat, const Stakes& bets, Events& events);
  void settle_bets(Events& events);
  void collect_commission(int seat, Events& events);
  void collect_all_commission(Events& events);
  void leave(int seat, Events& events);

  // dealing.cpp
  Side side_meant(const Command& command) const;
  std::optional<Refusal> check_handling(const Command& command) const;
  std::optional<Refusal> check_step() const;
  std::optional<Refusal> check_steps(int steps) const;
  int holder_of(Side side) const;
  void start_round(Events& events);
  void handle_cards(const Command& command, Events& events);
  void step(Events& events);
  void deal_card(Side side, Events& events);
  void show_cut_card(Events& events);
  void turn_card(Side side, int index, Events& events);
  void end_round(Events& events);

  View view_;
  Shoe shoe_;
  Round round_;
  bool last_round_ = false;
  std::optional<std::uint64_t> seed_;
  std::uint64_t shoe_of_seed_ = 0;
  std::array<std::vector<Stakes>, seat_count> earlier_bets_;
};

}  // namespace baccarat
