#include "sim/simulate.hpp"

#include "sim/visits.hpp"

namespace baccarat {

std::optional<Report> simulate(const Plan& plan, int threads, const RoundsProgress& progress) {
  ThreadPool pool(threads, progress);
  return simulate(plan, pool);
}

std::optional<Report> simulate(const Plan& plan, ThreadPool& pool, std::span<const RecordedVisit> recorded) {
  if (!plan.systems.empty()) {
    VisitWork work(plan, pool.size(), recorded);
    return pool.run(work) ? std::optional(work.report()) : std::nullopt;
  }
  auto report = simulate_flat_rounds(plan, pool);
  if (report) {
    report->flat_loss.measured -= plan.rebate();
    report->flat_loss.exact -= plan.rebate();
  }
  return report;
}

}  // namespace baccarat
