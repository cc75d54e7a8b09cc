#include <algorithm>
#include <ostream>

#include "cli/commands.hpp"
#include "cli/histories/reading_options.hpp"
#include "cli/io/output_file.hpp"
#include "cli/odds/long_run.hpp"
#include "cli/odds/simulation_output.hpp"
#include "jobs/recorded_shoes.hpp"
#include "record/recorder.hpp"
#include "sim/at_table.hpp"
#include "sim/recorded_play.hpp"
#include "sim/report_csv.hpp"
#include "sim/simulate.hpp"
#include "sim/simulation_json.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat::cli {
namespace {

void set_length(Plan& plan, const Arguments& arguments) {
  if (arguments.has("--rounds") && arguments.has("--visits")) throw Failure(tr("cli.sim.rounds-or-visits"));
  const auto count = [&](const std::string& option, std::int64_t most, std::int64_t usual) {
    return static_cast<std::int64_t>(arguments.number(option, 1, most).value_or(usual));
  };
  plan.visit_rounds = count("--visit-rounds", most_visit_rounds, plan.visit_rounds);
  if (!plan.systems.empty()) plan.rounds = count("--visits", most_visits, usual_visits) * plan.visit_rounds;
  plan.rounds = count("--rounds", most_simulated_rounds, plan.rounds);
}

void check_plan(const Plan& plan) {
  if (plan.rounds > most_simulated_rounds)
    throw Failure(tr("cli.sim.too-long", with_thousands(most_simulated_rounds)));
  if (const auto error = check(plan)) throw Failure(error->message);
}

Plan plan_of(const Arguments& arguments) {
  Plan plan = plan_with(arguments, {"bet", "system", "limits", "cut", "bankroll", "unit", "stop-win",
                                    "stop-loss", "pick", "rebate"});
  for (const char* of_visits :
       {"--visits", "--visit-rounds", "--bankroll", "--stop-win", "--stop-loss", "--shoes", "--pick"}) {
    if (plan.systems.empty() && arguments.has(of_visits)) plan.systems = {named_system(Method::flat)};
  }
  if (!arguments.has("--unit")) plan.unit = std::clamp(plan.unit, plan.table.minimum, plan.table.maximum);
  set_length(plan, arguments);
  check_plan(plan);
  return plan;
}

// Gives the plan's visits the length of the file.
std::vector<RecordedVisit> play_on_shoes(Plan& plan, const Arguments& arguments, Console& console) {
  const auto path = arguments.value("--shoes");
  if (!path) {
    for (const Option& option : with_file_options({})) {
      if (arguments.has(option.name)) throw Failure(tr("cli.sim.needs-shoes", option.name));
    }
    return {};
  }
  for (const char* length : {"--rounds", "--visit-rounds"}) {
    if (arguments.has(length)) throw Failure(tr("cli.sim.shoes-set-length", length));
  }
  Input input(*path, console);
  const RecordedShoes shoes = play_on_file(bytes_from(input), read_options(arguments), plan);
  if (shoes.reading.failure) throw Failure(describe_failure(input, shoes.reading));
  if (shoes.error) throw Failure(input.name() + ": " + shoes.error->message);
  for (const std::string& note : shoes.notes)
    console.err << "baccarat: " << input.name() << ": " << note << '\n';
  plan = to_compare_with(plan, shoes.rounds,
                         arguments.has("--visits") ? std::optional(plan.visits()) : std::nullopt);
  check_plan(plan);
  return shoes.visits;
}

std::optional<Sheet> sheet_of(const Arguments& arguments, const Plan& plan) {
  const auto text = arguments.value("--csv");
  if (!text) return std::nullopt;
  if (arguments.json()) throw Failure(tr("cli.sim.one-output"));
  const auto index = index_of(*text, sheet_names);
  if (!index) throw Failure(tr("cli.sim.sheet", cited(*text), join(sheet_names, ", ")));
  if (plan.systems.empty() && *index != 0) throw Failure(tr("cli.sim.sheet-needs-system"));
  return static_cast<Sheet>(*index);
}

void write_record(const Plan& plan, const std::string& path, Console& console) {
  if (plan.systems.size() > 1) throw Failure(tr("cli.sim.record-one"));
  OutputFile output(path, console);
  ProgressLine progress(console, plan.rounds);
  Recorder recorder(settings_for(plan));
  play_at_table(plan, recorder.view(), [&](const Command& command) {
    if (const auto refusal = recorder.apply(command).refusal) throw Failure(describe(*refusal));
    if (command.verb != Verb::finish) return;
    output.stream() << recorder.take_lines();
    output.check();
    progress.show(recorder.view().rounds);
  });
  output.stream() << recorder.take_lines() << recorder.end_line();
  output.commit();
}

Exit run_simulate(const Arguments& arguments, Console& console) {
  Plan plan = plan_of(arguments);
  const auto sheet = sheet_of(arguments, plan);
  const int threads = threads_of(arguments);
  const auto record = arguments.value("--record");
  if (record == "-" && (sheet || arguments.json())) throw Failure(tr("cli.sim.one-output"));
  const std::vector<RecordedVisit> recorded = play_on_shoes(plan, arguments, console);
  if (record) write_record(plan, *record, console);
  if (record == "-") return Exit::fine;
  Report report;
  run_on_threads(threads, plan.rounds, console,
                 [&](ThreadPool& pool) { report = simulate(plan, pool, recorded).value_or(Report{}); });
  if (arguments.json()) {
    console.out << to_json(plan, report) << '\n';
  } else {
    console.out << (sheet ? to_csv(plan, report, *sheet) : simulation_text(plan, report));
  }
  return Exit::fine;
}

}  // namespace

Subcommand simulate_command() {
  return {"simulate", tr("cli.sim.summary"), tr("cli.sim.footer"),
          with_file_options(
              with_terms({{"--rounds", "N", tr("cli.sim.option.rounds")},
                          {"--seed", "S", tr("cli.sim.option.seed")},
                          {"--threads", "T", tr("cli.sim.option.threads")},
                          {"--bet", "BET", tr("cli.sim.option.bet", join(bet_names, ", "))},
                          {"--system", "NAMES", tr("cli.sim.option.system", join(system_names, ", ")), true},
                          {"--pick", "PICK", tr("cli.sim.option.pick")},
                          {"--rebate", "PERCENT", tr("cli.sim.option.rebate")},
                          {"--visits", "N", tr("cli.sim.option.visits")},
                          {"--visit-rounds", "N", tr("cli.sim.option.visit-rounds")},
                          {"--bankroll", "AMOUNT", tr("cli.sim.option.bankroll")},
                          {"--unit", "AMOUNT", tr("cli.sim.option.unit")},
                          {"--limits", "MIN-MAX", tr("cli.sim.option.limits")},
                          {"--cut", "N", tr("cli.sim.option.cut")},
                          {"--stop-win", "AMOUNT", tr("cli.sim.option.stop-win")},
                          {"--stop-loss", "AMOUNT", tr("cli.sim.option.stop-loss")},
                          {"--shoes", "FILE", tr("cli.sim.option.shoes")},
                          {"--record", "FILE", tr("cli.sim.option.record")},
                          {"--csv", "SHEET", tr("cli.sim.option.csv", join(sheet_names, ", "))},
                          json_option()})),
          run_simulate};
}

}  // namespace baccarat::cli
