#include "platform/desktop/job_threads.hpp"

#include <algorithm>

#include "jobs/jobs.hpp"

namespace baccarat {

JobThreads::~JobThreads() {
  for (const Job& job : jobs_) cancel(job.kind);
  for (Job& job : jobs_) job.thread.join();
}

void JobThreads::start(JobKind kind, std::string input) {
  cancel(kind);
  jobs_.remove_if([](Job& job) {
    if (!job.finished) return false;
    job.thread.join();
    return true;
  });
  Job& job = jobs_.emplace_back();
  job.kind = kind;
  job.thread = std::thread([this, &job, text = std::move(input)] {
    const auto progress = [&](std::string_view body) { return report(job, ToApp::job_progress, body); };
    const int cores = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
    const JobResult result = run_job(job.kind, text, progress, {}, cores);
    report(job, result.ok ? ToApp::job_done : ToApp::job_failed, result.body);
    job.finished = true;
  });
}

void JobThreads::cancel(JobKind kind) {
  const std::scoped_lock lock(mutex_);
  for (Job& job : jobs_) job.cancelled = job.cancelled || job.kind == kind;
  std::erase_if(reports_, [&](const Incoming& message) { return message.is(kind); });
}

std::vector<Incoming> JobThreads::take_reports() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(reports_, {});
}

bool JobThreads::report(const Job& job, ToApp topic, std::string_view body) {
  const std::scoped_lock lock(mutex_);
  if (job.cancelled) return false;
  reports_.emplace_back(topic, job.kind, std::string(body));
  wake_();
  return true;
}

}  // namespace baccarat
