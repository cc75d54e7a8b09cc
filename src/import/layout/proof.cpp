#include "import/layout/proof.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "import/cells/card_text.hpp"
#include "import/cells/cell_text.hpp"
#include "import/cells/words.hpp"
#include "import/options.hpp"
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
    if (hint.role.field == Field::none && !hint.is_bet && !hint.is_chosen && profiles[i].mostly(kind) &&
        profiles[i].count(kind) * (kind == Kind::winner ? 3 : 10) >= fullest &&
        (kind != Kind::winner || profiles[i].count(kind) > 3 || profiles[i].count(kind) == fullest ||
         !layout.has_hands()))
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

// A dash is a column between the hands, such as the first one's total.
void add_card_columns(std::vector<Roles>& ways, const Layout& layout, std::span<const Profile> profiles) {
  const auto is_free_card = [&](std::size_t i) {
    return i < profiles.size() && profiles[i].allows(Kind::card) && !profiles[i].mostly(Kind::winner) &&
           layout.columns[i].role().field == Field::none && !layout.columns[i].hint.is_bet;
  };
  for (std::size_t first = 0; first + 1 < profiles.size() && ways.size() < 8 * most_candidates; ++first) {
    if (profiles[first].empty() || profiles[first + 1].empty()) continue;
    for (const std::string_view order : {"pppbbb", "bbbppp", "ppbbpb", "dddddd", "ppp-bbb", "bbb-ppp"}) {
      Roles way;
      for (std::size_t i = 0; i < order.size(); ++i) {
        const int place = static_cast<int>(std::ranges::count(order.substr(0, i + 1), order[i]));
        if (order[i] != '-' && is_free_card(first + i))
          way.emplace_back(first + i, Role{order[i] == 'd' ? Field::dealt : Field::card,
                                           order[i] == 'b' ? Side::banker : Side::player, place});
      }
      if (way.size() == 2 * Hand::max_size) ways.push_back(std::move(way));
    }
  }
}

Layout with(Layout layout, const Roles& way) {
  for (const auto& [column, role] : way) layout.columns[column].hint = {role, role.field == Field::hand};
  return layout;
}

struct Fit {
  int rounds = 0;
  int faults = 0;
  bool states_results = false;  // which would give a wrong reading of the cards away
};

Fit fit_of(const Layout& layout, std::span<const Row> rows) {
  Fit fit;
  RowCells cells(layout);
  for (const Row& row : rows) {
    const LoggedRound draft = cells.read(row);
    if (draft.noted == NotedRound{}) continue;
    const bool has_hands = draft.has(Side::player) && draft.has(Side::banker);
    fit.rounds += has_hands ? 1 : 0;
    fit.faults += count_faults(draft.noted) > 0 || !draft.flaws.empty() ? 1 : 0;
    fit.states_results = fit.states_results || (has_hands && draft.noted.stated_winner);
  }
  return fit;
}

struct Way {
  Roles roles;
  Fit fit;

  bool has_cards() const {
    return roles[0].second.field != Field::total && roles[0].second.field != Field::score;
  }
};

// Every way to take free columns for hands or totals, with each free column of results for the winner.
std::vector<Way> ways_to_read(const Layout& layout, const Sample& sample,
                              std::span<const std::size_t> winners) {
  std::vector<Roles> hands;
  const auto pairs_of_cards = free_columns(layout, sample.profiles, Kind::hand);
  add_pairs(hands, pairs_of_cards, Field::hand);
  for (const std::size_t column : free_columns(layout, sample.profiles, Kind::dealt)) {
    if (hands.empty()) hands.push_back({{column, {Field::dealt}}});
  }
  if (hands.empty()) add_card_columns(hands, layout, sample.profiles);
  // Any two columns of digits would pass for totals, so it takes a winner to bear them out, or a table with
  // room for little else.
  constexpr std::size_t number_and_totals = 3;
  const bool has_winners = layout.tells_result() || !winners.empty();
  const bool may_be_totals = has_winners || sample.profiles.size() <= number_and_totals;
  if (may_be_totals && !layout.has(Field::total) && (hands.empty() || hands[0].size() > 2)) {
    auto digits = free_columns(layout, sample.profiles, Kind::digit);
    std::erase_if(digits, [&](std::size_t column) {
      return sample.profiles[column].mostly(Kind::winner) ||
             means_only(layout.columns[column].name, Meaning::filler);
    });  // codes, or ids
    add_pairs(hands, digits, Field::total);
    for (const std::size_t column :
         has_winners || pairs_of_cards.size() == 1 ? pairs_of_cards : std::vector<std::size_t>{}) {
      // With the higher always first, it is the winner's, and says nothing of the sides.
      const auto rises = [column](const Row& row) {
        const auto hand = read_hand(row.cell(column));
        return hand && hand->cards.size() == 2 && hand->cards[0].value() < hand->cards[1].value();
      };
      if (std::ranges::none_of(sample.rows, rises)) continue;
      for (const Side side : both_sides) hands.push_back({{column, {Field::score, side}}});
    }
  }

  std::vector<Way> ways;
  for (const Roles& roles : hands) {
    for (std::size_t i = 0; i < std::clamp<std::size_t>(winners.size(), 1, 3); ++i) {
      Way way{roles};
      if (i < winners.size()) way.roles.emplace_back(winners[i], Role{Field::winner});
      way.fit = fit_of(with(layout, way.roles), sample.rows);
      if (way.fit.rounds > 0 && fits_the_rules(way.fit.faults, way.fit.rounds))
        ways.push_back(std::move(way));
    }
  }
  std::ranges::stable_sort(ways, {},
                           [](const Way& way) { return std::pair(!way.has_cards(), way.fit.faults); });
  return ways;
}

// Whether the first way obeys the rules too often for chance, and so clearly better than the others.
bool is_proved(std::span<const Way> ways, const Sample& sample) {
  const Roles& roles = ways[0].roles;
  const Fit& fit = ways[0].fit;
  const bool are_totals = !ways[0].has_cards();
  // Among many columns of numbers, some will half obey the rules by chance.
  if (sample.profiles[roles[0].first].count(Kind::faces) == 0) {
    const int fewest_rounds = fit.states_results ? 3 : 12;
    if (fit.rounds < fewest_rounds || fit.faults * (fit.states_results ? 5 : 10) > fit.rounds) return false;
    if (are_totals && !fit.states_results) return false;
  }
  // With no stated result, a few rounds can fit the wrong way round.
  const int margin = fit.states_results ? 2 : 4;
  return std::ranges::all_of(ways.subspan(1), [&](const Way& rival) {
    const bool has_same_hands = std::ranges::equal(std::span(roles).first(roles.size() - 1),
                                                   std::span(rival.roles).first(rival.roles.size() - 1)) &&
                                rival.roles.back().second.field == Field::winner;
    const bool says_less = !rival.has_cards() && (!are_totals || rival.fit.faults > fit.faults);
    return has_same_hands || says_less || rival.fit.faults >= 2 * fit.faults + margin;
  });
}

std::vector<std::size_t> columns_of_results(const Layout& layout, const Sample& sample) {
  if (layout.has(Field::winner) || layout.has(Field::won) || layout.has(Field::fate)) return {};
  auto columns = free_columns(layout, sample.profiles, Kind::winner);
  // "Player" at the head of every row is a label, and tells no result.
  std::erase_if(columns, [&sample](std::size_t column) {
    constexpr std::size_t longest_likely_streak = 8;
    const auto differs = [&](const Row& row) {
      return !row.cell(column).empty() && row.cell(column) != sample.rows.back().cell(column);
    };
    return sample.profiles.size() > 2 && sample.rows.size() > longest_likely_streak &&
           std::ranges::none_of(sample.rows, differs);
  });

  // Runs with no name over them are for the reader of lines.
  if (columns.empty() && !layout.has_hands() && (sample.profiles.size() > 1 || layout.prefix)) {
    columns = free_columns(layout, sample.profiles, Kind::run);
    std::erase_if(columns, [&layout](std::size_t column) {
      return layout.columns[column].name.empty() && !layout.prefix;
    });
  }
  return columns;
}

struct CardCounts {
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

void prove_unnamed(Layout& layout, const Sample& sample) {
  const auto winners = columns_of_results(layout, sample);
  const bool has_cards = layout.has(Field::hand) || layout.has(Field::card) || layout.has(Field::dealt);
  const auto ways = has_cards ? std::vector<Way>{} : ways_to_read(layout, sample, winners);
  // These are cards beyond doubt, so the winners alone would be no answer.
  const bool shows_faces = !ways.empty() && !layout.tells_result() &&
                           sample.profiles[ways[0].roles[0].first].count(Kind::faces) > 0;
  if (!ways.empty() && is_proved(ways, sample)) {
    layout = with(layout, ways[0].roles);
    layout.has_guessed_hands = true;
    layout.guesses.push_back(tr("layout.guessed-hands", layout.option()));
  } else if (!winners.empty() && !shows_faces) {
    // Cut at its blanks, "Banker routs Player" leaves a side in a column of its own.
    const bool are_all_full = std::ranges::all_of(winners, [&](std::size_t column) {
      return sample.profiles[column].count(Kind::bet) * 4 > std::ssize(sample.rows) * 3;
    });
    const bool has_numbers =
        std::ranges::any_of(sample.profiles, [](const Profile& cells) { return cells.mostly(Kind::amount); });
    const bool has_gains = std::ranges::any_of(sample.profiles, [](const Profile& cells) {
      return cells.mostly(Kind::amount) && !cells.mostly(Kind::whole_number);
    });
    if (layout.shape == Shape::spaced && !layout.has_hands() &&
        (!are_all_full || !(winners.size() < 2 ? has_gains && sample.profiles.size() == 2 : has_numbers)))
      return;
    const auto faults_with = [&](std::size_t column) {
      return fit_of(with(layout, {{column, {Field::winner}}}), sample.rows).faults;
    };
    // The winner is usually written after the bet.
    const std::size_t best = layout.has_hands() ? std::ranges::min(winners, {}, faults_with) : winners.back();
    if (layout.has_hands() &&
        !fits_the_rules(faults_with(best) - fit_of(layout, sample.rows).faults, std::ssize(sample.rows)))
      return;
    if (winners.size() > 1 && !layout.has_hands()) {
      layout.doubt = {tr("layout.rivals", layout.label(winners[0]), layout.label(winners[1]), "winner")};
      // More of them are a grid, and no one column is its winners.
      for (std::size_t i = winners.size() > 3 ? 0 : winners.size(); i > 0; --i)
        layout.doubt->remedies.push_back(
            layout.choice({Field::winner}, winners[layout.prefix ? winners.size() - i : i - 1]));
    } else if (sample.profiles.size() > 1 && layout.shape != Shape::values) {
      layout.guesses.push_back(tr("layout.guessed-winner", layout.label(best)));
    }
    const auto is_called_day = [&layout](std::size_t column) {
      return has_meaning(words_of_name(layout.columns[column].name), Meaning::time);
    };
    if (layout.doubt && std::ranges::all_of(winners, is_called_day))
      layout.doubt->remedies.emplace(layout.doubt->remedies.begin(), name(Arrangement::down_columns));
    if (winners.size() > 3 && layout.doubt)
      layout.doubt->remedies.emplace_back(name(Arrangement::along_rows));
    layout.columns[best].hint.role = {Field::winner};
  } else if (!layout.tells_result() && !ways.empty()) {
    Doubt doubt{tr("layout.which-side")};
    for (const Way& way : ways) doubt.remedies.push_back(with(layout, way.roles).choices());
    layout = with(layout, ways[0].roles);
    layout.has_guessed_hands = true;
    layout.doubt = std::move(doubt);
  }
  // Where the hands tell who won, another column of sides is what was backed. Several may be further rounds.
  for (const std::size_t column : winners)
    layout.columns[column].hint.is_bet =
        layout.has_hands() && layout.columns[column].role() == Role{} && winners.size() < 3;
}

void test_vague_names(Layout& layout, const Sample& sample) {
  const auto is_bare = [](const Column& column) {
    return column.role().field == Field::hand && !column.hint.says_cards;
  };
  const auto is_dealt = [](const Column& column) {
    return column.role() == Role{Field::dealt} && !column.hint.is_chosen;
  };
  const bool has_bare = std::ranges::count_if(layout.columns, is_bare) == 2;
  if (!layout.has(Field::winner) || !(has_bare || std::ranges::any_of(layout.columns, is_dealt))) return;
  // Totals have no third column for Tie.
  bool counts_ties = false;
  for (std::size_t i = 0; i < layout.columns.size(); ++i)
    counts_ties = counts_ties || (hint_of(layout.columns[i].name).role.field == Field::tied &&
                                  sample.profiles[i].mostly(Kind::whole_number));
  const int enough_to_tell = counts_ties ? 1 : 6;
  const Fit fit = fit_of(layout, sample.rows);
  const auto never_falls = [&](const Column& column) {
    const auto number = [&](const Row& row) {
      return parse_unsigned(row.cell(&column - layout.columns.data()));
    };
    return !is_bare(column) || fit.rounds == 1 || std::ranges::is_sorted(sample.rows, {}, number);
  };
  const bool is_tally =
      counts_ties && sample.rows.size() > 2 && std::ranges::all_of(layout.columns, never_falls);
  if (!is_tally && (fit.rounds < enough_to_tell || fits_the_rules(fit.faults, fit.rounds))) return;
  const std::string as_named = layout.choices();
  const std::string by_number = layout.option();
  for (Column& column : layout.columns) {
    if (is_bare(column) || is_dealt(column)) column.hint = {.is_bet = true, .is_chosen = is_tally};
  }
  if (!has_bare) return;
  if (counts_ties || layout.is_told) return layout.guesses.push_back(tr("layout.not-totals", by_number));
  layout.doubt = {tr("layout.maybe-not-totals"), {layout.choices(), as_named}};
}

void find_totals(Layout& layout, const Sample& sample) {
  auto columns = free_columns(layout, sample.profiles, Kind::digit);
  // "Hand" may be its total, and not its number.
  for (std::size_t i = 0; i < layout.columns.size(); ++i) {
    const Hint& hint = layout.columns[i].hint;
    if (hint.role.field == Field::round && !hint.is_chosen && sample.profiles[i].mostly(Kind::digit))
      columns.push_back(i);
  }
  if (columns.empty() || !layout.has_hands() ||
      (layout.has({Field::total, Side::player}) && layout.has({Field::total, Side::banker})))
    return;
  RowCells cells(layout);
  std::vector<Round> rounds;
  for (const Row& row : sample.rows) rounds.push_back(cells.read(row).noted.cards);
  for (const std::size_t column : columns) {
    // How often it is each side's total, and how often one of the totals that could pass for those.
    std::array<int, 6> matches{};
    int tried = 0;
    for (std::size_t i = 0; i < rounds.size(); ++i) {
      const auto& [player, banker] = rounds[i];
      const auto stated = read_total(sample.rows[i].cell(column));
      if (!stated || player.size() == 0 || banker.size() == 0) continue;
      ++tried;
      const std::array totals{player.total(),
                              banker.total(),
                              std::max(player.total(), banker.total()),
                              std::min(player.total(), banker.total()),
                              player.first_total(),
                              banker.first_total()};
      for (std::size_t k = 0; k < totals.size(); ++k) matches[k] += totals[k] == stated ? 1 : 0;
    }
    const auto best = std::ranges::max_element(matches) - matches.begin();
    const Role role{Field::total, best == 0 ? Side::player : Side::banker};

    if (best < 2 && matches[best] > 2 && matches[best] * 4 >= tried * 3 && !layout.has(role))
      layout.columns[column].hint = {role};
  }
}

void settle_card_style(Layout& layout, const Sample& sample) {
  constexpr int enough_to_tell = 40;
  CardCounts early;
  CardCounts thirds;
  RowCells cells(layout);
  std::vector<const Row*> rounds;
  for (const Row& row : sample.rows) {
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
