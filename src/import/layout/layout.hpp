#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "import/layout/roles.hpp"
#include "import/options.hpp"
#include "import/rows/rows.hpp"

namespace baccarat::history {

struct Column {
  std::string name;  // empty if the file gives none
  Hint hint;         // with the role that was settled on
  std::vector<std::string> examples;

  Role role() const { return hint.role; }
};

// How numbers stand for cards.
struct CardStyle {
  bool ten_is_worth_only = false;  // a 10 may be any ten or court card

  enum class ZeroThird : std::uint8_t { card, no_card, by_the_rules };
  ZeroThird zero_third = ZeroThird::card;
};

struct Layout {
  std::vector<Column> columns;
  std::int64_t header_line = 0;  // the last line of the header. What is above it is a title.
  int known_names = 0;           // how many of its names say where a hand, total or winner is
  CardStyle style;
  bool is_newest_first = false;
  std::vector<std::string> guesses;  // what was worked out and not told, for the user to see
  std::optional<std::string> doubt;  // why the roles are no more than a suggestion

  bool has(Field field) const;
  bool has(Role role) const;
  bool tells_result() const;

  // "column 3", or its name in quotation marks.
  std::string label(std::size_t column) const;

  // The roles as --columns would give them: "player=2,banker=3,winner=4".
  std::string option() const;
};

// Works out the layout from the first rows of a file. `names` are the keys of JSON; other files may have a
// header among their rows.
Layout find_layout(std::span<const Row> rows, std::span<const std::string> names, const Choices& choices);

}  // namespace baccarat::history
