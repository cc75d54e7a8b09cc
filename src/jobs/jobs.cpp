#include "jobs/jobs.hpp"

namespace baccarat {

JobResult run_job(JobKind kind, std::string_view input, const JobProgress& progress) {
  switch (kind) {
    case JobKind::simulation: return run_simulation_job(input, progress);
    case JobKind::history: return run_history_job(input, progress);
  }
  return {};
}

}  // namespace baccarat
