#include "import/layout/places.hpp"

#include <utility>

#include "import/cells/card_text.hpp"
#include "import/cells/moment.hpp"
#include "import/cells/words.hpp"
#include "import/rounds/row_cells.hpp"

namespace baccarat::history {
namespace {

// "Game" may be the name of the table.
void find_tables(Layout& layout, const Sample& sample) {
  for (std::size_t i = 0; i < layout.columns.size() && !layout.has(Field::table); ++i) {
    Column& column = layout.columns[i];
    const bool has_few_names = column.examples.size() > 1 &&
                               column.examples.size() * 4 < std::min(sample.rows.size(), 4 * examples_kept);
    if (has_few_names && column.role() == Role{} && !column.hint.is_chosen &&
        equals_ignoring_case(column.name, "game") && lower_case(column.examples[0]) != column.examples[0] &&
        !sample.profiles[i].mostly(Kind::amount) && !number_in(column.examples[0]))
      column.hint.role = {Field::table};
  }
}

void find_times(Layout& layout, const Sample& sample) {
  for (std::size_t i = 0; i < layout.columns.size(); ++i) {
    const Column& column = layout.columns[i];
    if (column.role() != Role{} || column.examples.empty()) continue;
    const std::string_view first = column.examples[0];
    const bool is_called_time = has_meaning(words_of_name(column.name), Meaning::time) ||
                                column.name.ends_with("_at") || column.name == "ts";
    const bool is_stamp = is_called_time && read_number(first) >= 10'000;
    if (!is_stamp && !sample.profiles[i].mostly(Kind::moment)) continue;
    auto& place = is_stamp || is_time_of_day(first) ? layout.time_column : layout.date_column;
    if (!place) place = i;
  }
}

// A column that is called the round's, or else called an id or a number, or else one that counts.
void find_id(Layout& layout, const Sample& sample) {
  int best = 0;
  for (std::size_t i = 0; i < layout.columns.size(); ++i) {
    const Column& column = layout.columns[i];
    const bool is_inside = !layout.prefix || column.name.find("].") != std::string::npos;
    const std::string name = column.name.substr(is_inside ? 0 : column.name.rfind('.') + 1);  // "node.number"
    const auto words = words_of_name(name);
    const Role named = hint_of(column.name).role;
    const bool is_called_round =
        column.role().field == Field::round || named == Role{Field::round} || named == Role{Field::dealt};
    const bool is_called_id = !name.empty() && name.find_first_of("+-$%") == std::string::npos &&
                              std::ranges::all_of(words, [](const Word& word) {
                                return word.meaning == Meaning::filler && word.number > 0;
                              });
    const bool is_unnamed = (column.name.empty() || has_meaning(words, Meaning::unknown)) && i < 2 &&
                            !column.examples.empty() && number_in(column.examples[0]) &&
                            !sample.profiles[i].mostly(Kind::moment) &&
                            sample.profiles[i].count(Kind::filled) * 3 > std::ssize(sample.rows);
    const int claim = is_called_round ? 4 : is_called_id || is_unnamed ? 2 : i == layout.time_column ? 1 : 0;
    const bool is_free = column.role() == Role{} || column.role().field == Field::round;
    const Profile& cells = sample.profiles[i];
    const bool holds_hands =
        cells.mostly(Kind::hand) && named == Role{Field::dealt} &&
        (cells.count(Kind::faces) > 0 || sample.rows[0].cell(i).find(' ') != std::string::npos);
    if (claim == 0 || !is_free || cells.allows(Kind::dealt) || holds_hands) continue;
    const Steps steps(layout, sample, i);
    // Two rounds may be dealt in one minute, so a time is an id only where it clearly joins rows.
    const bool time_joins = i == layout.time_column && steps.other_round == 0 && layout.has_bets() &&
                            (steps.same_round > 8 || std::ranges::count(column.examples[0], ':') > 1);
    const bool is_id =
        i == layout.time_column
            ? time_joins
            : steps.tell_rounds_apart() &&
                  (!is_unnamed || (steps.count() && std::min(steps.rises, steps.falls) * 6 < steps.all + 6) ||
                   (column.name.empty() && steps.falls * 8 < steps.all));
    // Of a row's number and a round's, the round's is the one that rows share.
    const int strength = 2 * claim + (steps.same_round > 0 ? 3 : 0);
    if (!is_id || strength <= best) continue;
    best = strength;
    layout.id_column = i;
    layout.ids_seldom_skip = steps.seldom_skip();
    layout.ids_are_shared = steps.same_round > 0;
    layout.ids_count_back = fold(name).ends_with(" ago");
  }
}

// True where the cards change from round to round, and stay only for a further bet.
bool are_cards_id(const Layout& layout, const Sample& sample) {
  RowCells cells(layout);
  Round cards;
  std::vector<LoggedBet> bets;
  int changes = 0;
  int further_bets = 0;
  int same_bets = 0;  // now and then two rounds running have the same ranks
  for (const Row& row : sample.rows) {
    const LoggedRound round = cells.read(row);
    if (!round.noted.has_cards()) continue;
    if (std::exchange(cards, round.noted.cards) != round.noted.cards) {
      ++changes;
      bets.clear();
    }
    if (!round.bets.empty() && !bets.empty())
      ++(std::ranges::count(bets, round.bets[0].bet, &LoggedBet::bet) > 0 ? same_bets : further_bets);
    bets.insert(bets.end(), round.bets.begin(), round.bets.end());
  }
  // Beside an id, the cards have to show that it counts only the rows.
  return changes > 1 && same_bets * 4 <= further_bets && (!layout.id_column || further_bets > 1);
}

}  // namespace

Steps::Steps(const Layout& layout, const Sample& sample, std::size_t column) {
  RowCells cells(layout);
  const std::size_t shoe = layout.place_of({Field::shoe});
  const Row* above = nullptr;
  std::uint64_t last_step = 0;
  for (const Row& row : sample.rows) {
    if (row.cell(column).empty()) continue;
    if (above != nullptr && above->cell(column) == row.cell(column)) {
      if (above->cell(shoe) != row.cell(shoe)) continue;
      const NotedRound noted = cells.read(row).noted;
      const NotedRound earlier = cells.read(*above).noted;
      ++(!noted.winner() || !earlier.winner() || hash_of(noted) == hash_of(earlier) ? same_round
                                                                                    : other_round);
    } else if (above != nullptr) {
      const auto from = number_in(above->cell(column));
      const auto to = number_in(row.cell(column));
      ++all;
      const std::uint64_t step = from && to ? *to - *from : 0;
      even += step != 0 && (std::exchange(last_step, step) == step || step == 1 || step + 1 == 0) ? 1 : 0;
      up_by_one += step == 1 ? 1 : 0;
      rises += from && to > from ? 1 : 0;
      falls += to && to < from ? 1 : 0;
      falls_midway += to > 1U && to < from ? 1 : 0;
    }
    above = &row;
  }
}

void find_places(Layout& layout, const Sample& sample) {
  find_tables(layout, sample);
  find_times(layout, sample);
  find_id(layout, sample);
  // A bankroll need not follow the gains of rows that are out of order, or that share a round.
  if (layout.id_column && layout.has(Field::net) &&
      (layout.ids_are_shared || Steps(layout, sample, *layout.id_column).falls_midway > 0)) {
    for (Column& column : layout.columns) {
      if (column.role().field == Field::balance && !column.hint.is_chosen) column.hint = {};
    }
  }
  layout.cards_are_id = !layout.ids_are_shared && layout.has_bets() && are_cards_id(layout, sample);
}

}  // namespace baccarat::history
