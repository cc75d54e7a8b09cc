#include "ui/odds/shoe_page.hpp"

#include <algorithm>

#include "rules/casino_names.hpp"
#include "text/catalogue.hpp"
#include "ui/kit/labels.hpp"
#include "ui/odds/shoe_figures.hpp"
#include "ui/odds/workshop_page.hpp"

namespace baccarat::ui {

void ShoePage::draw(Ui& ui, PageLayout layout) {
  if (desk_.workshop.is_open()) return draw_workshop(ui, layout, game_, desk_.workshop, model_.rules().decks);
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
  if (model_.odds()) draw_bet_list(ui, flow);
  if (!layout.wide) {
    rule(ui, flow);
    draw_rules(ui, flow);
  }
  ui.end_scroll(flow);
  draw_bet_dialog(ui);
}

void ShoePage::draw_alone(Ui& ui, Rect area, Bet bet) {
  Rect flow = begin_panel(ui, area, "odds.figures", with_casino_name(bet));
  heading(ui, flow, with_casino_name(bet));
  draw_bet_returns(ui, flow, model_, bet);
  footnote(ui, flow, rules_sentence(model_.rules()));
  ui.end_scroll(flow);
}

void ShoePage::draw_bet_list(Ui& ui, Rect& flow) {
  heading(ui, flow, tr("odds.side-bets"), 18);
  if (button(ui, flow.cut_top(touch_size, gap), {"workshop.write", tr("workshop.write")})) {
    desk_.workshop.open();
    ui.focus("workshop.back");
  }
  const auto groups = search_.draw(ui, flow, "odds.search", model_.rules());
  if (const auto pressed = draw_side_bets(ui, flow, model_, groups)) opened_ = pressed;
}

void ShoePage::draw_bet_dialog(Ui& ui) {
  if (!opened_ || !model_.odds() || std::ranges::count(bets_of(model_.rules()), *opened_) == 0)
    return opened_.reset();
  const Bet bet = *opened_;
  Dialog dialog(ui, "odds.returns", with_casino_name(bet), 560);
  draw_bet_returns(ui, dialog.flow, model_, bet);
  const bool changes =
      button(ui, dialog.flow.cut_top(touch_size, gap), {"odds.change-bet", tr("workshop.change")});
  draw_trail(ui, dialog.flow, model_, bet);
  if (dialog.end() || changes) opened_.reset();
  if (changes) desk_.workshop.open_on(bet, model_.rules());
}

void ShoePage::draw_shoe(Ui& ui, Rect& flow) {
  const bool is_infinite = model_.shoe().is_infinite();
  heading(ui, flow,
          is_infinite ? tr("odds.infinite.title")
                      : tr("odds.cards-left", model_.shoe().size(), model_.rules().decks * cards_per_deck),
          18);
  const bool on_scorecard = desk_.follows_scorecard();
  if (!game_.options().embedded) {
    const auto source = [](const Labelled& text, bool is_chosen) {
      return Button{.id = text.id, .label = text.label, .selected = is_chosen, .role = Role::toggle};
    };
    const std::array sources{source(labelled("odds.live"), model_.is_live() && !on_scorecard),
                             source(labelled("odds.scorecard"), on_scorecard),
                             source(labelled("odds.own"), !model_.is_live())};
    const int pressed = button_rows(ui, flow, sources);
    if (pressed == 0 || pressed == 1) desk_.follow_live_shoe(pressed == 1);
    if (pressed == 2) {
      model_.edit();
      desk_.report_shoe();
    }
  }
  if (is_infinite) return footnote(ui, flow, tr("odds.infinite.about"));
  footnote(ui, flow,
           tr(on_scorecard       ? "odds.scorecard.about"
              : model_.is_live() ? "odds.live.about"
                                 : "odds.own.about"));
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
  const Rules rules = rules_controls(ui, flow, model_.rules(), infinite_decks);
  if (rules != model_.rules()) desk_.set_rules(rules);
}

}  // namespace baccarat::ui
