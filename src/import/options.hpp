#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "import/cells/cell_text.hpp"
#include "import/layout/roles.hpp"
#include "rules/rule_set.hpp"
#include "text/parsed.hpp"

namespace baccarat::history {

// What a user says about a file, as typed after --columns, --codes, --encoding and --sheet. Any may be empty.
struct Instructions {
  std::string columns;
  std::string codes;
  std::string encoding;
  std::string sheet;

  bool operator==(const Instructions&) const = default;
};

// "--columns player=1,banker=2 --sheet 'Night 2'"
std::string as_flags(const Instructions& told);

// One part of --columns.
struct Choice {
  Role role;
  std::string column;  // a name, a path in JSON, or a number from 1
};

// What --columns may say in one word, of a file whose columns have no roles.
enum class Arrangement : std::uint8_t {
  columns,
  along_rows,      // every cell is a result
  down_columns,    // likewise, with a shoe to each column
  bead_plate,      // likewise, but all the columns are one shoe
  stack,           // cards as they left the shoe, to be dealt by the rules
  burn_and_stack,  // likewise, but the first card says how many are burnt
};
std::string_view name(Arrangement arrangement);

struct Choices {
  std::vector<Choice> given;
  bool are_all = false;  // a list of every column's role, and not role=column
  Arrangement arrangement = Arrangement::columns;
};

struct ReadOptions {
  Choices columns;
  Codes codes;
  std::string encoding;
  std::string sheet;
  bool keeps_other_columns = false;  // fills LoggedRound::others

  // For the checks.
  std::optional<int> decks;      // count the copies of each card against a shoe of this size
  std::optional<RuleSet> rules;  // a record must have been played under these
  int tie_pays = Rules{}.tie_pays;
  int commission_basis_points = Rules{}.commission_basis_points;
  HousePays house_pays{};
  OwnBets own_bets = OwnBets::none;

  // What a hand history is taken to have been played under. A record gives its own.
  Rules assumed_rules() const {
    return {rules.value_or(Rules{}.set),
            decks.value_or(Rules{}.decks),
            tie_pays,
            commission_basis_points,
            house_pays,
            own_bets};
  }

  // Takes the text of a file that is a record, piece by piece, as UTF-8.
  std::function<void(std::string_view)> on_record_text;
};

Parsed<Choices> parse_choices(std::string_view text, OwnBets own = OwnBets::none);
Parsed<Codes> parse_codes(std::string_view text);
Parsed<ReadOptions> options_from(const Instructions& told, OwnBets own = OwnBets::none);
Instructions instructions_in(const ReadOptions& options);

}  // namespace baccarat::history
