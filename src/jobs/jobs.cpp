#include "jobs/jobs.hpp"

namespace baccarat {

JobResult run_job(std::string_view kind, std::string_view input, const JobProgress& progress) {
  if (kind == "simulation") return run_simulation_job(input, progress);
  if (kind == "history") return run_history_job(input, progress);
  return {false, "There is no job called \"" + std::string(kind) + "\"."};
}

}  // namespace baccarat
