#include "ui/odds/simulator_page.hpp"

namespace baccarat::ui {

void SimulatorPage::draw(Ui& ui, PageLayout layout) {
  const Rect bar = layout.main.cut_bottom(touch_size, 6);
  if (layout.wide || shows_form_) {
    draw_form(ui, layout.main);
  } else {
    draw_results(ui, layout.main, model_, view_);
  }
  draw_bar(ui, bar, layout.wide);
  if (layout.wide) draw_results(ui, layout.side, model_, view_);
}

void SimulatorPage::draw_form(Ui& ui, Rect area) {
  Rect flow = begin_panel(ui, area, "sim.form", tr("sim.settings"));
  draw_systems(ui, flow);
  draw_bets(ui, flow);
  for (std::size_t i = 0; i < dial_names.size(); ++i) {
    const auto dial = static_cast<Dial>(i);
    if (!model_.has_dial(dial)) continue;
    const std::string key = key_of("sim.dial.", dial_names[i]);
    const int direction = stepper(ui, flow, key, tr(key), model_.value_text(dial), model_.can_turn(dial, -1),
                                  model_.can_turn(dial, 1));
    model_.turn(dial, direction);
    if (direction != 0) game_.announce(tr("widget.titled", tr(key), model_.value_text(dial)));
  }
  rule(ui, flow);
  const Rules before = model_.rules();
  if (const Rules rules = rules_controls(ui, flow, before); rules != before) model_.set_rules(rules);
  ui.end_scroll(flow);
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

void SimulatorPage::draw_bets(Ui& ui, Rect& flow) {
  const auto bets = bets_of(model_.plan().table.rules);
  std::vector<std::string> labels;
  for (const Bet bet : bets) labels.push_back(display(bet));
  const int more = static_cast<int>(winner_names.size());
  if (!shows_side_bets_) labels[more] = tr("sim.more-bets");
  const auto shown = std::span(labels).first(shows_side_bets_ ? labels.size() : more + 1);
  const int pressed = choice(ui, flow, "sim.bet", tr("odds.bet"), shown,
                             static_cast<int>(std::ranges::find(bets, model_.plan().bet) - bets.begin()));
  if (pressed == more && !shows_side_bets_) {
    shows_side_bets_ = true;
  } else if (pressed >= 0) {
    model_.set_bet(bets[pressed]);
  }
}

// One button runs and cancels, so that the focus stays where it is.
void SimulatorPage::draw_bar(Ui& ui, Rect bar, bool wide) {
  const bool running = model_.progress().has_value();
  const bool is_current = model_.has_current_results();
  if (!wide && button(ui, bar.cut_left(bar.w * 0.45F, 6),
                      {"sim.switch", tr(shows_form_ ? "sim.show-results" : "sim.show-form")})) {
    shows_form_ = !shows_form_;
  }
  const std::string text = tr(running ? "sim.cancel" : is_current ? "sim.run-again" : "sim.run");
  if (!button(ui, bar, {"sim.run", text, "", running ? Look::plain : Look::primary})) return;
  if (running) return model_.cancel();
  model_.run(game_.fresh_seed());
  shows_form_ = false;
}

}  // namespace baccarat::ui
