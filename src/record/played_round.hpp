#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "table/view.hpp"

// A finished round, as a record states it.
namespace baccarat {

struct SeatSettlement {
  int seat = home_seat;
  Settlement settlement;

  bool operator==(const SeatSettlement&) const = default;
};

// A finished round with its money.
struct PlayedRound {
  std::int64_t number = 1;  // through the whole game
  std::int64_t shoe = 1;
  Round round;
  std::vector<SeatSettlement> bets;  // by seat, then in the order of bets_of()
  Money chips;                       // what the home seat is worth afterwards, commission paid

  bool operator==(const PlayedRound&) const = default;
};

// The view must have a finished round on the felt.
PlayedRound played_round(const View& view);

// The `round`, `paid` and `chips` lines that a record holds for it, without line ends.
std::vector<std::string> result_lines(const PlayedRound& played);

// One number for all the cards and money of a game: 64-bit FNV-1a of its result lines. It shows that two runs
// agree; it is no signature.
class Digest {
public:
  bool operator==(const Digest&) const = default;
  void add_line(std::string_view line);
  std::string text() const;

private:
  std::uint64_t hash_ = 0xCBF29CE484222325;
};

}  // namespace baccarat
