#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "rules/bets.hpp"
#include "table/shoe.hpp"

// How a table is set up: its kind, limits, rules and side bets.
namespace baccarat {

enum class TableKind : std::uint8_t { mini, big };

inline constexpr std::array<std::string_view, 2> table_kind_names{"mini", "big"};

constexpr std::string_view name(TableKind kind) { return table_kind_names[static_cast<std::size_t>(kind)]; }

// The most for one buy-in or one spot. It keeps the sums of the longest record within 64 bits.
inline constexpr Money max_table_amount = Money::whole(10'000'000);

struct Settings {
  TableKind kind = TableKind::mini;
  Rules rules;
  Money minimum = Money::whole(5);  // limits are per spot, side bets included
  Money maximum = Money::whole(500);
  ByBet<bool> offered{{true, true, true, true, true}};  // the main bets and both pairs
  bool squeeze = false;                                 // the mini table hands over the cards too
  int cut = cards_behind_cut;                           // cards behind the cut card, from the next shuffle

  bool operator==(const Settings&) const = default;
  bool hands_over_cards() const { return kind == TableKind::big || squeeze; }

  // The cut card never goes further in than the middle.
  int cut_in_shoe() const { return std::min(cut, rules.decks * cards_per_deck / 2); }
};

// "mini rules=standard decks=8 tie=8 commission=5 limits=5-500 side-bets=player-pair,banker-pair squeeze=off"
// `own-bets=`, `pays=` and `cut=` follow where they are not the usual ones.
std::string to_text(const Settings& settings);

// The options that make the first settings into the second.
std::string change_text(const Settings& from, const Settings& to);

// " own-bets=…" if there are any, and " pays=banker-six=12,23" for each bet with pays of the house's own.
std::string pays_options(const Rules& rules);

// Takes any of those words, in any order, and keeps what they leave out.
Parsed<Settings> with_options(Settings settings, std::string_view options);

// Adds the bets that are named between commas. A set's title, such as "Dai Bacc", names all of its bets.
std::optional<Error> offer_bets(Settings& settings, std::string_view names);
// The same, in place of those on offer. It also takes "all" and "none".
std::optional<Error> set_side_bets(Settings& settings, std::string_view text);

// A new file's bets are all on offer.
Settings with_own_bets(Settings settings, OwnBets own);

// How many cards lie behind the cut card.
Parsed<int> parse_cut(std::string_view text);

}  // namespace baccarat
