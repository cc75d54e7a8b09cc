#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "import/cells/bet_text.hpp"
#include "import/layout/roles.hpp"
#include "import/options.hpp"
#include "import/rows/row_source.hpp"

namespace baccarat::history {

// Enough to show every code in a column of winners.
inline constexpr std::size_t examples_kept = 12;

struct Column {
  std::string name;  // empty if the file gives none
  Hint hint;         // with the role that was settled on
  std::vector<std::string> examples;
  bool looks_checkable = false;
  bool is_constant = false;  // so far, which may be why it has no role, or the wrong one

  Role role() const { return hint.role; }
};

// How numbers stand for cards.
struct CardStyle {
  bool ten_is_worth_only = false;  // a 10 may be any ten or court card
  enum class ZeroThird : std::uint8_t { card, no_card, by_the_rules };
  ZeroThird zero_third = ZeroThird::card;
};

// Why a reading is no more than a suggestion.
struct Doubt {
  std::string text;
  // What --columns could say to settle it, the likeliest first. None where these are no rounds.
  std::vector<std::string> remedies;
};

// The role of each column of one block.
struct Layout {
  std::vector<Column> columns;
  int known_names = 0;      // how many of its names say where a hand, total or winner is
  bool is_bet_log = false;  // the winner comes from a bet and how it went
  bool has_guessed_hands = false;
  bool is_told = false;  // the user has said where the results are
  Shape shape = Shape::delimited;
  // In JSON, the path to its columns. A column's number would not say which list is meant.
  std::optional<std::string> prefix;

  Codes codes;
  OwnBets own_bets = OwnBets::none;
  CardStyle style;
  bool has_decimal_comma = false;
  // These need no role to tell one round from another, and which came first.
  std::optional<std::size_t> id_column;
  bool ids_seldom_skip = false;  // false in a file that is sorted or filtered
  bool ids_are_shared = false;   // by the rows of one round
  bool ids_count_back = false;   // "Hands ago"
  bool cards_are_id = false;
  std::optional<std::size_t> details_column;  // the winners, but in a statement's rows of stakes the bets
  std::optional<std::size_t> date_column;
  std::optional<std::size_t> time_column;

  std::vector<std::string> guesses;  // what was worked out and not told, for the user to see
  std::optional<Doubt> doubt;
  std::optional<std::string> failure;  // why the user's choices cannot be followed

  bool has(Field field) const;
  bool has(Role role) const { return place_of(role) < columns.size(); }
  std::size_t place_of(Role role) const;  // or the number of columns
  bool has_hands() const;                 // their cards or their totals
  bool has_bets() const { return has(Field::backed) || has(Field::bets); }
  bool tells_result() const;
  AmountStyle style_of(std::size_t column) const;
  // "column 3", or its name in quotation marks.
  std::string label(std::size_t column) const;
  std::string path(std::size_t column) const;
  // As --columns takes it: "winner=4" or "winner=rounds.result".
  std::string choice(Role role, std::size_t column) const;
  // All the roles so, and by number alone: "player=2,banker=3,winner=4".
  std::string choices() const;
  std::string option() const;
};

}  // namespace baccarat::history
