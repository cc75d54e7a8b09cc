#pragma once

#include "app/odds/odds_desk.hpp"
#include "ui/odds/parts.hpp"
#include "ui/panels/bet_search.hpp"

namespace baccarat::ui {

// The shoe's cards, which can be edited, and the exact odds that follow from them.
class ShoePage {
public:
  ShoePage(Game& game, OddsDesk& desk) : game_(game), desk_(desk) {}

  void draw(Ui& ui, PageLayout layout);

  // For a paragraph of somebody's article.
  void draw_alone(Ui& ui, Rect area, Bet bet);

private:
  enum class Tool : std::uint8_t { take_one, take_four, put_back };

  void draw_shoe(Ui& ui, Rect& flow);
  void draw_rank(Ui& ui, Rect rect, Rank rank);
  void draw_actions(Ui& ui, Rect& flow);
  void draw_rules(Ui& ui, Rect& flow);
  void draw_bet_list(Ui& ui, Rect& flow);
  void draw_bet_dialog(Ui& ui);

  Game& game_;
  OddsDesk& desk_;
  ShoeOdds& model_ = desk_.shoe;
  Tool tool_ = Tool::take_one;
  BetSearch search_;
  std::optional<Bet> opened_;
};

}  // namespace baccarat::ui
