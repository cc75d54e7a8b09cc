#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "tournament/position.hpp"

// The rules of one heat: whose turn it is, who is out, and who goes through. It knows no cards.
namespace baccarat::tournament {

inline constexpr int hands_in_heat = 18;

enum class Stage : std::uint8_t { heat, semi_final, final };

inline constexpr std::array<std::string_view, 3> stage_names{"heat", "semi-final", "final"};

constexpr std::string_view name(Stage stage) { return stage_names[static_cast<std::size_t>(stage)]; }
constexpr int places_in(Stage stage) { return stage == Stage::final ? 1 : 2; }

struct Standing {
  int seat = home_seat;
  int place = 1;  // shared by equal stacks, unless they have played off
  Money chips;

  bool operator==(const Standing&) const = default;
};

// Equal stacks on both sides of the line play off: one hand among themselves with fresh chips, until they
// part.
class Heat {
public:
  Heat(Stage stage, int button);

  Stage stage() const { return stage_; }

  // From 1: the hand that is being played, or else the last.
  int hand() const { return hand_; }
  bool is_play_off() const { return is_play_off_; }
  bool is_done() const { return is_done_; }
  Position seen_by(int seat) const { return position_.seen_by(seat); }
  std::optional<int> to_bet() const { return is_done_ ? std::nullopt : position_.to_bet(); }

  // The leader first. A play-off changes places, and leaves these chips as they were.
  std::vector<Standing> standings() const;
  const Standing& standing(int seat) const { return standings_[seat - 1]; }
  bool is_through(int seat) const { return is_done_ && standing(seat).place <= places_in(stage_); }

  // Whether the seat may lay out those chips for its turn. The minimum waits for bet(), so that a stake can
  // be built from small chips.
  std::optional<Error> check(int seat, const Wager& wager) const;

  // A refused bet changes nothing, and one that is taken is final.
  std::optional<Error> bet(int seat, const Wager& wager);

  // Once all have bet. Returns the hand as it was played, with its secrets shown.
  Position settle(Winner winner);

private:
  void rank(const Stacks& after);
  bool begin_play_off();

  Stage stage_;
  Position position_;
  std::array<Standing, seat_count> standings_;
  int hand_ = 1;
  bool is_play_off_ = false;
  bool is_done_ = false;
};

}  // namespace baccarat::tournament
