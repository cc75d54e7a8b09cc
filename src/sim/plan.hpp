#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/system.hpp"
#include "table/settings.hpp"

// What to simulate.
namespace baccarat {

inline constexpr std::int64_t most_simulated_rounds = 1'000'000'000'000;
inline constexpr std::int64_t most_visits = 10'000'000;
inline constexpr std::int64_t most_visit_rounds = 1'000'000;
inline constexpr std::int64_t usual_visits = 10'000;
inline constexpr std::size_t most_systems = 24;

// What to simulate. With no system, the rounds come from one shoe after another and every one has a flat bet.
// With systems, they are cut into visits, and each system plays each visit with a bankroll of its own.
struct Plan {
  Settings table;  // its rules, limits and cut count
  std::uint64_t seed = 0;
  std::int64_t rounds = 1'000'000;
  Bet bet = Bet::banker;
  std::vector<System> systems;
  std::int64_t visit_rounds = 200;
  Money bankroll = Money::whole(1000);
  Money unit = Money::whole(10);
  Money stop_win;  // nothing means never
  Money stop_loss;
  Pick pick;                    // for every system
  int rebate_basis_points = 0;  // of all that is staked

  bool operator==(const Plan&) const = default;

  double rebate() const { return rebate_basis_points / double{basis_points_in_whole}; }

  // Visits count from 0. The last is short if the rounds do not divide.
  std::int64_t visits() const { return (rounds + visit_rounds - 1) / visit_rounds; }
  std::int64_t rounds_of_visit(std::int64_t visit) const {
    return std::min(visit_rounds, rounds - visit * visit_rounds);
  }
};

// Every visit starts on a new shoe, and has the same shoes whatever its length and its systems.
constexpr std::uint64_t first_shoe_of_visit(std::int64_t visit) {
  return static_cast<std::uint64_t>(visit) * most_visit_rounds + 1;
}

// Sets `seed`, `rounds`, `bet`, `visit-rounds`, `bankroll`, `unit`, `stop-win`, `stop-loss`, `pick`,
// `rebate` or an option of the table. `system` adds those that it names between commas.
std::optional<Error> set_option(Plan& plan, std::string_view key, std::string_view value);

// Why the plan cannot be run.
std::optional<Error> check(const Plan& plan);

}  // namespace baccarat
