#include "jobs/jobs.hpp"

#include "jobs/file_job.hpp"

namespace baccarat {

JobResult run_job(JobKind kind, std::string_view input, const JobProgress& progress, const JobFiles& files) {
  switch (kind) {
    case JobKind::simulation: return run_simulation_job(input, progress);
    case JobKind::trial: return run_trial_job({input, progress, files}, progress);
    case JobKind::history: return run_history_job({input, progress, files});
    case JobKind::csv: return run_csv_job({input, progress, files});
    case JobKind::link: return run_link_job({input, progress, files});
  }
  return {};
}

}  // namespace baccarat
