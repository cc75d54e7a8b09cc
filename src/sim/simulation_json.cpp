#include "sim/simulation_json.hpp"

#include "json/odds_json.hpp"

namespace baccarat {
namespace {

void write_loss(JsonWriter& json, const LossPerUnit& loss) {
  json.field("loss_per_unit", loss.measured).key("loss_interval");
  if (loss.margin > 0) {
    json.begin_array().value(loss.measured - loss.margin).value(loss.measured + loss.margin).end_array();
  } else {
    json.null();
  }
  if (loss.no_interval)
    json.field("no_interval", no_interval_names[static_cast<std::size_t>(*loss.no_interval)]);
  json.field("house_edge", loss.exact);
}

void write_bands(JsonWriter& json, const SystemReport& system) {
  json.key("bands").begin_array();
  for (const Band& band : system.bands) {
    json.begin_object().field("round", band.round).field("mean_cents", band.mean.cents);
    for (std::size_t i = 0; i < band_percentiles.size(); ++i) {
      json.field("p" + std::to_string(band_percentiles[i]) + "_cents", band.bankroll[i].cents);
    }
    json.end_object();
  }
  json.end_array();
}

void write_spread(JsonWriter& json, const Report& report, const SystemReport& system) {
  const auto edge = [&](std::string_view key, std::size_t index) {
    const bool open = index == 0 || index == system.spread.size();
    if (open) {
      json.key(key).null();
    } else {
      json.field(key, report.bin_edge(index).cents);
    }
  };
  json.key("spread").begin_array();
  for (std::size_t bin = 0; bin < system.spread.size(); ++bin) {
    json.begin_object();
    edge("above_cents", bin);
    edge("up_to_cents", bin + 1);
    json.field("visits", system.spread[bin]).end_object();
  }
  json.end_array();
}

void write_recorded(JsonWriter& json, const RecordedVisit& visit) {
  json.begin_object().field("net_cents", visit.net.cents).field("staked_cents", visit.staked.cents);
  json.field("rounds", visit.rounds).field("ending", ending_names[static_cast<std::size_t>(visit.ending)]);
  json.field("visits_better", visit.better).field("visits_worse", visit.worse).end_object();
}

void write_system(JsonWriter& json, const Plan& plan, const Report& report, const SystemReport& system) {
  json.begin_object().field("system", name(system.system));
  json.field("staked_cents", system.staked.cents).field("net_cents", system.net.cents);
  if (plan.rebate_basis_points > 0) json.field("rebate_cents", system.rebate.cents);
  json.field("mean_net_cents", report.per_visit(system.net).cents);
  json.field("worst_cents", system.worst.cents).field("best_cents", system.best.cents);
  json.field("ahead", system.ahead)
      .field("broke", system.broke)
      .field("chance_broke", report.share_of(system.broke));
  json.field("stop_wins", system.stop_wins).field("stop_losses", system.stop_losses);
  if (system.recorded) write_recorded(json.key("recorded"), *system.recorded);
  write_loss(json, system.loss);
  write_bands(json, system);
  write_spread(json, report, system);
  json.end_object();
}

void write_visits(JsonWriter& json, const Plan& plan, const Report& report) {
  json.field("visits", report.visits).field("visit_rounds", plan.rounds_of_visit(0));
  json.field("bankroll_cents", plan.bankroll.cents).field("unit_cents", plan.unit.cents);
  json.field("minimum_cents", plan.table.minimum.cents).field("maximum_cents", plan.table.maximum.cents);
  json.field("stop_win_cents", plan.stop_win.cents).field("stop_loss_cents", plan.stop_loss.cents);
  json.field("spread_start_cents", report.spread_start.cents)
      .field("spread_step_cents", report.spread_step.cents);
  json.key("systems").begin_array();
  for (const SystemReport& system : report.systems) write_system(json, plan, report, system);
  json.end_array();
}

}  // namespace

std::string to_json(const Plan& plan, const Report& report) {
  JsonWriter json;
  json.begin_object().field("rounds", plan.rounds).key("wins").begin_object();
  for (const Winner winner : {Winner::banker, Winner::player, Winner::tie}) {
    json.field(name(winner), report.wins[static_cast<std::size_t>(winner)]);
  }
  // A seed can be too long for a JavaScript number.
  json.end_object().field("seed", std::to_string(plan.seed));
  write_rules_fields(json, plan.table.rules);
  json.field("bet", name(plan.bet));
  if (plan.pick) json.field("pick", to_text(plan.pick));
  if (plan.rebate_basis_points > 0) json.field("rebate_basis_points", plan.rebate_basis_points);
  if (plan.systems.empty()) {
    write_loss(json, report.flat_loss);
  } else {
    write_visits(json, plan, report);
  }
  return json.end_object().take();
}

}  // namespace baccarat
