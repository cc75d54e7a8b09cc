#pragma once

#include "app/game.hpp"
#include "app/odds/shoe_odds.hpp"
#include "ui/odds/parts.hpp"

namespace baccarat::ui {

// The shoe's cards, which can be edited, and the exact odds that follow from them.
class ShoePage {
public:
  explicit ShoePage(Game& game) : game_(game) {}

  void start();
  void draw(Ui& ui, PageLayout layout);
  const ShoeOdds& model() const { return model_; }

private:
  enum class Tool : std::uint8_t { take_one, take_four, put_back };

  void draw_shoe(Ui& ui, Rect& flow);
  void draw_rank(Ui& ui, Rect rect, Rank rank);
  void draw_actions(Ui& ui, Rect& flow);
  void draw_rules(Ui& ui, Rect& flow);
  void announce_change();

  Game& game_;
  ShoeOdds model_;
  Tool tool_ = Tool::take_one;
  Bet charted_ = Bet::banker;
  std::uint64_t seed_ = 0;
};

}  // namespace baccarat::ui
