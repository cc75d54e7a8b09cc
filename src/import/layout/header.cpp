#include "import/layout/header.hpp"

#include <algorithm>
#include <set>

#include "import/cells/card_text.hpp"
#include "import/cells/cell_text.hpp"
#include "import/cells/words.hpp"
#include "import/limits.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat::history {
namespace {

Hint with_field(Hint hint, Field field) {
  hint.role.field = field;
  if (!hint.role.has_side()) hint.role = {field};
  return hint;
}

Hint keep_if(bool fits, const Hint& hint) { return fits ? hint : Hint{.is_bet = hint.is_bet}; }

// "player_0, player_1, player_2"
void count_places_from_one(std::vector<Column>& columns) {
  if (std::ranges::none_of(columns, [](const Column& column) { return column.hint.is_zero_based; })) return;
  for (Column& column : columns) {
    Role& role = column.hint.role;
    if (role.field == Field::card || role.field == Field::suit)
      role.place = std::min(role.place + 1, Hand::max_size);
  }
}

// A name in a merged cell stands over the unnamed columns to its right.
void spread_merged_names(Layout& layout, std::span<const Profile> profiles) {
  auto& columns = layout.columns;
  for (std::size_t first = 0; first + 1 < columns.size(); ++first) {
    const Role role = columns[first].role();
    if (role.field != Field::hand || !profiles[first].mostly(Kind::card)) continue;
    for (std::size_t next = first + 1; next < std::min(first + Hand::max_size, columns.size()); ++next) {
      const bool unnamed = columns[next].name.empty() || columns[next].name == columns[first].name;
      if (!unnamed || !profiles[next].allows(Kind::card) || (next == first + 1 && profiles[next].empty()))
        break;
      columns[first].hint.role = {Field::card, role.side, 1};
      columns[next].hint.role = {Field::card, role.side, static_cast<int>(next - first) + 1};
    }
  }
}

// A column that only names a side may hold its cards, its total, or a tick where it won.
void settle_bare_sides(Layout& layout, std::span<const Profile> profiles, int rows) {
  const auto holds_cards = [&](Side side) {
    for (std::size_t i = 0; i < profiles.size(); ++i) {
      const Role role = layout.columns[i].role();
      const bool whole_hands = role.field == Field::hand && profiles[i].mostly(Kind::hand);
      if (role.side == side && (whole_hands || role == Role{Field::card, side, 1})) return true;
    }
    return false;
  };
  for (std::size_t i = 0; i < profiles.size(); ++i) {
    Hint& hint = layout.columns[i].hint;
    const Profile& cells = profiles[i];
    if (hint.role.field != Field::hand || hint.is_stated) continue;
    hint.says_cards = hint.says_cards || cells.mostly(Kind::hand);
    if (cells.allows(Kind::hand)) continue;
    const int filled = cells.count(Kind::filled);
    const bool ticks =
        cells.count(Kind::flag) == filled && (!cells.allows(Kind::digit) || layout.has(Field::tied));
    if (holds_cards(hint.role.side)) {
      hint = keep_if(cells.allows(Kind::digit), with_field(hint, Field::total));
      hint.is_weak = true;
    } else if (ticks || (cells.allows(Kind::winner) && filled < rows && layout.has(Field::tied))) {
      hint = with_field(hint, Field::won);
    } else {
      hint = keep_if(hint.says_cards || cells.allows(Kind::digit), hint);
    }
  }
}

bool differ(const Sample& sample, const Layout& layout, std::size_t a, std::size_t b) {
  const Field field = layout.columns[a].role().field;
  return std::ranges::any_of(sample.rows().subspan(layout.header_rows), [&](const Row& row) {
    const std::string left = fold(row.cell(a));
    const std::string right = fold(row.cell(b));
    if (field == Field::winner) {
      const auto one = read_winner(left, layout.codes);
      const auto another = read_winner(right, layout.codes);
      return one && another && one->winner != another->winner;
    }
    if (field == Field::total)
      return read_total(left) && read_total(right) && read_total(left) != read_total(right);
    return !is_blank(left) && !is_blank(right) && read_cards(left) != read_cards(right);
  });
}

// Our export puts the user's columns after its own, and they may have any names.
void set_aside_after_export(std::vector<Column>& columns) {
  const auto last_of_ours = std::ranges::find(columns, "problems", &Column::name);
  if (last_of_ours == columns.end() || columns.size() < 3 || columns[2].name != "player_cards") return;
  for (Column& column : std::span(last_of_ours + 1, columns.end())) {
    if (column.role().field != Field::table) column.hint = {.is_bet = true, .is_chosen = true};
  }
}

// "Player, Total, Banker, Total": a name that comes once for each side is that side's, in the order of the
// sides.
void share_out_bare_names(std::vector<Column>& columns, std::span<const Profile> profiles) {
  const auto first = std::ranges::find_if(columns, &Role::has_side, &Column::role);
  if (first == columns.end()) return;
  const Side first_side = first->role().side;
  for (const Meaning meaning : {Meaning::total, Meaning::pair, Meaning::cards}) {
    std::vector<std::size_t> bare;
    for (std::size_t i = 0; i < columns.size(); ++i) {
      // A data frame calls the second "Total.1".
      const std::string& name = columns[i].name;
      if (columns[i].role() == Role{} && means_only(name.substr(0, name.find(".1")), meaning))
        bare.push_back(i);
    }
    for (std::size_t i = 0; bare.size() == 2 && i < 2; ++i) {
      const Field field = meaning == Meaning::total  ? Field::total
                          : meaning == Meaning::pair ? Field::pair
                                                     : Field::hand;
      const Hint hint{.role = {field, i == 0 ? first_side : other(first_side)},
                      .says_cards = field == Field::hand};
      columns[bare[i]].hint = confirmed(hint, profiles[bare[i]]);
    }
  }
}

// Beside totals, a third card makes no hand.
void drop_lone_thirds(Layout& layout) {
  for (Column& column : layout.columns) {
    const auto [field, side, place, bet] = column.role();
    const bool has_first = layout.has({Field::card, side, 1}) || layout.has({Field::hand, side});
    if (field == Field::card && place == Hand::max_size && !has_first) column.hint = {};
  }
}

void drop_incomplete(Layout& layout) {
  const auto has_side = [&layout](Side side) {
    return std::ranges::any_of(layout.columns, [side](const Column& column) {
      const Role role = column.role();
      return role.has_side() && role.side == side && role.tells_result() && role.field != Field::won;
    });
  };
  const bool sides = has_side(Side::player) && has_side(Side::banker);
  const bool ticks = layout.has({Field::won, Side::player}) && layout.has({Field::won, Side::banker}) &&
                     !layout.has(Field::winner);
  const bool dealt =
      !sides && (layout.has(Role{Field::dealt}) || layout.has({Field::dealt, Side::player, 4}));
  for (Column& column : layout.columns) {
    const Field field = column.role().field;
    const bool is_tick = field == Field::won || field == Field::tied;
    if (is_tick                 ? !ticks
        : field == Field::dealt ? !dealt
                                : column.role().has_side() && field != Field::pair && !sides)
      column.hint = {};
  }
}

int weight(const Layout& layout) {
  if (!layout.tells_result()) return 0;
  std::set<std::string> roles;
  for (const Column& column : layout.columns) {
    if (column.role() != Role{}) roles.insert(to_text(column.role()));
  }
  return static_cast<int>(roles.size());
}

// "Player" over "Card 1", "Card 2" and "Total".
std::vector<std::string> stacked_names(const Row& upper, const Row& lower) {
  std::vector<std::string> names;
  std::string_view group;
  for (std::size_t i = 0; i < std::max(upper.cells.size(), lower.cells.size()); ++i) {
    if (!upper.cell(i).empty()) group = upper.cell(i);
    const bool stands_alone =
        upper.cell(i).empty() && (lower.cell(i).empty() || hint_of(lower.cell(i)).role.field >= Field::shoe ||
                                  hint_of(lower.cell(i)).role.field == Field::winner);
    append_part(names.emplace_back(stands_alone ? "" : group), lower.cell(i));
  }
  return names;
}

// "3,Banker,Win" is a row of a betting log.
bool is_bet_and_result(Words cells) {
  const auto count = [cells](Kind kind) {
    return std::ranges::count_if(cells,
                                 [kind](std::string_view cell) { return is_kind(kinds_of(cell), kind); });
  };
  return count(Kind::won_or_lost) > 0 && count(Kind::winner) == 1;
}

// "Banker wins against Player", split at its blanks.
bool is_contest(Words cells) {
  const std::string line = folded_line(cells);
  return read_winner(line) && read_contest(words_of(line));
}

bool could_be_header(Words names) {
  // "B,P,B" is a row of results.
  const auto is_repeated_letter = [names](std::string_view name) {
    return name.size() == 1 && read_winner(fold(name)) && std::ranges::count(names, name) > 1;
  };
  if (std::ranges::any_of(names, is_repeated_letter)) return false;
  if (is_bet_and_result(names) || is_contest(names)) return false;
  const auto count = [names](auto is_wanted) {
    return std::ranges::count_if(names, [&](std::string_view name) { return is_wanted(hint_of(name).role); });
  };
  return count([](Role role) { return role.field == Field::winner || role.field == Field::dealt; }) > 0 ||
         count([](Role role) { return role.has_side(); }) > 1;
}

// A row of rounds under "Player" and "Banker" must not be taken for the names "Player 2" and "Banker 3".
bool could_be_lower_header(const Row& row) {
  std::string digits;
  for (std::string_view cell : row.cells) {
    if (cell.size() == 1 && is_digit(cell[0])) {
      digits += cell;
    } else if (const auto hand = read_hand(fold(cell));
               (hand && !hand->cards.empty() && !has_meaning(words_of_name(cell), Meaning::cards))) {
      return false;
    }
  }
  return digits.empty() || digits == "123123";
}

// "Results" over "B,P,P" is a title, and names no column.
bool is_title(const Row& row, const Layout& layout, std::span<const Profile> profiles) {
  const auto holds_winners = [](const Profile& cells) { return cells.mostly(Kind::winner); };
  return std::ranges::count(row.cells, "") + 1 == std::ssize(row.cells) && layout.has(Field::winner) &&
         std::ranges::count_if(profiles, holds_winners) > 1;
}

// Names that we do not know still make a header: words in most columns, just above cells that mean something.
void find_unknown_header(Layout& layout, const Sample& sample) {
  const auto rows = sample.rows();
  const auto below_first = sample.profiles(1);
  std::size_t header_rows = 0;
  for (std::size_t index = 0; index < rows.size(); ++index) {
    const auto& cells = rows[index].cells;
    std::size_t filled = 0;
    bool means_something = false;
    // Two columns may be called just that.
    const bool is_a_and_b =
        index == 0 && std::ranges::count(cells, "A") == 1 && std::ranges::count(cells, "B") == 1;
    for (std::size_t column = 0; column < std::min(cells.size(), sample.width()); ++column) {
      const Kinds kinds = sample.kinds(index, column);
      filled += kinds != 0 ? 1 : 0;
      const bool is_letter_name = is_a_and_b && (cells[column] == "A" || cells[column] == "B");
      // "Banker wins" over counts.
      const bool is_over_numbers = index == 0 && is_kind(kinds, Kind::winner) &&
                                   below_first[column].mostly(Kind::amount) &&
                                   !below_first[column].mostly(Kind::winner);
      means_something = means_something || (kinds > 1 && !is_letter_name && !is_over_numbers);
    }
    if (means_something) break;
    if (2 * filled > sample.width()) header_rows = index + 1;
  }
  if (header_rows == 0 || header_rows == rows.size()) return;
  layout.header_rows = header_rows;
  for (std::size_t i = 0; i < layout.columns.size(); ++i) {
    layout.columns[i].name = rows[header_rows - 1].cell(i);
    layout.columns[i].hint.is_bet = hint_of(layout.columns[i].name).is_bet;
  }
}

}  // namespace

Hint confirmed(Hint hint, const Profile& cells) {
  // Such a column holds only mistakes.
  if (hint.is_stated) return hint;
  switch (hint.role.field) {
    case Field::card:
      return keep_if(cells.allows(Kind::card) || (hint.says_cards && !cells.allows(Kind::flag)), hint);
    case Field::total:
      if (!cells.allows(Kind::total) && cells.mostly(Kind::hand))
        return {{Field::hand, hint.role.side}, true, true};
      return keep_if(cells.allows(Kind::total), hint);
    case Field::won:
    case Field::tied: return keep_if(cells.allows(Kind::flag) || cells.allows(Kind::winner), hint);
    case Field::pair:
    case Field::new_shoe: return keep_if(cells.allows(Kind::flag), hint);
    case Field::winner: return keep_if(cells.allows(Kind::winner) || cells.allows(Kind::run), hint);
    case Field::round: return keep_if(cells.mostly(Kind::whole_number), hint);
    case Field::dealt:
      if (hint.role.place > 0) return keep_if(cells.allows(Kind::card), hint);
      if (cells.mostly(Kind::whole_number)) return with_field(hint, Field::round);  // "Hand" counts them
      return keep_if(cells.mostly(Kind::dealt), hint);
    default: return hint;
  }
}

Layout layout_from_names(Words names, const Sample& sample, std::size_t first) {
  Layout layout{.header_rows = first};
  const auto profiles = sample.profiles(first);
  for (std::size_t i = 0; i < profiles.size(); ++i) {
    const std::string name(i < names.size() ? names[i] : "");
    layout.columns.push_back({name, confirmed(hint_of(name), profiles[i])});
  }
  set_aside_after_export(layout.columns);
  count_places_from_one(layout.columns);
  share_out_bare_names(layout.columns, profiles);
  spread_merged_names(layout, profiles);
  settle_bare_sides(layout, profiles, static_cast<int>(sample.rows().size() - first));
  drop_lone_thirds(layout);
  drop_incomplete(layout);
  layout.known_names =
      static_cast<int>(std::ranges::count_if(layout.columns, &Role::tells_result, &Column::role));
  return layout;
}

void doubt_rivals(Layout& layout, const Sample& sample) {
  auto& columns = layout.columns;
  std::vector<std::string> remedies(2);
  for (std::size_t later = 1; later < columns.size(); ++later) {
    const Role role = columns[later].role();
    if (role.field == Field::none || columns[later].hint.is_stated) continue;
    for (std::size_t earlier = 0; earlier < later; ++earlier) {
      if (columns[earlier].role() != role || columns[earlier].hint.is_stated) continue;
      if (columns[earlier].hint.is_weak != columns[later].hint.is_weak) {
        columns[columns[earlier].hint.is_weak ? earlier : later].hint = {};
      } else if (!role.tells_result()) {
        columns[later].hint = {};
      } else if (differ(sample, layout, earlier, later)) {
        const auto* key =
            columns[earlier].name == columns[later].name ? "layout.side-by-side" : "layout.rivals";
        append_part(remedies[0], layout.choice(role, earlier), ",");
        if (remedies[1].find(to_text(role) + "=") == std::string::npos)
          append_part(remedies[1], layout.choice(role, later), ",");
        layout.doubt = {tr(key, layout.label(earlier), layout.label(later), to_text(role)), remedies};
        columns[later].hint = {};
      }
      break;
    }
  }
}

Layout layout_from_header(const Sample& sample, Shape shape) {
  Layout best = layout_from_names({}, sample, 0);
  const auto rows = sample.rows();
  const auto consider = [&](Words names, std::size_t last) {
    // Cut at its blanks, "Winner: Banker" looks like two names.
    if (!could_be_header(names) || (shape == Shape::spaced && read_winner(folded_line(names)))) return;
    Layout layout = layout_from_names(names, sample, last + 1);
    if (weight(layout) > weight(best) && !is_title(rows[last], layout, sample.profiles(last + 1)))
      best = std::move(layout);
  };
  for (std::size_t i = 0; i < std::min(rows.size(), most_title_rows); ++i) {
    consider(rows[i].cells, i);
    if (i > 0 && could_be_lower_header(rows[i]) && !is_bet_and_result(rows[i].cells) &&
        !is_bet_and_result(rows[i - 1].cells)) {
      const auto stacked = stacked_names(rows[i - 1], rows[i]);
      consider(std::vector<std::string_view>(stacked.begin(), stacked.end()), i);
    }
  }
  if (best.header_rows == 0) find_unknown_header(best, sample);
  return best;
}

}  // namespace baccarat::history
