#include "app/app.hpp"
#include "rules/casino_names.hpp"
#include "text/catalogue.hpp"
#include "ui/kit/text_field.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/model_screen.hpp"
#include "ui/odds/parts.hpp"
#include "ui/panels/roads.hpp"
#include "ui/score/pad.hpp"

namespace baccarat::ui {
namespace {

constexpr float costs_height = 66;

class ScoreScreen {
public:
  ScoreScreen(Context context, Scorekeeper& keeper) : context_(context), keeper_(keeper) {}

  void start() { is_more_open_ = false; }
  void draw(Ui& ui, Rect area);

private:
  void draw_board(Ui& ui, Rect rect, std::span<const Result> results);
  void draw_costs(Ui& ui, Rect rect);
  void draw_more(Ui& ui);
  bool draw_ways_out(Ui& ui, Rect& flow);

  Context context_;
  Scorekeeper& keeper_;
  RoadsPanel roads_;
  bool is_more_open_ = false;
  std::string name_;
  std::string pasted_;
  std::string refusal_;
};

void ScoreScreen::draw(Ui& ui, Rect area) {
  area = area.inset(area == ui.window() ? 6 : 3, area == ui.window() ? 6 : 0);
  area = area.centred(std::min(area.w, 1180.0F), std::min(area.h, area.w > area.h ? 520.0F : 900.0F));
  paragraph(ui, area, keeper_.notice(), {13, ui.theme().bad});
  const std::vector<Result> results = keeper_.card().results();
  const bool is_wide = area.w > area.h * 1.2F && area.w >= 540;
  const float least = pad_height(area.w);
  const Rect pad = is_wide ? area.cut_right(std::clamp(area.w * 0.4F, 328.0F, 420.0F), 10)
                           : area.cut_bottom(std::clamp(area.h - 370, least, least + 110), 6);
  const auto& correction = keeper_.correction();
  roads_.light(correction ? std::optional(static_cast<int>(correction->round)) : std::nullopt);
  draw_board(ui, area, results);
  if (draw_pad(ui, pad, context_.game, keeper_)) {
    is_more_open_ = true;
    name_ = keeper_.card().name;
    refusal_.clear();
  }

  std::vector<PastRound> rounds;
  for (const NotedRound& round : keeper_.card().rounds) rounds.push_back({round.cards});
  if (const auto round =
          roads_.draw_dialog(ui, keeper_.card().results(), {rounds, false, tr("score.correct")}))
    keeper_.correct(static_cast<std::size_t>(*round));
  if (is_more_open_) draw_more(ui);
}

void ScoreScreen::draw_board(Ui& ui, Rect rect, std::span<const Result> results) {
  const TextStyle quiet{12, ui.theme().muted, false, Align::centre};
  const bool is_cramped = rect.h < RoadsPanel::full_height + costs_height + 40;
  std::string notes = is_cramped ? "" : tr("roads.warning");
  append_part(notes, tr("score.caution"), "\n");
  const bool has_costs = !is_cramped || keeper_.cards_entered() > 0;
  const float notes_height = has_costs && is_cramped ? 0 : ui.paint.height_of(notes, quiet, rect.w);
  const float costs = has_costs ? costs_height + 4 : 0;
  roads_.draw(ui, rect.cut_top(std::min(rect.h - notes_height - costs - 4, 380.0F), 4), results);
  if (notes_height > 0) paragraph(ui, rect, notes, quiet, 4);
  if (has_costs) draw_costs(ui, rect.cut_top(costs_height - 4));
}

void ScoreScreen::draw_costs(Ui& ui, Rect rect) {
  const Theme& theme = ui.theme();
  Rect inside = panel(ui, rect, 0).inset(10, 5);
  const std::string basis =
      keeper_.cards_entered() == 0 ? tr("score.no-cards") : tr("score.cards", keeper_.cards_entered());
  const Rect top = inside.cut_top(18);
  const TextStyle title{12, theme.text, true};
  const bool has_room = ui.paint.fits(tr("score.costs") + basis, title, top.w - 3 * gap);
  titled_value(ui, top, tr("score.costs"), title, has_room ? basis : "", {11, theme.muted});
  ui.note(Role::text, top, tr("widget.titled", tr("score.costs"), basis));
  const auto& odds = keeper_.odds();
  if (!odds) return label(ui, inside, tr("score.no-odds"), {14, theme.muted, false, Align::centre});
  for (int column = 0; const Winner winner : {Winner::player, Winner::tie, Winner::banker}) {
    Rect cell = inside.column(column++, 3);
    const std::string cost = cost_text(odds->bets[bet_on(winner)].house_edge);
    ui.note(Role::text, cell, tr("costs.row", display(winner), cost));
    ui.paint.text(cell.cut_top(15), display(winner), {12, theme.ink[winner], true, Align::centre});
    ui.paint.text(cell, cost, {17, theme.text, true, Align::centre});
  }
}

// True if the person has gone elsewhere.
bool ScoreScreen::draw_ways_out(Ui& ui, Rect& flow) {
  Game& game = context_.game;
  const Scorecard& card = keeper_.card();
  const bool has_rounds = !card.rounds.empty();
  std::vector<Button> ways{{"score.download", tr("games.download"), {}, Look::plain, has_rounds},
                           {"score.link", tr("score.link"), {}, Look::plain, has_rounds}};
  if (game.my_games().has_store()) ways.push_back({"score.games", tr("games.title")});
  if (!game.options().embedded)
    ways.push_back({"score.replay", tr("score.replay"), {}, Look::plain, has_rounds});
  const int pressed = button_rows(ui, flow, ways);
  const std::string id = pressed < 0 ? "" : ways[pressed].id;
  if (id == "score.download") keeper_.download(card);
  if (id == "score.link") keeper_.share();
  if (id == "score.games") game.my_games().open();
  if (id == "score.replay")
    context_.app.models.with<ReplayMode>(
        [&](ReplayMode& replay) { replay.viewer.open(keeper_.title(), record_of(card)); });
  return pressed > 0;
}

void ScoreScreen::draw_more(Ui& ui) {
  const TextStyle quiet{13, ui.theme().muted};
  Dialog dialog(ui, "score.shoe", tr("score.this-shoe"));
  Rect& flow = dialog.flow;
  const Field name{"score.name", tr("score.name"), longest_scorecard_name};
  const std::string before = name_;
  bool leaves = text_field(ui, titled_place(ui, flow, name), name, name_);
  if (name_ != before) keeper_.rename(name_);

  const Field letters{"score.paste", tr("score.paste"), 4000};
  Rect row = titled_place(ui, flow, letters);
  const Rect add = row.cut_right(button_width(ui, tr("score.paste-go")), 6);
  const bool entered = text_field(ui, row, letters, pasted_);
  if (button(ui, add, {"score.paste-go", tr("score.paste-go")}) || entered) {
    refusal_ = keeper_.paste(pasted_).value_or(Error{}).message;
    leaves = refusal_.empty();
    if (leaves) pasted_.clear();
  }
  paragraph(ui, flow, refusal_, {14, ui.theme().bad});
  leaves = draw_ways_out(ui, flow) || leaves;
  paragraph(ui, flow, tr("score.how-to-correct"), quiet, 4);
  paragraph(ui, flow, tr("score.caution"), quiet, 0);
  rule(ui, flow);
  const Rules rules = rules_controls(ui, flow, keeper_.card().rules);
  if (rules != keeper_.card().rules) refusal_ = keeper_.set_rules(rules).value_or(Error{}).message;
  if (const auto& odds = keeper_.odds()) {
    heading(ui, flow, tr("score.side-costs"), 15);
    for (const Bet bet : bets_of(keeper_.card().rules)) {
      if (is_side_bet(bet)) fact(ui, flow, with_casino_name(bet), cost_text(odds->bets[bet].house_edge));
    }
  }
  if (dialog.end() || leaves) is_more_open_ = false;
}

}  // namespace

std::unique_ptr<Screen> make_score_screen(Context context) {
  return make_screen<ScoreScreen, Scorekeeper>(context);
}

}  // namespace baccarat::ui
