#include "ui/odds/shoe_figures.hpp"

#include "rules/casino_names.hpp"
#include "text/catalogue.hpp"
#include "text/language.hpp"
#include "text/strings.hpp"
#include "tutor/bet_words.hpp"
#include "ui/odds/chart.hpp"
#include "ui/odds/parts.hpp"
#include "ui/odds/returns_table.hpp"
#include "ui/panels/felt.hpp"

namespace baccarat::ui {
namespace {

constexpr float bet_height = 54;

Colour colour_of(const Theme& theme, Bet bet) {
  return is_side_bet(bet) ? theme.accent_text : theme.ink[static_cast<Winner>(bet)];
}

bool draw_bet(Ui& ui, Rect rect, const ShoeOdds& model, Bet bet, bool charted) {
  const Theme& theme = ui.theme();
  const ByBet<double>& edges = model.trail().back().edges;
  const std::string cost = cost_text(edges[bet]);
  const std::string at_first = cost_text(model.trail().front().edges[bet]);
  const std::string chance = decimal(100 * model.odds()->bets[bet].win_chance(), 2);
  const std::string name =
      tr("odds.bet.name", with_casino_name(bet), cost, at_first, chance, pays_text(bet, model.rules()));
  const bool pressed = tile(ui, rect, key_of("odds.bet.", baccarat::name(bet)), name, charted,
                            is_side_bet(bet) ? Role::button : Role::toggle);
  Rect inside = rect.inset(12, 6);
  titled_value(ui, inside.cut_top(21), with_casino_name(bet), {14, theme.text, true}, cost,
               {17, edges[bet] < 0 ? theme.good : theme.text, true});
  const TextStyle small{12, theme.muted};
  titled_value(ui, inside.cut_top(15, 2), tr("odds.bet.wins", chance), small,
               model.removed().empty() ? "" : tr("odds.bet.at-first", at_first), small);
  inside.h = 3;
  inside.w *=
      clamp01(static_cast<float>(edges[bet] / std::max(*std::ranges::max_element(edges.values), 0.01)));
  ui.paint.fill(inside, is_side_bet(bet) ? theme.muted : colour_of(theme, bet), 1.5F);
  return pressed;
}

void draw_bets(Ui& ui, Rect& flow, const ShoeOdds& model, std::span<const Bet> bets, float least_width,
               std::optional<Bet> charted, std::optional<Bet>& pressed) {
  Tiles tiles(flow, least_width, bet_height, charted ? 3 : 4);
  for (const Bet bet : bets) {
    if (draw_bet(ui, tiles.next(), model, bet, bet == charted)) pressed = bet;
  }
  flow.cut_top(gap);
}

}  // namespace

void draw_bet_returns(Ui& ui, Rect& flow, const ShoeOdds& model, Bet bet) {
  if (const std::string when = wins_when_text(bet); !when.empty()) footnote(ui, flow, when);
  draw_returns(ui, flow, returns_table(model.returns(bet), bet));
}

void draw_trail(Ui& ui, Rect& flow, const ShoeOdds& model, Bet bet) {
  if (model.shoe().is_infinite()) return;
  constexpr double least_span = 0.05;
  const Theme& theme = ui.theme();
  std::vector<ShoeOdds::Moment> trail = model.trail();
  std::erase_if(trail, [bet](const ShoeOdds::Moment& moment) { return !moment.has(bet); });
  const double at_first = 100 * trail.front().edges[bet];
  Axis cost{tr("odds.axis.cost"), at_first - least_span, at_first + least_span};
  for (const ShoeOdds::Moment& moment : trail) cost.include(100 * moment.edges[bet]);
  heading(ui, flow, tr("odds.chart", display(bet)));
  footnote(ui, flow, tr("odds.pays", pays_text(bet, model.rules())));
  const Plot chart =
      chart_in(ui, flow.cut_top(214),
               {tr("odds.axis.cards"), 0, static_cast<double>(model.rules().decks * cards_per_deck)}, cost,
               trail_text(model, bet));
  chart.level(at_first, theme.muted);
  std::vector<Point> points;
  points.reserve(trail.size());
  for (const ShoeOdds::Moment& moment : trail)
    points.push_back(chart.at(static_cast<double>(moment.cards_seen), 100 * moment.edges[bet]));
  if (points.size() > 1) ui.paint.polyline(points, colour_of(theme, bet), 2);
  ui.paint.disc(points.back(), 4, colour_of(theme, bet));
  draw_key(ui.paint, theme, flow,
           {{display(bet), colour_of(theme, bet), 3}, {tr("odds.key.full"), theme.muted, 1}});
}

void draw_cost_strip(Ui& ui, Rect row, const ShoeOdds& model) {
  if (!model.odds()) return;
  const Theme& theme = ui.theme();
  ui.paint.fill({row.x, row.bottom() + 4, row.w, 1}, theme.line);
  ui.paint.fitted_lines(row.cut_left(64), tr("odds.strip"), {12, theme.muted});
  for (int i = 0; i < 3; ++i) {
    Rect cell = row.column(i, 3);
    ui.paint.text(cell.cut_top(15), display(all_bets[i]),
                  {12, colour_of(theme, all_bets[i]), true, Align::centre});
    ui.paint.text(cell, cost_text(model.trail().back().edges[all_bets[i]]),
                  {17, theme.text, true, Align::centre});
  }
}

void draw_shoe_figures(Ui& ui, Rect& flow, const ShoeOdds& model, Bet& charted) {
  if (!model.odds())
    return paragraph(ui, flow, tr("odds.none", model.odds().error().message), {15, ui.theme().bad});
  const auto chance = [&model](Bet bet) { return model.odds()->bets[bet].win_chance(); };
  std::optional<Bet> pressed;
  paragraph(ui, flow, tr("returns.chance"), {13, ui.theme().muted}, 2);
  draw_win_bar(ui, flow.cut_top(22, 10), {chance(Bet::player), chance(Bet::banker), chance(Bet::tie)});
  heading(ui, flow, tr("odds.costs"), 18);
  draw_bets(ui, flow, model, std::span(all_bets).first(winner_names.size()), flow.w < 600 ? flow.w : 190,
            charted, pressed);
  heading(ui, flow, with_casino_name(charted));
  draw_bet_returns(ui, flow, model, charted);
  draw_trail(ui, flow, model, charted);
  charted = pressed.value_or(charted);
}

std::optional<Bet> draw_side_bets(Ui& ui, Rect& flow, const ShoeOdds& model,
                                  std::span<const BetGroup> groups) {
  std::optional<Bet> pressed;
  for (const BetGroup& group : groups) {
    heading(ui, flow, group.title, 14);
    draw_bets(ui, flow, model, group.bets, 250, std::nullopt, pressed);
  }
  if (*std::ranges::min_element(model.trail().back().edges.values) < 0)
    footnote(ui, flow, tr("odds.negative"));
  footnote(ui, flow, tr("odds.moral"));
  return pressed;
}

}  // namespace baccarat::ui
