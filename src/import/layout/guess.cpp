#include "import/layout/guess.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "import/cells/card_text.hpp"
#include "import/cells/cell_text.hpp"
#include "import/cells/words.hpp"
#include "import/rounds/faults.hpp"
#include "import/rounds/row_draft.hpp"
#include "text/catalogue.hpp"

namespace baccarat::history {
namespace {

constexpr std::size_t most_candidates = 8;

// Some columns and a role for each.
using Reading = std::vector<std::pair<std::size_t, Role>>;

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

void add_pairs(std::vector<Reading>& readings, std::vector<std::size_t> columns, Field field) {
  columns.resize(std::min(columns.size(), most_candidates));
  for (const std::size_t player : columns) {
    for (const std::size_t banker : columns) {
      if (player != banker)
        readings.push_back({{player, {field, Side::player}}, {banker, {field, Side::banker}}});
    }
  }
}

void add_card_columns(std::vector<Reading>& readings, const Layout& layout,
                      std::span<const Profile> profiles) {
  constexpr std::size_t width = 6;
  const auto is_free_card = [&](std::size_t i) {
    const bool ranks = profiles[i].allows(Kind::card) && !(profiles[i].mostly(Kind::winner));
    return ranks && layout.columns[i].role().field == Field::none && !layout.columns[i].hint.is_bet;
  };
  std::size_t run = 0;
  for (std::size_t end = 0; end < profiles.size() && readings.size() < 4 * most_candidates; ++end) {
    run = is_free_card(end) ? run + 1 : 0;
    if (run < width || profiles[end + 1 - width].empty() || profiles[end + 2 - width].empty()) continue;
    for (const std::string_view order : {"pppbbb", "bbbppp", "ppbbpb", "dddddd"}) {
      Reading& reading = readings.emplace_back();
      for (std::size_t i = 0; i < width; ++i) {
        const int place = static_cast<int>(std::ranges::count(order.substr(0, i + 1), order[i]));
        reading.emplace_back(end + 1 - width + i, Role{order[i] == 'd' ? Field::dealt : Field::card,
                                                       order[i] == 'b' ? Side::banker : Side::player, place});
      }
    }
  }
}

Layout with(Layout layout, const Reading& reading) {
  for (const auto& [column, role] : reading) layout.columns[column].hint = {role};
  return layout;
}

struct Fit {
  int rounds = 0;
  int faults = 0;
};

Fit fit_of(const Layout& layout, std::span<const Row> rows) {
  Fit fit;
  for (const Row& row : rows) {
    const LoggedRound draft = draft_of(layout, row);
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

void guess_winner(Layout& layout, const Sample& sample, std::size_t first) {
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
  if (columns.empty()) return;
  layout.columns[columns[0]].hint.role = {Field::winner};
  if (columns.size() > 1) {
    layout.doubt = tr("layout.rivals", layout.label(columns[0]), layout.label(columns[1]), "winner");
  } else if (sample.width() > 1) {
    layout.guesses.push_back(tr("layout.guessed-winner", layout.label(columns[0])));
  }
}

void drop_false_totals(Layout& layout, const Sample& sample, std::size_t first) {
  constexpr int enough_to_tell = 6;
  const auto is_bare = [](const Column& column) {
    return column.role().field == Field::hand && !column.hint.says_cards;
  };
  if (!layout.has(Field::winner) || std::ranges::count_if(layout.columns, is_bare) != 2) return;
  int rounds = 0;
  int misfits = 0;
  for (const Row& row : sample.rows().subspan(first)) {
    const LoggedRound draft = draft_of(layout, row);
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
}

void guess_hands(Layout& layout, const Sample& sample, std::size_t first) {
  if (layout.has(Field::hand) || layout.has(Field::card) || layout.has(Field::dealt)) return;
  const auto profiles = sample.profiles(first);
  const auto rows = sample.rows().subspan(first);
  std::vector<Reading> readings;
  add_pairs(readings, free_columns(layout, profiles, Kind::hand), Field::hand);
  for (const std::size_t column : free_columns(layout, profiles, Kind::dealt)) {
    if (readings.empty()) readings.push_back({{column, {Field::dealt}}});
  }
  if (readings.empty()) add_card_columns(readings, layout, profiles);
  const bool found_cards = !readings.empty();
  if (!found_cards && !layout.has(Field::total))
    add_pairs(readings, free_columns(layout, profiles, Kind::digit), Field::total);

  std::vector<std::pair<int, std::size_t>> ranked;  // faults, and which reading
  int rounds = 0;
  for (std::size_t i = 0; i < readings.size(); ++i) {
    const Fit fit = fit_of(with(layout, readings[i]), rows);
    rounds = std::max(rounds, fit.rounds);
    if (fit.rounds > 0) ranked.emplace_back(fit.faults, i);
  }
  if (ranked.empty()) return;
  std::ranges::sort(ranked);
  const int faults = ranked[0].first;
  const bool has_witness = layout.tells_result();
  const bool fits = faults * 3 <= rounds;
  const bool stands_out = ranked.size() == 1 || ranked[1].first >= 2 * faults + (has_witness ? 2 : 6);
  // Beside a winner, digits that do not explain it are something else.
  if (!found_cards && has_witness && !fits) return;
  layout = with(std::move(layout), readings[ranked[0].second]);
  if (found_cards) add_totals(layout, profiles, rows);
  if (fits && stands_out) {
    layout.guesses.push_back(tr("layout.guessed-hands", layout.option()));
  } else if (!layout.doubt) {
    layout.doubt = tr("layout.which-side");
  }
}

void guess_card_style(Layout& layout, const Sample& sample, std::size_t first) {
  constexpr int enough_to_tell = 40;
  Tally early;
  Tally thirds;
  for (std::size_t column = 0; column < layout.columns.size(); ++column) {
    const Role role = layout.columns[column].role();
    if (role.field != Field::hand && role.field != Field::card && role.field != Field::dealt) continue;
    const bool is_third = role.field == Field::card ? role.place == Hand::max_size : role.place > 4;
    for (const Row& row : sample.rows().subspan(first)) {
      if (draft_of(layout, row).noted != NotedRound{}) (is_third ? thirds : early).add(row.cell(column));
    }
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
