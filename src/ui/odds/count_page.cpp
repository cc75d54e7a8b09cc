#include "ui/odds/count_page.hpp"

#include "text/catalogue.hpp"
#include "text/strings.hpp"
#include "ui/odds/count_results.hpp"

namespace baccarat::ui {

void CountPage::draw(Ui& ui, PageLayout layout) {
  const auto results = [&](Rect& flow) {
    draw_count_results(ui, flow, *model_.latest(), shows_numbers_);
    if (button_rows(ui, flow, std::array{Button{"count.save", tr("sim.save.results.json")}}) == 0)
      model_.save();
  };
  if (page_.draw(
          ui, layout,
          {"count", tr("count.settings"), tr("count.results"), model_.job, model_.latest().has_value(),
           model_.has_current_results()},
          [&](Rect& flow) { draw_form(ui, flow); }, results))
    model_.run(game_.fresh_seed());
}

void CountPage::draw_form(Ui& ui, Rect& flow) {
  if (const auto bet = page_.choose_bet(ui, flow, "count.bet", model_.plan().deal)) model_.set_bet(*bet);
  std::array<std::string, count_way_names.size()> ways;
  for (std::size_t i = 0; i < ways.size(); ++i) ways[i] = tr(key_of("count.way.", count_way_names[i]));
  const int way = choice(ui, flow, "count.way", tr("count.way"), ways, static_cast<int>(model_.way()));
  if (way >= 0) model_.set_way(static_cast<CountWay>(way));
  if (model_.way() != CountWay::perfect) draw_own_count(ui, flow);
  spoken_stepper(
      ui, game_, flow, "count.cut", tr("settings.cut"),
      [&] { return std::to_string(model_.plan().deal.table.cut_in_shoe()); },
      [&](int direction) { return model_.can_move_cut(direction); },
      [&](int direction) { model_.move_cut(direction); });
  spoken_stepper(
      ui, game_, flow, "count.rounds", tr("sim.rounds"),
      [&] { return with_thousands(model_.plan().deal.rounds); },
      [&](int direction) { return model_.can_change_rounds(direction); },
      [&](int direction) { model_.change_rounds(direction); });
  rule(ui, flow);
  const Rules before = model_.rules();
  if (const Rules rules = rules_controls(ui, flow, before); rules != before) model_.set_rules(rules);
}

void CountPage::draw_own_count(Ui& ui, Rect& flow) {
  const auto number_stepper = [&](const std::string& id, const std::string& title, int most,
                                  const auto& number, const auto& change) {
    spoken_stepper(
        ui, game_, flow, id, title, [&] { return decimal(number(), 0); },
        [&](int direction) { return number() * direction < most; }, change);
  };
  for (const int worth : tag_order) {
    if (model_.way() != CountWay::own) break;
    number_stepper(
        key_of("count.tag.", worth_text(worth)), tr("count.tag-for", worth_text(worth)),
        CardCounter::largest_own_tag, [&] { return model_.plan().tags.value_or(Tags{})[worth]; },
        [&](int by) { model_.change_tag(worth, by); });
  }
  if (toggle(ui, flow, "count.best-trigger", tr("count.best-trigger"), !model_.plan().trigger))
    model_.toggle_best_trigger();
  if (!model_.plan().trigger) return;
  number_stepper(
      "count.trigger", tr("count.trigger"), CardCounter::largest_own_trigger,
      [&] { return model_.plan().trigger.value_or(Trigger{}).hundredths / 100; },
      [&](int by) { model_.change_trigger(by); });
}

}  // namespace baccarat::ui
