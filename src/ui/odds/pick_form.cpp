#include "ui/odds/pick_form.hpp"

#include "sim/bettor.hpp"
#include "text/catalogue.hpp"
#include "ui/odds/parts.hpp"

namespace baccarat::ui {
namespace {

void draw_pick_keys(Ui& ui, Rect& flow, PickBuilder& builder) {
  Tiles keys(flow, touch_size, touch_size, 2);
  for (const Side side : both_sides) {
    const Button spec{key_of("pick.add.", name(side)), tr("pick.add", display(side)), "", Look::plain,
                      builder.can_add()};
    if (button(ui, keys.next(), spec)) builder.add(side);
  }
  for (const Side side : both_sides) {
    if (builder.kind != PickKind::triggers) break;
    const Button spec{.id = key_of("pick.then.", name(side)),
                      .label = tr("pick.then", display(side)),
                      .enabled = builder.can_back(),
                      .focus_fallback = "pick.add.player"};
    if (button(ui, keys.next(), spec)) builder.back(side);
  }
  const auto erases = [&](const std::string& id, const std::string& label) {
    return button(
        ui, keys.next(),
        {.id = id, .label = label, .enabled = !builder.is_empty(), .focus_fallback = "pick.add.player"});
  };
  if (erases("pick.undo", tr("action.undo"))) builder.undo();
  if (erases("pick.clear", tr("action.clear"))) builder.clear();
}

}  // namespace

// The text grows, so it comes last and moves no button of the pick's.
void draw_pick_form(Ui& ui, Rect& flow, Game& game, PickBuilder& builder, Bet bet) {
  const std::string before = builder.text();
  std::array<std::string, pick_kind_names.size()> labels;
  for (std::size_t i = 0; i < labels.size(); ++i) labels[i] = tr(key_of("pick.kind.", pick_kind_names[i]));
  const int kind = choice(ui, flow, "pick.kind", tr("pick.title"), labels, static_cast<int>(builder.kind));
  if (kind >= 0) builder.kind = static_cast<PickKind>(kind);
  const bool is_built = Pick{builder.kind}.names_sides();
  const bool suits_bet = !is_built || takes_sides(bet);
  if (is_built && suits_bet) draw_pick_keys(ui, flow, builder);
  const std::string text = suits_bet ? builder.text() : tr("pick.error.no-sides", display(bet));
  if (builder.kind != PickKind::none)
    paragraph(ui, flow, text, {14, suits_bet ? ui.theme().text : ui.theme().bad});
  if (builder.text() != before) game.announce(text);
  rule(ui, flow);
}

}  // namespace baccarat::ui
