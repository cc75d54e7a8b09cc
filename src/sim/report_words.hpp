#pragma once

#include <string>

#include "sim/plan.hpp"
#include "sim/report.hpp"

// What both the command and the screen say of a simulation.
namespace baccarat {

// "12.3%". A share that is not nothing, or not all, never reads as if it were.
std::string share_text(double share);

// Per 100 staked: "1.04 ± 0.13".
std::string loss_text(const LossPerUnit& loss);

// A band's percentile is close and not exact, so it shows cents only where the stakes are small.
std::string bankroll_text(const Plan& plan, Money bankroll);

// "−100 to −50", or "over +400" for the last of the spread's bins.
std::string bin_text(const Report& report, std::size_t bin);

// The visits and the terms that they were played on, in sentences.
std::string visits_sentence(const Plan& plan);

}  // namespace baccarat
