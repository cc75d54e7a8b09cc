#include "art/figures.hpp"

#include "art/cards.hpp"
#include "art/chips.hpp"
#include "art/drawing_chart.hpp"
#include "text/catalogue.hpp"
#include "text/language.hpp"
#include "text/strings.hpp"
#include "tutor/worked_hand.hpp"

namespace baccarat::art {
namespace {

void draw_total(Canvas& canvas, const Theme& theme, Point centre, int total, bool wins) {
  constexpr float radius = 23;
  canvas.disc(centre, radius, wins ? theme.accent : theme.felt_edge);
  canvas.ring(centre, radius, wins ? theme.felt_text : theme.felt_line, 1.5F);
  canvas.text(centre, std::to_string(total),
              {27, wins ? theme.on_accent : theme.felt_text, true, Align::centre});
}

// As on the table, a third card lies on its side.
void draw_hand(Canvas& canvas, const Theme& theme, Rect area, const Round& round, Side side) {
  constexpr float width = 88;
  constexpr float gap = 7;
  const Hand& hand = round[side];
  canvas.text(area.cut_top(56), in_capitals(display(side)),
              {22, theme.felt_ink[side], true, Align::centre, 3});
  const float third = hand.size() == Hand::max_size ? gap + width * card_aspect : 0;
  Rect row = area.cut_top(width * card_aspect).centred(2 * width + gap + third, width * card_aspect);
  for (int index = 0; index < hand.size(); ++index) {
    const bool sideways = index == 2;
    const Rect place = row.cut_left(sideways ? width * card_aspect : width, gap);
    draw_card(canvas, hand[index], {place.centre(), width, sideways ? pi / 2 : 0});
  }
  draw_total(canvas, theme, area.centre(), hand.total(), winner_of(round) == win_for(side));
}

void draw_round(Canvas& canvas, const Theme& theme, const Round& round, std::string_view reason) {
  Rect table{0, 0, card_size.x, card_size.y};
  canvas.fill(table, theme.panel);
  Rect words = table.cut_bottom(100).inset(20, 8);
  canvas.fill(table, theme.rail);
  table = table.inset(10);
  canvas.fill(table, theme.felt, 14);
  canvas.line({table.centre().x, table.y + 22}, {table.centre().x, table.bottom() - 22}, theme.felt_line);
  for (const Side side : both_sides)
    draw_hand(canvas, theme, table.column(side == Side::player ? 0 : 1, 2), round, side);
  canvas.text(words.cut_top(40), explain_winner(round),
              {27, theme.ink[winner_of(round)], true, Align::centre});
  canvas.fitted_lines(words, reason, {16, theme.text, false, Align::centre});
}

// The stake with any payment beside it, the bet in words, and what it gained.
void draw_settled_bet(Canvas& canvas, const Theme& theme, Rect row, const Settlement& bet,
                      std::string_view words) {
  constexpr float chip_width = 40;
  // It overlaps what is above, so that no seam shows when the picture is scaled.
  canvas.fill({row.x, row.y - 1, row.w, row.h + 1}, theme.panel);
  row = row.inset(20, 0);
  row.cut_bottom(12);
  const Rect spot = row.cut_left(190, 18);
  canvas.fill(spot, theme.felt, 10);
  const auto since = canvas.start();
  const bool wins = bet.verdict == Verdict::win;
  const Rect stacks = spot.inset(8, 6);
  draw_stake(canvas, bet.stake, (wins ? stacks.column(0, 2) : stacks).centred(chip_width, stacks.h));
  if (wins) draw_stake(canvas, bet.net, stacks.column(1, 2).centred(chip_width, stacks.h));
  if (bet.verdict == Verdict::lose) canvas.fade(since, 0.55F);
  const Colour ink = wins ? theme.good : bet.verdict == Verdict::lose ? theme.bad : theme.muted;
  canvas.text(row.cut_right(130, 12), display_signed(bet.net), {24, ink, true, Align::right});
  canvas.fitted_lines(row, words, {16, theme.text});
}

std::vector<std::string> explain_chart() {
  const int always = last_total_that_always_draws();
  std::string opening = tr("why.natural-rule");
  append_part(opening, tr("why.natural-stands"));
  std::string player = explain_rule(player_decision(0, 0));
  append_part(player, tr("figure.chart.stood"));
  std::vector<std::string> lines{opening, player, tr("chart.always", always)};
  for (int total = always + 1; total < lowest_natural; ++total)
    lines.push_back(explain_rule(decision_at({total, 0})));
  return lines;
}

}  // namespace

std::string Figure::svg(Sizing sizing) const {
  std::string description;
  for (std::size_t row = 1; row < table.size(); ++row) {
    std::string cells;
    for (std::size_t i = 1; i < table[row].size(); ++i)
      append_item(cells, tr("widget.titled", table[0][i], table[row][i]));
    append_part(description, tr("figure.row", table[row][0], cells));
  }
  for (const std::string& paragraph : explanation) append_part(description, paragraph);
  return picture.document(size, title, description, sizing);
}

Parsed<Figure> hand_figure(std::span<const Card> cards, const Rules& rules, const Theme& theme,
                           std::span<const Settlement> bets) {
  const auto steps = worked_hand(cards, rules);
  if (!steps) return steps.error();
  const Step& closing = steps->back();
  const Round& round = closing.scene.round;

  Figure figure;
  figure.title = tr("figure.hand.title", explain_winner(round));
  std::string hands;
  for (const Side side : both_sides) append_part(hands, describe_hand(closing.scene, side));
  figure.explanation.push_back(hands);
  for (WhyStep step : explain_round(hands_after(round, cards_used(round)), false)) {
    append_part(step.text, step.detail);
    figure.explanation.push_back(step.text);
  }
  draw_round(figure.picture, theme, round, figure.explanation.back());

  std::string result = closing.text;
  // Without bets, it says what some would have been paid.
  if (bets.empty()) {
    for (const std::string_view line : split(closing.detail, '\n')) append_part(result, line);
  }
  figure.explanation.push_back(result);
  for (const Settlement& bet : bets) {
    constexpr float row_height = 92;
    const std::string& words = figure.explanation.emplace_back(explain_with_ground(bet, round));
    draw_settled_bet(figure.picture, theme, {0, figure.size.y, figure.size.x, row_height}, bet, words);
    figure.size.y += row_height;
  }
  return figure;
}

Figure chart_figure(const Theme& theme) {
  // The chart's letters have one size, so it is drawn small and then enlarged.
  constexpr float enlargement = 1.2F;
  Figure figure{.title = tr("figure.chart.title"), .explanation = explain_chart()};
  Canvas& canvas = figure.picture;
  const auto since = canvas.start();
  Rect area{0, 0, card_size.x / enlargement, card_size.y / enlargement};
  canvas.fill(area, theme.panel);
  area = area.inset(16, 9);
  canvas.text(area.cut_top(28, 2), tr("chart.title"), {19, theme.text, true});
  canvas.text(area.cut_bottom(20, 5), tr("chart.key"), {12, theme.muted, false, Align::right});
  draw_long_chart(canvas, theme, {.cells = area}, std::nullopt);
  canvas.transform(since, {}, 0, {enlargement, enlargement});
  return figure;
}

}  // namespace baccarat::art
