#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "rules/card.hpp"
#include "text/parsed.hpp"

namespace baccarat {

// How a winning Banker bet is paid.
enum class RuleSet : std::uint8_t { standard, even_money, half_on_six, push_on_seven };

inline constexpr std::array<std::string_view, 4> rule_set_names{"standard", "even-money", "half-on-six",
                                                                "push-on-seven"};

// No casino deals even money, so a list offers it only where it is already chosen.
std::vector<RuleSet> rule_sets_beside(RuleSet chosen);

constexpr std::string_view name(RuleSet set) { return rule_set_names[static_cast<std::size_t>(set)]; }
std::string display(RuleSet set);

// Takes casinos' names too, however they are typed.
Parsed<RuleSet> parse_rule_set(std::string_view text);

inline constexpr int basis_points_in_whole = 10'000;

// A place for each tier of each bet, ours first: the gain in basis points where the house sets its own, and
// otherwise 0. rules/pays.hpp reads and writes them.
inline constexpr std::size_t first_own_pay = 80;
inline constexpr std::size_t max_own_tiers = 100;
using HousePays = std::array<int, first_own_pay + max_own_tiers>;

// A file of bets, as rules/own_bets.hpp has taken it up.
enum class OwnBets : std::uint64_t { none };

// Every card is drawn from a full shoe, as online casinos deal. No table here can: it is for odds and checks.
inline constexpr int infinite_decks = -1;

inline constexpr int highest_tie_pays = 20;

struct Rules {
  RuleSet set = RuleSet::standard;
  int decks = max_decks;
  int tie_pays = 8;
  int commission_basis_points = 500;  // charged under RuleSet::standard only
  HousePays house_pays{};
  OwnBets own_bets = OwnBets::none;

  bool operator==(const Rules&) const = default;
};

Parsed<int> parse_decks(std::string_view text);
Parsed<int> parse_decks_or_infinite(std::string_view text);
std::string decks_text(int decks);
Parsed<int> parse_tie_pays(std::string_view text);

// A percentage such as "5" or "2.75%", as basis points, and back without the sign.
Parsed<int> parse_commission(std::string_view text);
std::string commission_text(const Rules& rules);

// For people: "2.75%".
std::string commission_percent(const Rules& rules);

}  // namespace baccarat
