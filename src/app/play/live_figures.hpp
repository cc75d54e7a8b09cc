#pragma once

#include <optional>

#include "odds/odds.hpp"

namespace baccarat {

// The odds that the table shows, worked out again only when what they depend on has changed.
class LiveFigures {
public:
  const ByBet<double>& edges(const Rules& rules);

  // For the round being dealt, or else the next. Nothing where the cards seen do not fit the shoe.
  const std::optional<Chances>& chances(const View& view);

private:
  std::optional<Rules> rules_;
  ByBet<double> edges_;
  std::optional<ShoeView> shoe_;
  bool dealing_ = false;
  std::optional<Chances> chances_;
};

}  // namespace baccarat
