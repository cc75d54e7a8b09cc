#pragma once

#include <functional>

#include "sim/plan.hpp"
#include "table/command.hpp"
#include "table/view.hpp"

namespace baccarat {

// The plan's table, offering the bets that it needs.
Settings settings_for(const Plan& plan);

// Plays a plan the slow way, command by command, so that it can be recorded. `send` must apply each to a
// table that has settings_for(plan) and whose view is `view`. Only the first system plays. With none, the
// flat bettor buys chips whenever they run out.
void play_at_table(const Plan& plan, const View& view, const std::function<void(const Command&)>& send);

}  // namespace baccarat
