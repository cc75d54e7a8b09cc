#include "import/layout/header.hpp"

#include <algorithm>
#include <set>

#include "import/cells/card_text.hpp"
#include "import/cells/cell_text.hpp"
#include "import/cells/line_words.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat::history {
namespace {

constexpr std::size_t rows_to_tell = 12;

Hint with_field(Hint hint, Field field) {
  hint.role.field = field;
  if (!hint.role.has_side()) hint.role = {field};
  return hint;
}

Hint keep_if(bool fits, const Hint& hint) { return fits ? hint : Hint{.is_bet = hint.is_bet}; }

// The role that a column keeps once its cells have been seen.
Hint confirmed(Hint hint, const Profile& cells) {
  // Such a column holds only mistakes.
  if (hint.is_stated) return hint;
  switch (hint.role.field) {
    case Field::terms: return keep_if(cells.allows(Kind::terms), hint);
    case Field::card:
      return keep_if(cells.allows(Kind::card) || (hint.says_cards && !cells.allows(Kind::flag)), hint);
    case Field::total:
      if (!cells.allows(Kind::total) && cells.mostly(Kind::hand))
        return {{Field::hand, hint.role.side}, true, true};
      return keep_if(cells.allows(Kind::total), hint);
    case Field::score: return keep_if(cells.allows(Kind::hand) || cells.allows(Kind::figures), hint);

    case Field::won:
    case Field::tied: return keep_if(cells.allows(Kind::flag) || cells.allows(Kind::winner), hint);
    case Field::pair:
    case Field::new_shoe: return keep_if(cells.allows(Kind::flag), hint);
    case Field::winner:
      return keep_if(cells.allows(Kind::winner) || cells.allows(Kind::run) || cells.allows(Kind::score),
                     hint);
    case Field::round: return keep_if(cells.mostly(Kind::whole_number), hint);
    case Field::dealt:
      if (hint.role.place > 0) return keep_if(cells.allows(Kind::card), hint);
      if (cells.mostly(Kind::whole_number)) return with_field(hint, Field::round);  // "Hand" counts them
      return keep_if(cells.mostly(Kind::dealt), hint);
    default: return hint;
  }
}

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
    // Beside "6J", "394" is three cards.
    hint.says_cards =
        hint.says_cards || cells.mostly(Kind::hand) ||
        (cells.count(Kind::hand) * 4 >= cells.count(Kind::filled) && cells.count(Kind::faces) > 0);
    if (cells.allows(Kind::hand)) continue;
    const int filled = cells.count(Kind::filled);
    const int sums = cells.count(Kind::whole_number) * 2 <= filled ? cells.count(Kind::whole_number) : 0;
    const bool ticks =
        cells.count(Kind::flag) + (filled > 1 && filled < rows ? std::max(1 + filled / 12, sums) : 0) >=
            filled &&
        (!cells.allows(Kind::digit) || layout.has(Field::tied));  // but for sums
    if (holds_cards(hint.role.side)) {
      const bool has_gains = (cells.count(Kind::amount) - cells.count(Kind::total)) * 8 > filled;
      hint = keep_if(cells.allows(Kind::digit) && !has_gains, with_field(hint, Field::total));
      hint.is_weak = true;
    } else if (ticks || (cells.allows(Kind::winner) &&
                         (layout.has(Field::tied) ? filled < rows : filled * 4 < rows * 3))) {
      hint = with_field(hint, Field::won);
    } else {
      hint = keep_if(hint.says_cards || cells.allows(Kind::digit), hint);
    }
  }
  // One side may never have won. With no tick under Tie either, blanks may have hidden whose they all are.
  if (!layout.has(Field::tied) || profiles[layout.place_of({Field::tied})].empty()) return;
  for (std::size_t i = 0; i < profiles.size(); ++i) {
    Role& role = layout.columns[i].hint.role;
    if (role.field == Field::hand && profiles[i].empty() && layout.has({Field::won, other(role.side)}))
      role.field = Field::won;
  }
}

bool differ(const Sample& sample, const Layout& layout, std::size_t a, std::size_t b) {
  const Field field = layout.columns[a].role().field;
  return std::ranges::any_of(sample.rows, [&](const Row& row) {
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
    if (column.role().field != Field::table && column.role().field != Field::terms &&
        !means_only(column.name, Meaning::commission))
      column.hint = {.is_bet = true, .is_chosen = true};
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
    const auto holds_hand = [hand = Role{Field::hand, side}](const Column& each) {
      return each.role() == hand && each.hint.says_cards;
    };
    const bool has_first =
        layout.has({Field::card, side, 1}) || std::ranges::any_of(layout.columns, holds_hand);
    if (field == Field::card && place == Hand::max_size && !has_first) column.hint = {};
  }
}

void drop_incomplete(Layout& layout) {
  const auto has_side = [&layout](Side side) {
    return std::ranges::any_of(layout.columns, [side](const Column& column) {
      const Role role = column.role();
      return role.has_side() && (role.side == side || role.field == Field::score) && role.tells_result() &&
             role.field != Field::won;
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

// No card, time or number, but for the "1, 2, 3" under each side.
bool has_only_names(const Row& row, Census& census) {
  std::string digits;
  for (const std::string_view cell : row.cells) {
    const Kinds kinds = census.of(cell);
    if (kinds.is(Kind::name) || cell == "1st" || cell == "ts") continue;
    if (kinds.is(Kind::digit) && cell.size() == 1) {
      digits += cell;
    } else if (kinds.is(Kind::amount) || kinds.is(Kind::moment) ||
               ((kinds.is(Kind::card) || kinds.is(Kind::hand)) && !kinds.is_prose())) {
      return false;
    }
  }
  return digits.empty() || digits == "123123";
}

// Whether a cell is what nearly every row below has in its place.
bool is_like(const Row& row, const Sample& below, Census& census) {
  for (std::size_t i = 0; i < std::min(row.cells.size(), below.profiles.size()); ++i) {
    if (row.cells.size() > 1 && row.cells[i].find('/') == 1 && census.of(row.cells[i]).is(Kind::name))
      continue;  // "B/P/T"
    for (const Kind kind :
         {Kind::winner, Kind::run, Kind::score, Kind::amount, Kind::moment, Kind::won_or_lost}) {
      const bool is_usual = below.profiles[i].count(kind) * 4 > std::ssize(below.rows) * 3;
      if (is_usual && census.of(row.cells[i]).is(kind) &&
          !(kind == Kind::won_or_lost && census.count(row, Kind::winner) == 0))
        return true;
    }
  }
  return false;
}

// Whether anything in it cannot be part of a round.
bool has_own_word(const Row& row, Census& census) {
  return census.count(row, Kind::play) == 0 || std::ranges::any_of(row.cells, [&](std::string_view cell) {
           const Kinds kinds = census.of(cell);
           return (kinds.is(Kind::name) && !kinds.is(Kind::play) && !kinds.is(Kind::won_or_lost)) ||
                  ((cell == "B/P/T" || cell == "P/B/T") && census.count(row, Kind::run) == 1);
         });
}

// How many roles a header gives to the rows below it, or 0 if it is no header. `rows` start with it.
int roles_given(const Header& header, std::span<const Row> rows, Census& census) {
  const Row& last = rows[header.rows - 1];
  std::vector<Row> data;
  for (std::size_t i = header.rows; i < std::min(rows.size(), 4 * rows_to_tell) && data.size() < rows_to_tell;
       ++i) {
    if (rows[i].cells != last.cells && census.is_data(rows[i])) data.push_back(rows[i]);
  }
  const Sample below(data, header.names.size(), census);
  if (census.count(last, Kind::digit) < 2 * Hand::max_size && is_like(last, below, census)) return 0;

  const Layout layout = layout_from_names(header.names, below);
  std::set<std::string> roles;
  bool names_bet = false;
  BySide<bool> has_figures;
  bool has_other = data.empty();  // in the first row, under a side's name
  for (std::size_t i = 0; i < layout.columns.size(); ++i) {
    const Role role = layout.columns[i].role();
    if (role != Role{}) roles.insert(to_text(role));
    names_bet = names_bet || (is_name_of_bet(layout.columns[i].name) && below.profiles[i].mostly(Kind::bet));
    for (const Side side : both_sides) {
      if (role.has_side() && (role.side == side || role.field == Field::score) && !below.profiles[i].empty())
        has_figures[side] = true;
    }
    if (data.empty() || role.field == Field::card || !census.of(rows[0].cell(i)).is(Kind::winner)) continue;
    const Kinds first = census.of(data[0].cell(i));
    const bool is_tick = role.field == Field::won || role.field == Field::tied;
    has_other =
        has_other || (first.is(Kind::winner) && (!is_tick || census.count(data[0], Kind::winner) > 1));
  }
  // "Player, Banker" may be two rounds, and "Banker, Win" a bet. It takes hands or ticks to make names of
  // them.
  const bool is_ticks =
      layout.has(Field::won) && census.count(rows[0], Kind::winner) <= std::ssize(winner_names);
  const bool is_over_figures = is_ticks ? has_figures.player || has_figures.banker
                                        : has_figures.player && has_figures.banker && !layout.has(Field::won);
  if (!has_own_word(rows[0], census) && (has_other || !is_over_figures)) return 0;
  return layout.tells_result() ? static_cast<int>(roles.size()) : names_bet ? 1 : 0;
}

}  // namespace

Layout layout_from_names(std::span<const std::string> names, const Sample& sample) {
  Layout layout;
  const auto& profiles = sample.profiles;
  bool is_aside = false;
  for (std::size_t i = 0; i < profiles.size(); ++i) {
    const std::string name(i < names.size() ? names[i] : "");
    layout.columns.push_back({name, confirmed(hint_of(name), profiles[i])});
    if (Hint& hint = layout.columns[i].hint; !name.empty() && profiles.size() > 1 && hint.role == Role{} &&
                                             !hint.is_bet && profiles[i].mostly(Kind::score))
      hint = {.role = {Field::winner}, .is_weak = true};  // its cells name both sides
    // A road beside the rounds has one name over all its columns.
    if (!name.empty())
      is_aside = layout.tells_result() && std::ranges::any_of(words_of_name(name), &Word::names_road);
    if (is_aside) layout.columns[i].hint = {.is_bet = true};
  }
  // With more scores beside it, no one column is the rounds'.
  if (std::ranges::count_if(profiles, [](const Profile& cells) { return cells.mostly(Kind::hand); }) > 1 &&
      !layout.has(Field::hand)) {
    for (Column& column : layout.columns) {
      if (column.role().field == Field::score) column.hint = {};
    }
  }
  set_aside_after_export(layout.columns);
  count_places_from_one(layout.columns);
  share_out_bare_names(layout.columns, profiles);
  spread_merged_names(layout, profiles);
  settle_bare_sides(layout, profiles, static_cast<int>(sample.rows.size()));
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
        if (role.field == Field::winner && columns[earlier].name == columns[later].name &&
            !layout.has_hands() && std::ranges::none_of(columns, is_name_of_bet, &Column::name))
          layout.doubt->remedies.emplace(layout.doubt->remedies.begin(), name(Arrangement::down_columns));
        columns[later].hint = {};
      }
      break;
    }
  }
}

Header header_in(std::span<const Row> rows, Shape shape, Census& census) {
  const auto may_be_one = [&](const Row& row) {
    // Cut at its blanks, "Winner: Banker" looks like two names.
    const std::size_t colon = row.text.find(": ");
    const bool gives_value = colon != std::string_view::npos && !row.text.ends_with(':') &&
                             census.holds_play(row) && row.text.find('(') > colon;
    return row.fault.empty() && has_only_names(row, census) && !gives_value &&
           (shape != Shape::spaced || !read_winner(fold(row.text)));
  };
  if (census.count(rows[0], Kind::name) == 0 || !may_be_one(rows[0])) return {};
  // A web page is pasted with each name on a line, and its one value on the next.
  const auto is_result = [&](std::size_t i) {
    return i < rows.size() && census.of(rows[i].text).is(Kind::winner);
  };
  const bool has_one_value = rows.size() > 2 && census.holds_play(rows[1]) && rows[2].cells.size() == 1 &&
                             census.of(rows[2].text).is_prose() && !(is_result(3) && is_result(4));

  const bool heads_scores = hint_of(rows[0].cells[0]).role.field == Field::score;
  if (rows[0].cells.size() == 1 && !heads_scores && (census.holds_play(rows[0]) || has_one_value)) return {};
  const auto is_fate = [&census](const Row& row) { return census.of(row.text).is(Kind::won_or_lost); };
  if (is_fate(rows[0]) &&
      std::ranges::count_if(rows.first(std::min<std::size_t>(rows.size(), 24)), is_fate) > 1)
    return {};
  const std::string text = fold(rows[0].text);
  if (LineWords(text).has_stake_and_winner() && census.count(rows[0], Kind::name) < 3) return {};
  // Cut at its blanks, a sentence may stand over a grid of results.
  const auto is_small = [](std::string_view cell) { return !cell.empty() && is_letter(cell[0]); };
  const bool is_sentence = rows[0].cells.size() > 2 && !rows[0].cells[0].empty() &&
                           !is_small(rows[0].cells[0]) && is_small(rows[0].cells[1]) &&
                           is_small(rows[0].cells[2]);
  if (shape == Shape::spaced && rows.size() > 1 && census.count(rows[1], Kind::winner) > 1 &&
      (is_sentence ||
       census.count(rows[1], Kind::winner) > std::max(census.count(rows[0], Kind::filled), 2) ||
       census.of(rows[1].cell(rows[0].cells.size() + 1)).is(Kind::winner)))
    return {};
  const Header one{1, {rows[0].cells.begin(), rows[0].cells.end()}};
  // Sides alone can name six cards and Tie. More of them are results.
  const bool is_run = !has_own_word(rows[0], census) && census.count(rows[0], Kind::winner) > 7;
  const int roles = is_run ? 0 : roles_given(one, rows, census);
  if (rows.size() > 2 && rows[0].cells != rows[1].cells && may_be_one(rows[1])) {
    const int lower = roles_given({1, {rows[1].cells.begin(), rows[1].cells.end()}}, rows.subspan(1), census);
    // A round with no bet and no number may be little more than its winner.
    const int results = census.count(rows[1], Kind::winner);
    bool is_round = false;
    for (std::size_t i = 0; i < rows[0].cells.size(); ++i)
      is_round = is_round || (census.of(rows[1].cell(i)).is(Kind::winner) &&
                              hint_of(rows[0].cells[i]).role.field == Field::winner && results == 1);
    const bool may_stack = !is_round && rows[1].line == rows[0].line + 1 &&
                           census.count(rows[0], Kind::filled) > 1 &&
                           census.count(rows[1], Kind::filled) > 1 &&
                           (has_own_word(rows[0], census) || census.count(rows[1], Kind::winner) == 0);
    Header both{2, stacked_names(rows[0], rows[1])};
    const int stacked = may_stack ? roles_given(both, rows, census) : 0;
    // Under a row of results, a header that needs nothing from it starts a table of its own.
    if (stacked > lower && stacked >= roles) return both;
    if (lower > 0) return {};
  }
  return roles > 0 ? one : Header{};
}

}  // namespace baccarat::history
