#pragma once

#include <string>
#include <utility>
#include <vector>

#include "sim/count/count_report.hpp"
#include "text/numbers.hpp"

// What both the command and the screen say of a count.
namespace baccarat {

// The bet, the shoes and the cut card.
std::string count_terms(const CountPlan& plan, const CountReport& report);

// When a unit is bet, and where the tags and the trigger came from.
std::string strategy_text(const CountPlan& plan, const CountReport& report);

// Titles and values: the share of rounds bet, their edge, units a shoe, and the swing.
std::vector<std::pair<std::string, std::string>> count_figures(
    const CountReport& report, const NumberStyle& style = NumberStyle::current());

// What those come to.
std::string verdict_text(const CountReport& report);

// What no run changes.
std::string count_moral();

// Per 100 staked: "+0.0498".
std::string effect_text(double effect, const NumberStyle& style = NumberStyle::current());

// "+8.0% ± 0.3".
std::string edge_text(const CountBin& bin, const NumberStyle& style = NumberStyle::current());

// "below −4", "4 to under 6" or "12 or more".
std::string count_range_text(const CountReport& report, std::size_t bin,
                             const NumberStyle& style = NumberStyle::current());

}  // namespace baccarat
