#pragma once

#include <string>
#include <vector>

#include "sim/plan.hpp"
#include "sim/report.hpp"
#include "text/numbers.hpp"

// What both the command and the screen say of a simulation.
namespace baccarat {

// "12.3%". A share that is not nothing, or not all, never reads as if it were.
std::string share_text(double share);

// Per 100 staked: "1.04 ± 0.13".
std::string loss_text(const LossPerUnit& loss, const NumberStyle& style = NumberStyle::current());

// Why the loss has no interval, or why the exact edge may be outside it. Empty if neither needs saying.
std::string interval_note(const LossPerUnit& loss);

// The same for each system that needs it, by name.
std::vector<std::string> interval_notes(const Report& report);

// What the system did on recorded rounds, and where that falls among the shuffled visits. Empty without them.
std::string recorded_text(const Plan& plan, const Report& report, const SystemReport& system);

// A band's percentile is close and not exact, so it shows cents only where the stakes are small.
std::string bankroll_text(const Plan& plan, Money bankroll);

// "−100 to −50", or "over +400" for the last of the spread's bins.
std::string bin_text(const Report& report, std::size_t bin);

// The visits and the terms that they were played on, in sentences.
std::string visits_sentence(const Plan& plan);

// Empty without a rebate.
std::string rebate_sentence(const Plan& plan);

// What systems and picks can change, and what they cannot.
std::string moral_text(const Plan& plan);

}  // namespace baccarat
