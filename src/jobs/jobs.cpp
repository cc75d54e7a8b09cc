#include "jobs/jobs.hpp"

#include "jobs/file_job.hpp"
#include "jobs/shared_job.hpp"

namespace baccarat {

JobResult run_job(JobKind kind, std::string_view input, const JobProgress& progress, const JobFiles& files,
                  int threads) {
  switch (kind) {
    case JobKind::simulation:
    case JobKind::trial:
    case JobKind::count: {
      const auto job = open_shared_job(kind, input, progress, files, threads);
      return job ? run_on_pool(*job, progress, threads) : JobResult{false, job.error().message};
    }
    case JobKind::history: return run_history_job({input, progress, files});
    case JobKind::csv: return run_csv_job({input, progress, files});
    case JobKind::link: return run_link_job({input, progress, files});
  }
  return {};
}

}  // namespace baccarat
