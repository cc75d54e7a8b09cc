#include "ui/odds/workshop_page.hpp"

#include <vector>

#include "text/catalogue.hpp"
#include "text/strings.hpp"
#include "tutor/figures.hpp"
#include "ui/kit/text_field.hpp"
#include "ui/odds/returns_table.hpp"

namespace baccarat::ui {
namespace {

constexpr int longest_condition = 2000;

void type_in(Ui& ui, Rect& flow, const Field& field, std::string& text) {
  text_field(ui, titled_place(ui, flow, field), field, text);
}

void remark(Ui& ui, Rect& flow, const std::string& text) {
  if (!text.empty()) paragraph(ui, flow, text, {14, ui.theme().bad});
}

std::string edge_text(const PricedDraft& priced) {
  const auto& returns = priced.returns();
  if (!returns) return tr("workshop.no-edge");
  return tr("workshop.edge", percent(returns->house_edge, 2), percent(returns->chance_of(Verdict::win), 2));
}

// It does not scroll, so it stays in view over a phone's keyboard.
void draw_edge_strip(Ui& ui, Rect row, BetWorkshop& workshop, const PricedDraft& priced) {
  const Theme& theme = ui.theme();
  const std::string back = tr("workshop.back");
  if (button(ui, row.cut_left(button_width(ui, back), gap), {"workshop.back", back})) workshop.close();
  const bool is_sound = priced.returns() && priced.returns()->house_edge >= 0;
  ui.paint.fitted_lines(row, edge_text(priced), {15, is_sound ? theme.text : theme.bad, true, Align::right});
  ui.note(Role::text, row, edge_text(priced), "workshop.edge");
}

// True if it is to be removed.
bool draw_line(Ui& ui, Rect& flow, DraftLine& line, std::size_t index, bool is_alone) {
  const std::string id = "workshop.line." + std::to_string(index);
  const std::size_t number = index + 1;
  const TextStyle style{15, ui.theme().text, true};
  Rect row = flow.cut_top(touch_size, 4);
  const std::string remove = tr("workshop.remove-line");
  const bool is_removed = !is_alone && button(ui, row.cut_right(button_width(ui, remove), gap),
                                              {.id = id + ".remove",
                                               .label = remove,
                                               .name = tr("workshop.remove-line.name", number),
                                               .look = Look::link,
                                               .focus_fallback = "workshop.add-line",
                                               .subject = line.condition});
  const std::string pays = tr("returns.pays");
  ui.paint.text(row.cut_left(ui.paint.width_of(pays, style) + 1, gap), pays, style);
  text_field(ui, row.cut_left(76, gap), {id + ".pays", tr("workshop.pays.name", number), 8, true}, line.pays);
  ui.paint.text(row, tr("workshop.to-one-if"), style);
  const std::string condition = line.condition;
  text_field(ui, flow.cut_top(touch_size, gap),
             {id + ".if", tr("workshop.if.name", number), longest_condition}, line.condition);
  // A label tells of the condition that it came with.
  if (line.condition != condition) line.label.clear();
  return is_removed;
}

BetDraft draw_form(Ui& ui, Rect& flow, BetDraft draft, const PricedDraft& priced) {
  type_in(ui, flow, {"workshop.title", tr("workshop.title"), longest_bet_title}, draft.title);
  remark(ui, flow, priced.about_bet());
  std::optional<std::size_t> removed;
  for (std::size_t i = 0; i < draft.lines.size(); ++i) {
    if (draw_line(ui, flow, draft.lines[i], i, draft.lines.size() == 1)) removed = i;
    remark(ui, flow, priced.about_line(i));
  }
  if (removed) draft.lines.erase(draft.lines.begin() + static_cast<std::ptrdiff_t>(*removed));
  footnote(ui, flow, tr("workshop.order"));
  if (button(
          ui, flow.cut_top(touch_size, gap),
          {"workshop.add-line", tr("workshop.add-line"), "", Look::plain, draft.lines.size() < max_tiers})) {
    ui.focus("workshop.line." + std::to_string(draft.lines.size()) + ".if");
    draft.lines.push_back({"0", "tie"});
  }
  type_in(ui, flow, {"workshop.says", tr("workshop.says"), longest_bet_sentence}, draft.says);
  return draft;
}

void draw_outcome(Ui& ui, Rect& flow, Game& game, BetWorkshop& workshop, const PricedDraft& priced,
                  int decks) {
  if (priced.returns()) {
    draw_returns(ui, flow, returns_table(*priced.returns()));
    footnote(ui, flow,
             tr("workshop.decks", decks == infinite_decks ? tr("odds.infinite") : decks_text(decks)));
  }
  std::vector<Button> ways{{"workshop.download", tr("workshop.download")}};
  if (!game.options().embedded)
    ways.insert(ways.begin(), {"workshop.play", tr("workshop.play"), "", Look::primary});
  const int pressed = button_rows(ui, flow, ways);
  remark(ui, flow, workshop.trouble());
  rule(ui, flow);
  heading(ui, flow, tr("workshop.words"), 15);
  for (const std::string& text : {tr("workshop.words.hands"), tr("workshop.words.first-two"),
                                  tr("workshop.words.round"), tr("workshop.words.joining")})
    footnote(ui, flow, text);
  if (pressed >= 0) ways[pressed].id == "workshop.play" ? workshop.take_to_table() : workshop.download();
}

void draw_drafts(Ui& ui, Rect& flow, Game& game, BetWorkshop& workshop) {
  std::vector<std::string> titles;
  for (const BetDraft& draft : workshop.drafts())
    titles.push_back(trim(draft.title).empty() ? tr("workshop.numbered", titles.size() + 1)
                                               : printable(draft.title));
  if (titles.size() > 1) {
    const int chosen =
        choice(ui, flow, "workshop.bet", tr("bet-group.own"), titles, static_cast<int>(workshop.chosen()));
    if (chosen >= 0) workshop.choose(chosen);
  }
  const std::array<Button, 3> actions{
      {{"workshop.add", tr("workshop.add"), "", Look::plain, workshop.can_add()},
       {"workshop.open", tr("workshop.open")},
       {"workshop.discard", tr("odds.discard.go")}}};
  const int pressed = button_rows(ui, flow, actions);
  if (pressed == 0) workshop.add_example();
  if (pressed == 0) ui.focus("workshop.title");
  if (pressed == 1) game.outbox().post(ToHost::pick_file);
  if (pressed == 2) workshop.remove();
}

}  // namespace

void draw_workshop(Ui& ui, const PageLayout& layout, Game& game, BetWorkshop& workshop, int decks) {
  // A condition needs more room than the controls of the other pages have.
  Rect form = layout.main;
  Rect side = layout.side;
  if (layout.wide) form.w += side.cut_left(side.w / 4).w;
  Rect inside = padded_panel(ui, form);
  draw_edge_strip(ui, inside.cut_top(touch_size, gap), workshop, workshop.priced(decks));
  Rect flow = ui.begin_scroll("workshop.form", tr("workshop.write"), inside);
  const BetDraft draft = draw_form(ui, flow, workshop.drafts()[workshop.chosen()], workshop.priced(decks));
  if (draft != workshop.drafts()[workshop.chosen()]) {
    const std::string before = edge_text(workshop.priced(decks));
    workshop.change(draft);
    if (const std::string after = edge_text(workshop.priced(decks)); after != before) game.announce(after);
    ui.wake_in(0);
  }
  if (!layout.wide) draw_outcome(ui, flow, game, workshop, workshop.priced(decks), decks);
  rule(ui, flow);
  draw_drafts(ui, flow, game, workshop);
  ui.end_scroll(flow);
  if (!layout.wide) return;
  flow = begin_panel(ui, side, "workshop.returns", tr("odds.next-round"));
  draw_outcome(ui, flow, game, workshop, workshop.priced(decks), decks);
  ui.end_scroll(flow);
}

}  // namespace baccarat::ui
