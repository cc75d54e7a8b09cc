#pragma once

#include <optional>
#include <span>

#include "sim/plan.hpp"
#include "sim/report.hpp"
#include "sim/thread_pool.hpp"

namespace baccarat {

// The plan must pass check(). The report does not depend on the number of threads. Nothing if cancelled.
std::optional<Report> simulate(const Plan& plan, int threads = 1, const RoundsProgress& progress = {});

// `recorded` is empty, or has a visit for each system, to be set beside the shuffled ones.
std::optional<Report> simulate(const Plan& plan, ThreadPool& pool,
                               std::span<const RecordedVisit> recorded = {});

// For a plan with no system.
std::optional<Report> simulate_flat_rounds(const Plan& plan, ThreadPool& pool);

}  // namespace baccarat
