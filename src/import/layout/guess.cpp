#include "import/layout/guess.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "import/cells/card_text.hpp"
#include "import/cells/cell_text.hpp"
#include "import/cells/words.hpp"
#include "import/rounds/faults.hpp"
#include "import/rounds/row_cells.hpp"
#include "text/catalogue.hpp"

namespace baccarat::history {
namespace {

constexpr std::size_t most_candidates = 8;

// Some columns and a role for each.
using Roles = std::vector<std::pair<std::size_t, Role>>;

// Columns of a kind that are filled in a fair share of the rows, and so are no stray remark.
std::vector<std::size_t> free_columns(const Layout& layout, std::span<const Profile> profiles, Kind kind) {
  int fullest = 0;
  for (const Profile& profile : profiles) fullest = std::max(fullest, profile.count(Kind::filled));
  std::vector<std::size_t> found;
  for (std::size_t i = 0; i < profiles.size(); ++i) {
    const Hint& hint = layout.columns[i].hint;
    if (hint.role.field == Field::none && !hint.is_bet && profiles[i].mostly(kind) &&
        profiles[i].count(kind) * 10 >= fullest)
      found.push_back(i);
  }
  return found;
}

void add_pairs(std::vector<Roles>& ways, std::vector<std::size_t> columns, Field field) {
  columns.resize(std::min(columns.size(), most_candidates));
  for (const std::size_t player : columns) {
    for (const std::size_t banker : columns) {
      if (player != banker)
        ways.push_back({{player, {field, Side::player}}, {banker, {field, Side::banker}}});
    }
  }
}

void add_card_columns(std::vector<Roles>& ways, const Layout& layout, std::span<const Profile> profiles) {
  constexpr std::size_t width = 6;
  const auto is_free_card = [&](std::size_t i) {
    const bool ranks = profiles[i].allows(Kind::card) && !(profiles[i].mostly(Kind::winner));
    return ranks && layout.columns[i].role().field == Field::none && !layout.columns[i].hint.is_bet;
  };
  std::size_t run = 0;
  for (std::size_t end = 0; end < profiles.size() && ways.size() < 8 * most_candidates; ++end) {
    run = is_free_card(end) ? run + 1 : 0;
    if (run < width || profiles[end + 1 - width].empty() || profiles[end + 2 - width].empty()) continue;
    for (const std::string_view order : {"pppbbb", "bbbppp", "ppbbpb", "dddddd"}) {
      Roles& way = ways.emplace_back();
      for (std::size_t i = 0; i < width; ++i) {
        const int place = static_cast<int>(std::ranges::count(order.substr(0, i + 1), order[i]));
        way.emplace_back(end + 1 - width + i, Role{order[i] == 'd' ? Field::dealt : Field::card,
                                                   order[i] == 'b' ? Side::banker : Side::player, place});
      }
    }
  }
}

Layout with(Layout layout, const Roles& way) {
  for (const auto& [column, role] : way) layout.columns[column].hint = {role};
  return layout;
}

struct Fit {
  int rounds = 0;
  int faults = 0;
};

Fit fit_of(const Layout& layout, std::span<const Row> rows) {
  Fit fit;
  RowCells cells(layout);
  for (const Row& row : rows) {
    const LoggedRound draft = cells.read(row);
    if (draft.noted == NotedRound{}) continue;
    fit.rounds += draft.has(Side::player) && draft.has(Side::banker) ? 1 : 0;
    fit.faults += count_faults(draft.noted) + (draft.flaws.empty() ? 0 : 1);
  }
  return fit;
}

// Columns of digits that nearly always equal a hand's total are that total.
void add_totals(Layout& layout, std::span<const Profile> profiles, std::span<const Row> rows) {
  auto columns = free_columns(layout, profiles, Kind::digit);
  columns.resize(std::min(columns.size(), most_candidates));
  const Fit without = fit_of(layout, rows);
  for (const std::size_t column : columns) {
    for (const Side side : both_sides) {
      const Role role{Field::total, side};
      if (layout.has(role) || layout.columns[column].role().field != Field::none) continue;
      Layout trial = with(layout, {{column, role}});
      if ((fit_of(trial, rows).faults - without.faults) * 3 < without.rounds) layout = std::move(trial);
    }
  }
}

struct Tally {
  int cards = 0;
  int zeros = 0;
  int tens = 0;
  int courts = 0;
  int blanks = 0;
  bool only_digits = true;

  void add(std::string_view cell) {
    const std::string text = fold(cell);
    blanks += is_blank(text) ? 1 : 0;
    const auto hand = read_hand(without_zero_decimals(text));
    if (!hand || is_blank(text)) return;
    only_digits = only_digits && std::ranges::none_of(text, is_letter);
    for (const Card card : hand->cards) {
      ++cards;
      zeros += card.rank == Rank::zero ? 1 : 0;
      tens += card.rank == Rank::ten ? 1 : 0;
      courts += card.rank > Rank::ten ? 1 : 0;
    }
  }
};

}  // namespace

void guess_winner(Layout& layout, const Sample& sample) {
  const std::size_t first = layout.header_rows;
  if (layout.has(Field::winner) || layout.has(Field::won) || layout.has(Field::backed)) return;
  const auto profiles = sample.profiles(first);
  auto columns = free_columns(layout, profiles, Kind::winner);

  // "Player" at the head of every row is a label, and tells no result.
  std::erase_if(columns, [&](std::size_t column) {
    const auto rows = sample.rows().subspan(first);
    const auto differs = [&](const Row& row) {
      return !row.cell(column).empty() && row.cell(column) != rows.back().cell(column);
    };
    return sample.width() > 2 && rows.size() > 8 && std::ranges::none_of(rows, differs);
  });
  // Runs with no name over them, or nothing beside them, are for the reader of sentences.
  if (columns.empty() && !layout.has_hands() && (sample.width() > 1 || layout.prefix)) {
    columns = free_columns(layout, profiles, Kind::run);
    std::erase_if(columns, [&layout](std::size_t column) {
      return layout.columns[column].name.empty() && !layout.prefix;
    });
  }
  if (columns.empty()) return;
  layout.columns[columns[0]].hint.role = {Field::winner};
  if (columns.size() > 1) {
    layout.doubt = {tr("layout.rivals", layout.label(columns[0]), layout.label(columns[1]), "winner")};
    for (const std::size_t column : columns)
      layout.doubt->remedies.push_back(layout.choice({Field::winner}, column));
  } else if (sample.width() > 1) {
    layout.guesses.push_back(tr("layout.guessed-winner", layout.label(columns[0])));
  }
}

void drop_false_totals(Layout& layout, const Sample& sample) {
  const std::size_t first = layout.header_rows;
  constexpr int enough_to_tell = 6;
  const auto is_bare = [](const Column& column) {
    return column.role().field == Field::hand && !column.hint.says_cards;
  };
  if (!layout.has(Field::winner) || std::ranges::count_if(layout.columns, is_bare) != 2) return;
  int rounds = 0;
  int misfits = 0;
  RowCells cells(layout);
  for (const Row& row : sample.rows().subspan(first)) {
    const LoggedRound draft = cells.read(row);
    if (!draft.noted.stated_winner) continue;
    ++rounds;
    misfits += count_faults(draft.noted) > 0 || !draft.flaws.empty() ? 1 : 0;
  }
  if (rounds < enough_to_tell || misfits * 5 < rounds * 2) return;
  // Totals have no third column for Tie.
  const auto profiles = sample.profiles(first);
  bool counts_ties = false;
  for (std::size_t i = 0; i < profiles.size(); ++i) {
    counts_ties = counts_ties || (hint_of(layout.columns[i].name).role.field == Field::tied &&
                                  profiles[i].mostly(Kind::whole_number));
  }
  layout.guesses.push_back(
      tr(counts_ties ? "layout.not-totals" : "layout.maybe-not-totals", layout.option()));
  if (!counts_ties) return;
  for (Column& column : layout.columns) {
    if (is_bare(column)) column.hint = {.is_bet = true};
  }
  layout.known_names = 1;
}

std::vector<Layout> guess_hands(const Layout& layout, const Sample& sample) {
  const std::size_t first = layout.header_rows;
  if (layout.has(Field::hand) || layout.has(Field::card) || layout.has(Field::dealt)) return {layout};
  const auto profiles = sample.profiles(first);
  const auto rows = sample.rows().subspan(first);
  std::vector<Roles> ways;
  add_pairs(ways, free_columns(layout, profiles, Kind::hand), Field::hand);
  for (const std::size_t column : free_columns(layout, profiles, Kind::dealt)) {
    if (ways.empty()) ways.push_back({{column, {Field::dealt}}});
  }
  if (ways.empty()) add_card_columns(ways, layout, profiles);
  const bool found_cards = !ways.empty();
  // Any two columns of digits would pass for totals, so it takes a winner to bear them out, or a table with
  // room for little else. In JSON that winner must be called one.
  constexpr std::size_t number_and_totals = 3;
  const bool has_keys = layout.prefix && !layout.columns.empty() && !layout.columns[0].name.empty();
  const bool may_be_totals =
      has_keys ? layout.known_names > 0 : layout.tells_result() || sample.width() <= number_and_totals;
  if (!found_cards && may_be_totals && !layout.has(Field::total))
    add_pairs(ways, free_columns(layout, profiles, Kind::digit), Field::total);

  std::vector<Layout> fitting;
  std::optional<std::pair<int, Layout>> least_bad;
  for (const Roles& way : ways) {
    Layout trial = with(layout, way);
    trial.has_guessed_hands = true;
    const Fit fit = fit_of(trial, rows);
    if (fit.rounds == 0) continue;
    if (fits_the_rules(fit.faults, fit.rounds) && fitting.size() < most_candidates) {
      if (found_cards) add_totals(trial, profiles, rows);
      trial.guesses.push_back(tr("layout.guessed-hands", trial.option()));
      fitting.push_back(std::move(trial));
    } else if (!least_bad || fit.faults < least_bad->first) {
      least_bad = {fit.faults, std::move(trial)};
    }
  }
  if (!fitting.empty()) return fitting;
  // Beside a winner, digits that do not explain it are something else.
  if (!least_bad || (!found_cards && layout.tells_result())) return {layout};
  Layout& unfit = least_bad->second;
  if (!unfit.doubt) unfit.doubt = {tr("layout.which-side"), {unfit.choices()}};
  return {unfit};
}

void guess_card_style(Layout& layout, const Sample& sample) {
  const std::size_t first = layout.header_rows;
  constexpr int enough_to_tell = 40;
  Tally early;
  Tally thirds;
  RowCells cells(layout);
  std::vector<const Row*> rounds;
  for (const Row& row : sample.rows().subspan(first)) {
    if (cells.read(row).noted != NotedRound{}) rounds.push_back(&row);
  }
  for (std::size_t column = 0; column < layout.columns.size(); ++column) {
    const Role role = layout.columns[column].role();
    if (role.field != Field::hand && role.field != Field::card && role.field != Field::dealt) continue;
    const bool is_third = role.field == Field::card ? role.place == Hand::max_size : role.place > 4;
    for (const Row* row : rounds) (is_third ? thirds : early).add(row->cell(column));
  }
  if (early.only_digits && early.courts == 0 && early.cards >= enough_to_tell &&
      early.tens * 6 > early.cards) {
    layout.style.ten_is_worth_only = true;
    layout.guesses.push_back(tr("layout.tens"));
  }
  if (thirds.zeros == 0 || thirds.blanks > 0) return;
  if (early.zeros == 0 && early.tens + early.courts > 0) {
    layout.style.zero_third = CardStyle::ZeroThird::no_card;
    layout.guesses.push_back(tr("layout.zero-is-none"));
  } else if (thirds.cards >= enough_to_tell / 4 && thirds.zeros * 5 >= thirds.cards * 2) {
    layout.style.zero_third = CardStyle::ZeroThird::by_the_rules;
    layout.guesses.push_back(tr("layout.zero-is-either"));
  }
}

}  // namespace baccarat::history
