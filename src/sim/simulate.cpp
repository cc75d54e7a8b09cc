#include "sim/simulate.hpp"

namespace baccarat {

std::optional<Report> simulate(const Plan& plan, int threads, const RoundsProgress& progress) {
  Crew crew(threads, progress);
  return simulate(plan, crew);
}

std::optional<Report> simulate(const Plan& plan, Crew& crew, std::span<const RecordedVisit> recorded) {
  return plan.systems.empty() ? simulate_flat_rounds(plan, crew) : simulate_visits(plan, crew, recorded);
}

}  // namespace baccarat
