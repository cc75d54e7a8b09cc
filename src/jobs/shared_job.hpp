#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "jobs/jobs.hpp"
#include "sim/thread_pool.hpp"
#include "text/parsed.hpp"

// The jobs that deal shoes, which threads or a browser's workers can share.
namespace baccarat {

struct SharedJob {
  std::shared_ptr<BlockWork> work;
  std::int64_t rounds = 0;
  std::string for_helpers;              // open_dealing_job() makes the same work of it, and needs no file
  std::function<std::string()> output;  // once every block is done or merged
};

constexpr bool is_shared(JobKind kind) {
  return kind == JobKind::simulation || kind == JobKind::trial || kind == JobKind::count;
}

// Does what comes before the dealing.
Parsed<SharedJob> open_shared_job(JobKind kind, std::string_view input, const JobProgress& progress,
                                  const JobFiles& files, int threads);

// A simulation or a count.
Parsed<SharedJob> open_dealing_job(std::string_view input, int threads);

// Reports {"percent": N} as it goes.
JobResult run_on_pool(const SharedJob& job, const JobProgress& progress, int threads);

}  // namespace baccarat
