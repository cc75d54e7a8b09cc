#include "sim/simulate.hpp"

namespace baccarat {

std::optional<Report> simulate(const Plan& plan, int threads, const RoundsProgress& progress) {
  ThreadPool pool(threads, progress);
  return simulate(plan, pool);
}

std::optional<Report> simulate(const Plan& plan, ThreadPool& pool, std::span<const RecordedVisit> recorded) {
  return plan.systems.empty() ? simulate_flat_rounds(plan, pool) : simulate_visits(plan, pool, recorded);
}

}  // namespace baccarat
