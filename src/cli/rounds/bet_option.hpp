#pragma once

#include <vector>

#include "cli/subcommand.hpp"
#include "rules/bets.hpp"

// `--bet BET=AMOUNT`, for a command that deals one round.
namespace baccarat::cli {

// In the order given. Stakes on one bet are added together.
std::vector<Settlement> settle_all(const Arguments& arguments, const Round& round);

}  // namespace baccarat::cli
