#include "ui/odds/shoe_page.hpp"

#include "text/catalogue.hpp"
#include "ui/odds/shoe_figures.hpp"

namespace baccarat::ui {

void ShoePage::draw(Ui& ui, PageLayout layout) {
  Rect inside = padded_panel(ui, layout.main);
  if (!layout.wide) draw_cost_strip(ui, inside.cut_top(36, 10), model_);
  Rect flow = ui.begin_scroll("odds.shoe", tr("odds.shoe"), inside);
  draw_shoe(ui, flow);
  rule(ui, flow);
  if (layout.wide) {
    draw_rules(ui, flow);
    ui.end_scroll(flow);
    flow = begin_panel(ui, layout.side, "odds.figures", tr("odds.next-round"));
  }
  draw_shoe_figures(ui, flow, model_, desk_.charted);
  if (!layout.wide) {
    rule(ui, flow);
    draw_rules(ui, flow);
  }
  ui.end_scroll(flow);
}

void ShoePage::draw_shoe(Ui& ui, Rect& flow) {
  heading(ui, flow, tr("odds.cards-left", model_.shoe().size(), model_.rules().decks * cards_per_deck), 18);
  if (!game_.options().embedded) {
    const std::array<Button, 2> sources{
        {{.id = "odds.live", .label = tr("odds.live"), .selected = model_.is_live(), .role = Role::toggle},
         {.id = "odds.own", .label = tr("odds.own"), .selected = !model_.is_live(), .role = Role::toggle}}};
    const int pressed = button_rows(ui, flow, sources);
    if (pressed == 0) desk_.follow_live_shoe();
    if (pressed == 1) {
      model_.edit();
      desk_.report_shoe();
    }
  }
  footnote(ui, flow, tr(model_.is_live() ? "odds.live.about" : "odds.own.about"));
  Tiles cards(flow, touch_size, 58, flow.w > 700 ? ranks_per_suit : flow.w > 350 ? 7 : 5);
  for (int rank = 1; rank <= ranks_per_suit; ++rank) draw_rank(ui, cards.next(), static_cast<Rank>(rank));
  flow.cut_top(4);
  if (!model_.is_live()) draw_actions(ui, flow);
}

void ShoePage::draw_rank(Ui& ui, Rect rect, Rank rank) {
  constexpr Colour card_ink = rgb(0x1B1F24);
  const Theme& theme = ui.theme();
  const Tool tool = model_.is_live() ? Tool::take_one : tool_;
  const bool enabled = tool == Tool::put_back ? model_.can_put_back(rank) : model_.can_take_out(rank);
  const int left = model_.shoe().count(rank);
  const Press press =
      ui.control({.role = Role::button,
                  .id = key_of("odds.rank.", index_text(rank)),
                  .name = tr(tool == Tool::put_back ? "odds.rank.put" : "odds.rank.take", spoken(rank), left),
                  .rect = rect,
                  .disabled = !enabled});
  const auto since = ui.paint.start();
  ui.paint.fill(rect, mix(theme.paper, theme.accent, press.held ? 0.5F : press.hovered ? 0.25F : 0), 7);
  ui.paint.outline(rect, theme.line, 7);
  Rect face = rect.inset(7, 5);
  ui.paint.text(face.cut_top(24), index_text(rank), {20, card_ink, true, Align::centre});
  ui.paint.text(face.cut_top(17, 2), "×" + std::to_string(left), {13, card_ink, false, Align::centre});
  face.h = 3;
  ui.paint.fill(face, card_ink.faded(0.15F), 1.5F);
  face.w *= static_cast<float>(left) / static_cast<float>(suit_count * model_.rules().decks);
  ui.paint.fill(face, theme.solid.tie, 1.5F);
  if (!enabled) ui.paint.fade(since, 0.55F);
  if (!press.clicked) return;
  tool_ = tool;
  if (tool == Tool::put_back) {
    model_.put_back(rank);
  } else {
    model_.take_out(rank, tool == Tool::take_four ? 4 : 1);
  }
  desk_.report_shoe();
}

void ShoePage::draw_actions(Ui& ui, Rect& flow) {
  const std::array tools{tr("odds.tool.one"), tr("odds.tool.four"), tr("odds.tool.back")};
  const int tool = choice(ui, flow, "odds.tool", tr("odds.tool"), tools, static_cast<int>(tool_));
  if (tool >= 0) tool_ = static_cast<Tool>(tool);
  const std::array<Button, 3> actions{
      {{"odds.deal-one", tr("odds.deal-one"), tr("odds.deal-one.name"), Look::plain, model_.can_deal()},
       {"odds.deal-ten", tr("odds.deal-ten"), tr("odds.deal-ten.name"), Look::plain, model_.can_deal()},
       {"odds.refill", tr("odds.refill"), "", Look::plain, !model_.removed().empty()}}};
  const int pressed = button_rows(ui, flow, actions);
  if (pressed < 0) return;
  if (pressed == 2) {
    desk_.refill();
    tool_ = Tool::take_one;
  } else {
    desk_.deal_rounds(pressed == 0 ? 1 : 10);
  }
  desk_.report_shoe();
}

void ShoePage::draw_rules(Ui& ui, Rect& flow) {
  if (model_.is_live()) return footnote(ui, flow, rules_sentence(model_.rules()));
  const Rules rules = rules_controls(ui, flow, model_.rules());
  if (rules != model_.rules()) desk_.set_rules(rules);
}

}  // namespace baccarat::ui
