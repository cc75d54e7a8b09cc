#include "import/layout/bet_log.hpp"

#include <algorithm>

#include "import/cells/cell_text.hpp"
#include "import/cells/sentence.hpp"
#include "import/cells/words.hpp"
#include "import/rounds/row_bets.hpp"
#include "text/catalogue.hpp"

namespace baccarat::history {
namespace {

bool holds_fates(const Profile& cells) {
  return cells.count(Kind::won_or_lost) > 0 && cells.mostly(Kind::fate);
}

// What stands beside a push tells the two apart: a winner is then a tie, and a bet is not. With no loss
// either, "Banker won" is a result.
std::optional<bool> is_backed_by_fates(std::span<const Row> rows, std::size_t side, std::size_t fate) {
  bool has_loss = false;
  for (const Row& row : rows) {
    const auto result = read_winner(fold(row.cell(side)));
    const auto how = read_fate(fold(row.cell(fate)));
    if (result && how == Fate::pushed) return result->winner != Winner::tie;
    has_loss = has_loss || how == Fate::lost;
  }
  return has_loss ? std::nullopt : std::optional(false);
}

bool is_called_bet(const Layout& layout, std::span<const Profile> profiles, std::size_t side) {
  const std::string& name = layout.columns[side].name;
  // Over a single column, "My last shoe" is a title.
  if (profiles.size() == 1) return means_only(name, Meaning::bet);
  const bool has_neighbours = std::ranges::count(profiles, false, &Profile::empty) > 1;
  return has_neighbours && speaks_of_bets(words_of_name(name));
}

// Without this, the bets would be read as a plain list of winners.
void doubt_bets_alone(Layout& layout, std::span<const Profile> profiles, std::size_t side) {
  bool lacks_results = false;
  for (std::size_t i = 0; i < profiles.size(); ++i) {
    const Profile& cells = profiles[i];
    const Hint& hint = layout.columns[i].hint;
    if (cells.mostly(Kind::hand) || cells.mostly(Kind::dealt) ||
        cells.count(Kind::filled) > profiles[side].count(Kind::winner) ||
        (hint.role.tells_result() && !cells.empty()))
      return;
    lacks_results = lacks_results || (hint.role.field == Field::winner && !hint.is_weak);
  }
  if (!lacks_results && !is_called_bet(layout, profiles, side)) return;
  for (Column& column : layout.columns) {
    if (column.role().tells_result()) column.hint = {};
  }
  layout.columns[side].hint = {{Field::winner}};
  layout.known_names = 0;
  layout.is_bet_log = true;
  layout.doubt = {tr("layout.bets-alone", layout.label(side)), {layout.choices()}};
}

}  // namespace

void find_details(Layout& layout, const Sample& sample) {
  for (std::size_t i = 0; i < layout.columns.size(); ++i) {
    std::size_t bets = 0;
    std::size_t results = 0;
    if ((layout.tells_result() && layout.columns[i].role() != Role{Field::winner}) ||
        layout.columns[i].hint.is_chosen || sample.profiles[i].count(Kind::play) == 0 ||
        sample.profiles[i].count(Kind::bet) == 0)
      continue;
    for (const Row& row : sample.rows) {
      const std::string text = fold(row.cell(i));
      const auto words = words_of(text);
      if (is_row_of_stake(row, i)) {
        bets += read_bet(text) ? 1 : 0;
      } else if (has_meaning(words, Meaning::result) || has_meaning(words, Meaning::wins)) {
        results += std::ranges::count_if(words, &Word::names_winner) == 1 || read_both_sides(text) ? 1 : 0;
      }
    }
    if (std::min(bets, results) * 5 <= sample.rows.size()) continue;
    layout.columns[i].hint = {.role = {Field::winner}, .is_chosen = true};
    layout.details_column = i;
    ++layout.known_names;
  }
}

void guess_bet_log(Layout& layout, const Sample& sample) {
  if (layout.has(Field::fate) || layout.has(Field::backed) || layout.has(Field::won) || layout.has_hands())
    return;
  const auto& profiles = sample.profiles;
  std::optional<std::size_t> fate;
  std::vector<std::size_t> sides;
  for (std::size_t i = 0; i < profiles.size(); ++i) {
    const Column& column = layout.columns[i];
    const Field field = column.role().field;
    if (profiles[i].mostly(Kind::faces) && !profiles[i].mostly(Kind::winner)) return;  // a row to each hand
    if ((field != Field::none && field != Field::winner) || column.name.find("].") != std::string::npos)
      continue;
    if (column.hint.is_chosen) {
      if (field == Field::winner) return;
    } else if (holds_fates(profiles[i])) {
      fate = fate.value_or(i);
    } else if (field == Field::winner && !profiles[i].empty()) {
      return;
    } else if (profiles[i].mostly(Kind::winner)) {
      sides.push_back(i);
    }
  }
  if (sides.size() != 1) return;
  const std::size_t side = sides[0];
  if (!fate) return doubt_bets_alone(layout, profiles, side);
  const auto is_backed =
      layout.columns[side].hint.is_bet ? true : is_backed_by_fates(sample.rows, side, *fate);
  layout.columns[*fate].hint = {};
  if (is_backed == false) return;
  layout.columns[side].hint = {{Field::backed}};
  layout.columns[*fate].hint = {{Field::fate}};
  layout.is_bet_log = true;
  if (is_backed) {
    layout.guesses.push_back(tr("layout.bet-log", layout.label(side), layout.label(*fate)));
  } else {
    layout.doubt = {tr("layout.bet-or-winner", layout.label(side)),
                    {layout.choices(), layout.choice({Field::winner}, side)}};
  }
}

}  // namespace baccarat::history
