#include "sim/simulation_job_json.hpp"

#include <utility>

#include "text/strings.hpp"

namespace baccarat {
namespace {

Money money_of(const JsonValue& cents) { return {cents.integer()}; }

RecordedVisit recorded_from(const JsonValue& json) {
  return {.net = money_of(json["net_cents"]),
          .staked = money_of(json["staked_cents"]),
          .rounds = json["rounds"].integer(),
          .ending = static_cast<Ending>(index_of(json["ending"].text(), ending_names).value_or(0)),
          .better = json["visits_better"].integer(),
          .worse = json["visits_worse"].integer()};
}

LossPerUnit loss_from(const JsonValue& json) {
  LossPerUnit loss{.measured = json["loss_per_unit"].number(), .exact = json["house_edge"].number()};
  if (const auto ends = json["loss_interval"].items(); !ends.empty())
    loss.margin = ends.back().number() - loss.measured;
  if (const auto why = index_of(json["no_interval"].text(), no_interval_names))
    loss.no_interval = static_cast<NoInterval>(*why);
  return loss;
}

Band band_from(const JsonValue& json) {
  Band band{.round = json["round"].integer(), .mean = money_of(json["mean_cents"])};
  for (std::size_t i = 0; i < band_percentiles.size(); ++i)
    band.bankroll[i] = money_of(json["p" + std::to_string(band_percentiles[i]) + "_cents"]);
  return band;
}

SystemReport system_from(const JsonValue& json, const System& system) {
  SystemReport report{.system = system,
                      .staked = money_of(json["staked_cents"]),
                      .net = money_of(json["net_cents"]),
                      .rebate = money_of(json["rebate_cents"]),
                      .worst = money_of(json["worst_cents"]),
                      .best = money_of(json["best_cents"]),
                      .ahead = json["ahead"].integer(),
                      .broke = json["broke"].integer(),
                      .stop_wins = json["stop_wins"].integer(),
                      .stop_losses = json["stop_losses"].integer(),
                      .loss = loss_from(json)};
  for (const JsonValue& band : json["bands"].items()) report.bands.push_back(band_from(band));
  for (const JsonValue& bin : json["spread"].items()) report.spread.push_back(bin["visits"].integer());
  if (!json["recorded"].is_null()) report.recorded = recorded_from(json["recorded"]);
  return report;
}

std::optional<Report> report_from(const JsonValue& json, const Plan& plan) {
  Report report{.visits = json["visits"].integer(),
                .spread_start = money_of(json["spread_start_cents"]),
                .spread_step = money_of(json["spread_step_cents"])};
  for (std::size_t i = 0; i < winner_names.size(); ++i)
    report.wins[i] = json["wins"][winner_names[i]].integer();
  const auto systems = json["systems"].items();
  if (report.visits < 1 || systems.size() != plan.systems.size()) return std::nullopt;
  for (std::size_t i = 0; i < systems.size(); ++i) {
    const SystemReport& system = report.systems.emplace_back(system_from(systems[i], plan.systems[i]));
    if (system.bands.empty() || system.spread.empty()) return std::nullopt;
  }
  return report;
}

}  // namespace

void write_plan(JsonWriter& json, const Plan& plan) {
  json.begin_object().field("table", to_text(plan.table)).key("options").begin_array();
  const auto add = [&json](std::string_view key, std::string_view value) {
    json.begin_array().value(key).value(value).end_array();
  };
  add("seed", std::to_string(plan.seed));
  add("rounds", std::to_string(plan.rounds));
  add("bet", name(plan.bet));
  for (const System& system : plan.systems) add("system", name(system));
  add("visit-rounds", std::to_string(plan.visit_rounds));
  add("bankroll", to_text(plan.bankroll));
  add("unit", to_text(plan.unit));
  add("stop-win", to_text(plan.stop_win));
  add("stop-loss", to_text(plan.stop_loss));
  if (plan.pick) add("pick", to_text(plan.pick));
  add("rebate", to_text(Money{plan.rebate_basis_points}));
  json.end_array().end_object();
}

Parsed<Plan> read_plan(const JsonValue& json) {
  if (json.is_null()) return Error{tr("sim.garbled")};
  Plan plan;
  if (auto error = assign(plan.table, with_options({}, json["table"].text()))) return *error;
  for (const JsonValue& option : json["options"].items()) {
    if (option.items().size() != 2) return Error{tr("sim.garbled")};
    if (auto error = set_option(plan, option.items()[0].text(), option.items()[1].text())) return *error;
  }
  if (auto error = check(plan)) return *error;
  return plan;
}

std::optional<SimulationAnswer> read_answer(std::string_view json, const Plan& asked) {
  const JsonValue files = JsonValue::parse(json).value_or(JsonValue{});
  const JsonValue results = JsonValue::parse(files[export_names.front()].text()).value_or(JsonValue{});
  auto report = report_from(results, asked);
  SimulationAnswer answer{asked};
  answer.plan.rounds = results["rounds"].integer();
  answer.plan.visit_rounds = results["visit_rounds"].integer();
  if (!report || answer.plan.visit_rounds < 1) return std::nullopt;
  answer.report = std::move(*report);
  for (std::size_t i = 0; i < export_names.size(); ++i) answer.exports[i] = files[export_names[i]].text();
  for (const JsonValue& note : files["notes"].items()) answer.notes.push_back(note.text());
  return answer;
}

}  // namespace baccarat
