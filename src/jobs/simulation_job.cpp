// Takes a plan as text, and reports whole percents. Its output has five parts between form feeds: the packed
// report, the JSON, and the three CSV sheets.
#include <utility>

#include "jobs/jobs.hpp"
#include "json/simulation_json.hpp"
#include "sim/report_csv.hpp"
#include "sim/simulate.hpp"

namespace baccarat {

JobResult run_simulation_job(std::string_view input, const JobProgress& progress) {
  const auto plan = parse_plan(input);
  if (!plan) return {false, plan.error().message};
  std::int64_t reported = -1;
  const auto report = simulate(*plan, 1, [&](std::int64_t rounds) {
    const std::int64_t percent = rounds * 100 / plan->rounds;
    return percent == std::exchange(reported, percent) || progress(std::to_string(percent));
  });
  if (!report) return {false, tr("sim.cancelled")};
  std::string output = packed(*report) + '\f' + to_json(*plan, *report) + '\n';
  for (const Sheet sheet : {Sheet::summary, Sheet::bands, Sheet::spread})
    output += '\f' + to_csv(*plan, *report, sheet);
  return {true, output};
}

}  // namespace baccarat
