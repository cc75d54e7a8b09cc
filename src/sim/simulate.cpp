#include "sim/simulate.hpp"

namespace baccarat {

std::optional<Report> simulate(const Plan& plan, int threads, const RoundsProgress& progress) {
  Crew crew(threads, progress);
  return plan.systems.empty() ? simulate_flat_rounds(plan, crew) : simulate_visits(plan, crew);
}

}  // namespace baccarat
