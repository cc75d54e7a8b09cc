#include "sim/plan.hpp"

#include "rules/pays.hpp"
#include "sim/bettor.hpp"
#include "text/strings.hpp"

namespace baccarat {
namespace {

// Keeps every sum of stakes and wins, at 40 to 1, within 64 bits.
constexpr std::int64_t most_cents_staked = 200'000'000'000'000'000;

std::optional<Error> set_count(std::int64_t& count, std::string_view text, std::int64_t most) {
  const auto number = parse_unsigned(text);
  if (!number || *number < 1 || *number > static_cast<std::uint64_t>(most)) {
    return Error{tr("sim.error.count", cited(text), Count(most))};
  }
  count = static_cast<std::int64_t>(*number);
  return std::nullopt;
}

std::optional<Error> set_amount(Money& amount, std::string_view text) {
  return assign(amount, parse_money_up_to(max_table_amount, text));
}

std::optional<Error> add_systems(std::vector<System>& systems, std::string_view text) {
  for (const std::string_view word : split(text, ',')) {
    if (equals_ignoring_case(trim(word), "all")) {
      if (auto error = add_systems(systems, join(system_names, ","))) return error;
      continue;
    }
    const auto system = parse_system(trim(word));
    if (!system) return system.error();
    if (std::ranges::count(systems, *system) == 0) systems.push_back(*system);
    if (systems.size() > most_systems) return Error{tr("sim.error.systems", most_systems)};
  }
  return std::nullopt;
}

Parsed<std::uint64_t> parse_seed(std::string_view text) {
  if (const auto seed = parse_unsigned(text)) return *seed;
  return Error{tr("sim.error.seed", cited(text))};
}

// A percentage has two decimals, as money has.
Parsed<int> parse_rebate(std::string_view text) {
  const auto rate =
      parse_money_up_to({basis_points_in_whole}, text.substr(0, text.size() - text.ends_with('%')));
  if (!rate) return Error{tr("sim.error.rebate", cited(text))};
  return static_cast<int>(rate->cents);
}

}  // namespace

std::optional<Error> set_option(Plan& plan, std::string_view key, std::string_view value) {
  if (key == "seed") return assign(plan.seed, parse_seed(value));
  if (key == "rounds") return set_count(plan.rounds, value, most_simulated_rounds);
  if (key == "bet") return assign(plan.bet, parse_bet(value, plan.table.rules));
  if (key == "system") return add_systems(plan.systems, value);
  if (key == "visit-rounds") return set_count(plan.visit_rounds, value, most_visit_rounds);
  if (key == "bankroll") return set_amount(plan.bankroll, value);
  if (key == "unit") return set_amount(plan.unit, value);
  if (key == "stop-win") return set_amount(plan.stop_win, value);
  if (key == "stop-loss") return set_amount(plan.stop_loss, value);
  if (key == "pick") return assign(plan.pick, parse_pick(value));
  if (key == "rebate") return assign(plan.rebate_basis_points, parse_rebate(value));
  const std::string option = std::string(key).append("=").append(value);
  if (split_words(option).size() != 1) return Error{tr("error.table-option", cited(option))};
  return assign(plan.table, with_options(plan.table, option));
}

std::optional<Error> check(const Plan& plan) {
  const Settings& table = plan.table;
  if (plan.unit < table.minimum || plan.unit > table.maximum) {
    return Error{tr("sim.error.unit", display(plan.unit), display(table.minimum), display(table.maximum))};
  }
  if (plan.pick.names_sides() && !takes_sides(plan.bet))
    return Error{tr("pick.error.no-sides", display(plan.bet))};
  if (plan.systems.empty()) return std::nullopt;
  if (plan.bankroll < plan.unit)
    return Error{tr("sim.error.bankroll", display(plan.bankroll), display(plan.unit))};
  if (plan.visits() > most_visits) {
    return Error{tr("sim.error.visits", Count(plan.visits()), Count(most_visits))};
  }
  const std::int64_t most_rounds =
      scaled_to_pay(most_cents_staked, plan.bet, table.rules) / table.maximum.cents;
  if (plan.rounds > most_rounds)
    return Error{tr("sim.error.too-much", display(table.maximum), Count(most_rounds))};
  return std::nullopt;
}

}  // namespace baccarat
