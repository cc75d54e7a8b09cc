#include "ui/odds/simulator_page.hpp"

#include "text/language.hpp"
#include "ui/odds/pick_form.hpp"

namespace baccarat::ui {

void SimulatorPage::draw(Ui& ui, PageLayout layout) {
  if (page_.draw(
          ui, layout,
          {"sim", tr("sim.settings"), tr(model_.plays_file() ? "sim.recorded.title" : "sim.results"),
           model_.job, model_.latest().has_value(), model_.has_current_results()},
          [&](Rect& flow) { draw_form(ui, flow); },
          [&](Rect& flow) { draw_results(ui, flow, model_, view_); }))
    model_.run(game_.fresh_seed());
}

void SimulatorPage::draw_form(Ui& ui, Rect& flow) {
  draw_systems(ui, flow);
  if (const auto bet = page_.choose_bet(ui, flow, "sim.bet", model_.plan())) model_.set_bet(*bet);
  draw_pick_form(ui, flow, game_, model_.picks, model_.plan().bet);
  for (std::size_t i = 0; i < dial_names.size(); ++i) {
    const auto dial = static_cast<Dial>(i);
    if (!model_.has_dial(dial)) continue;
    const std::string key = key_of("sim.dial.", dial_names[i]);
    spoken_stepper(
        ui, game_, flow, key, tr(key), [&] { return model_.value_text(dial); },
        [&](int direction) { return model_.can_turn(dial, direction); },
        [&](int direction) { model_.turn(dial, direction); });
  }
  spoken_stepper(
      ui, game_, flow, "sim.rebate", tr("sim.rebate"),
      [&] { return as_percent(display(Money{model_.plan().rebate_basis_points})); },
      [&](int direction) { return model_.can_turn_rebate(direction); },
      [&](int direction) { model_.turn_rebate(direction); });
  rule(ui, flow);
  const Rules before = model_.rules();
  if (const Rules rules = rules_controls(ui, flow, before); rules != before) model_.set_rules(rules);
}

void SimulatorPage::draw_systems(Ui& ui, Rect& flow) {
  heading(ui, flow, tr("sim.systems"), 18);
  SystemChoice& systems = model_.systems;
  Tiles cells(flow, 96, touch_size, 5);
  const auto offer = [&](std::optional<Method> method, const std::string& id, const std::string& label) {
    const Button spec{.id = key_of("sim.system.", id),
                      .label = label,
                      .name = tr("sim.compare", label),
                      .selected = systems.has(method),
                      .role = Role::toggle};
    if (button(ui, cells.next(), spec)) systems.toggle(described_ = method);
  };
  for (std::size_t i = 0; i < system_names.size(); ++i) {
    const System system = named_system(static_cast<Method>(i));
    offer(system.method, name(system), display(system));
  }
  offer(SystemChoice::own, "own", tr("sim.own"));
  // A fixed height keeps the controls below from jumping.
  Rect about = flow.cut_top(flow.w < 300 ? 60 : 42);
  footnote(ui, about, rule_text(systems.system(described_)));
  if (systems.has(SystemChoice::own)) draw_own_steps(ui, flow);
}

// The number of steps comes first, so that its buttons stay where they are.
void SimulatorPage::draw_own_steps(Ui& ui, Rect& flow) {
  SystemChoice& systems = model_.systems;
  const System before = systems.system(SystemChoice::own);
  const std::size_t count = before.steps.size();
  const int more_steps = stepper(ui, flow, "sim.own.steps", tr("sim.own.steps"), std::to_string(count),
                                 count > fewest_ladder_steps, count < most_ladder_steps);
  for (std::size_t step = 0; step < count; ++step) {
    const int units = before.steps[step];
    systems.change_step(step, stepper(ui, flow, key_of("sim.own.step.", std::to_string(step + 1)),
                                      tr("sim.own.step", step + 1), std::to_string(units), units > 1,
                                      units < most_units_in_step));
  }
  systems.change_length(more_steps);
  rule(ui, flow);
  const System after = systems.system(SystemChoice::own);
  if (after == before) return;
  described_ = SystemChoice::own;
  game_.announce(tr("widget.titled", tr("sim.own"), name(after)));
}

}  // namespace baccarat::ui
