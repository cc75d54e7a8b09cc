#include <algorithm>

#include "art/figures.hpp"
#include "art/spot_ink.hpp"
#include "odds/odds.hpp"
#include "rules/casino_names.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"
#include "tutor/bet_words.hpp"
#include "tutor/figures.hpp"

namespace baccarat::art {
namespace {

std::vector<Bet> bets_on_offer(const Settings& table) {
  std::vector<Bet> bets;
  for (const Bet bet : bets_of(table.rules)) {
    if (table.offered[bet]) bets.push_back(bet);
  }
  return bets;
}

void draw_figure_spot(Canvas& canvas, const Theme& theme, Rect spot, Bet bet, const Rules& rules) {
  const bool is_side = is_side_bet(bet);
  canvas.fill(spot, white.faded(0.04F), 14);
  canvas.outline(spot, theme.felt_line, 14, 2);
  Rect words = spot.inset(8, 0).centred(spot.w - 16, is_side ? 48 : 64);
  canvas.text(words.cut_top(is_side ? 28 : 40), is_side ? display(bet) : in_capitals(display(bet)),
              {is_side ? 16.0F : 27.0F, spot_ink(theme, bet), true, Align::centre, is_side ? 0.0F : 2.0F});
  const auto theirs = casino_names(bet);
  canvas.text(words, (theirs.empty() ? "" : std::string(theirs[0]) + " · ") + pays_text(bet, rules),
              {is_side ? 13.0F : 16.0F, theme.felt_muted, false, Align::centre});
}

}  // namespace

Figure bets_figure(const Settings& table, const Theme& theme) {
  constexpr float margin = 20;
  constexpr float row_height = 30;
  constexpr float title_height = 40;
  constexpr float terms_height = 44;
  const Rules& rules = table.rules;
  const std::vector<Bet> bets = bets_on_offer(table);
  const Odds odds = *odds_of(full_shoe(rules.decks), rules, bets);
  Figure figure{.title = tr("figure.bets.title"), .explanation = {rules_sentence(rules)}};
  figure.table.push_back({tr("odds.bet"), tr("returns.pays"), tr("odds.wins"), tr("figure.bets.edge")});
  double highest = 0;
  for (const Bet bet : bets) {
    const BetOdds& of_bet = odds.bets[bet];
    figure.table.push_back({with_casino_name(bet), pays_text(bet, rules), percent(of_bet.win_chance(), 2),
                            percent(of_bet.house_edge, 2)});
    highest = std::max(highest, of_bet.house_edge);
  }

  figure.size.y =
      2 * margin + title_height + terms_height + row_height * static_cast<float>(figure.table.size());
  Canvas& canvas = figure.picture;
  Rect area{0, 0, figure.size.x, figure.size.y};
  canvas.fill(area, theme.panel);
  area = area.inset(margin);
  canvas.text(area.cut_top(title_height), figure.title, {22, theme.text, true});
  for (std::size_t i = 0; i < figure.table.size(); ++i) {
    const std::vector<std::string>& cells = figure.table[i];
    const TextStyle style{14, i == 0 ? theme.muted : theme.text, i == 0};
    Rect row = area.cut_top(row_height);
    canvas.fill({row.x, row.bottom() - 1, row.w, 1}, theme.line.faded(i == 0 ? 1 : 0.5F));
    canvas.text(row.cut_left(245, 8), cells[0], {14, style.colour, true});
    canvas.text(row.cut_left(170, 8), cells[1], style);
    canvas.text(row.cut_left(64, 16), cells[2], {14, style.colour, i == 0, Align::right});
    canvas.text(i == 0 ? row : row.cut_right(64, 6), cells[3], {14, style.colour, true, Align::right});
    const double edge = i == 0 ? 0 : odds.bets[bets[i - 1]].house_edge;
    if (edge <= 0) continue;
    canvas.fill({row.x, row.centre().y - 5, std::max(3.0F, row.w * static_cast<float>(edge / highest)), 10},
                is_side_bet(bets[i - 1]) ? theme.muted : theme.ink[static_cast<Winner>(bets[i - 1])], 1.5F);
  }
  canvas.fitted_lines(area, figure.explanation[0], {13, theme.muted});
  return figure;
}

Figure layout_figure(const Settings& table, const Theme& theme) {
  constexpr int most_in_row = 5;
  constexpr float side_height = 66;
  constexpr float least_main_height = 130;
  constexpr float hands_height = 112;
  constexpr float gap = 10;
  const std::vector<Bet> bets = bets_on_offer(table);
  const std::span side_bets = std::span(bets).subspan(winner_names.size());
  const int count = static_cast<int>(side_bets.size());
  const int rows = (count + most_in_row - 1) / most_in_row;
  Figure figure{.title = tr("figure.layout.title"), .explanation = {tr("figure.layout.about")}};
  for (const Bet bet : bets) {
    std::string text = tr("stage.spot", with_casino_name(bet), pays_text(bet, table.rules));
    append_part(text, wins_when_text(bet));
    figure.explanation.push_back(text);
  }

  figure.size.y = std::max(figure.size.y, 6 * gap + hands_height + least_main_height +
                                              (side_height + gap) * static_cast<float>(rows));
  Canvas& canvas = figure.picture;
  Rect felt{0, 0, figure.size.x, figure.size.y};
  canvas.fill(felt, theme.rail);
  canvas.fill(felt.inset(gap), theme.felt, 14);
  felt = felt.inset(3 * gap, 2.5F * gap);
  const Rect hands = felt.cut_top(hands_height, gap);
  for (const Side side : both_sides) {
    Rect place = hands.column(side == Side::player ? 0 : 1, 2);
    canvas.text(place.cut_top(22, 4), in_capitals(display(side)),
                {15, theme.felt_ink[side], true, Align::centre, 2});
    const Rect cards = place.centred(120, 78);
    for (int card = 0; card < 2; ++card) canvas.outline(cards.column(card, 2, 8), theme.felt_line, 6);
  }
  for (int row = 0; row < rows; ++row) {
    const Rect line = felt.cut_top(side_height, gap);
    const int first = count * row / rows;
    const int in_row = count * (row + 1) / rows - first;
    for (int i = 0; i < in_row; ++i)
      draw_figure_spot(canvas, theme, line.column(i, in_row, gap), side_bets[first + i], table.rules);
  }
  for (int i = 0; const Bet bet : {Bet::player, Bet::tie, Bet::banker})
    draw_figure_spot(canvas, theme, felt.column(i++, 3, gap), bet, table.rules);
  return figure;
}

}  // namespace baccarat::art
