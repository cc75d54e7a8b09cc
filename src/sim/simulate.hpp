#pragma once

#include <optional>
#include <span>

#include "sim/crew.hpp"
#include "sim/plan.hpp"
#include "sim/report.hpp"

namespace baccarat {

// The plan must pass check(). The report does not depend on the number of threads. Nothing if cancelled.
std::optional<Report> simulate(const Plan& plan, int threads = 1, const RoundsProgress& progress = {});

// `recorded` is empty, or has a visit for each system, to be set beside the shuffled ones.
std::optional<Report> simulate(const Plan& plan, Crew& crew, std::span<const RecordedVisit> recorded = {});

// Its two halves: a plan with no system, and one with some.
std::optional<Report> simulate_flat_rounds(const Plan& plan, Crew& crew);
std::optional<Report> simulate_visits(const Plan& plan, Crew& crew, std::span<const RecordedVisit> recorded);

}  // namespace baccarat
