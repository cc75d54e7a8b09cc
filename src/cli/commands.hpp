#pragma once

#include <vector>

#include "cli/subcommand.hpp"

// Each command has a file of its own, NAME_command.cpp.
namespace baccarat::cli {

Subcommand deal_command();
Subcommand replay_command();
Subcommand convert_command();
Subcommand roads_command();
Subcommand figure_command();
Subcommand odds_command();
Subcommand bets_check_command();
Subcommand simulate_command();
Subcommand count_command();
Subcommand lesson_check_command();
Subcommand messages_check_command();
Subcommand messages_template_command();
Subcommand worksheet_command();
Subcommand results_command();

// In the order of the help.
inline std::vector<Subcommand> all_commands() {
  return {
      deal_command(),      replay_command(),       convert_command(),        roads_command(),
      figure_command(),    odds_command(),         bets_check_command(),     simulate_command(),
      count_command(),     lesson_check_command(), messages_check_command(), messages_template_command(),
      worksheet_command(), results_command(),
  };
}

}  // namespace baccarat::cli
