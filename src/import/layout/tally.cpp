#include "import/layout/tally.hpp"

#include <algorithm>
#include <vector>

#include "import/cells/moment.hpp"
#include "import/cells/words.hpp"
#include "text/catalogue.hpp"

namespace baccarat::history {
namespace {

bool is_in_inner_list(std::string_view name) { return name.find("].") != std::string_view::npos; }

// Each result once, or once to each group and always in the same order.
bool takes_turns(const std::vector<Winner>& results) {
  std::size_t period = 1;
  while (period < results.size() && std::count(results.data(), &results[period], results[period]) == 0)
    ++period;
  return period > 1 && results.size() % period == 0 &&
         std::equal(results.begin() + static_cast<std::ptrdiff_t>(period), results.end(), results.begin());
}

bool counts_rows(std::span<const Row> rows, std::size_t column) {
  std::optional<double> last;
  for (const Row& row : rows) {
    const std::string_view cell = row.cell(column);
    const std::string_view digits = cell.substr(0, cell.find_last_not_of(".):") + 1);
    const auto number = read_number(digits.substr(digits.starts_with('#') ? 1 : 0));
    if (!number && !cell.empty()) return false;
    if (number && last && *number - *last != 1 && *last - *number != 1) return false;
    if (number) last = number;
  }
  return true;
}

bool is_statistic(const Column& column, const Profile& cells) {
  if (is_in_inner_list(column.name)) return false;
  return cells.mostly(Kind::fraction) ||
         (cells.mostly(Kind::amount) && has_meaning(words_of_name(column.name), Meaning::statistic));
}

// "Player wins, Banker wins, Ties" over numbers.
bool has_counts_by_side(const Layout& layout, std::span<const Profile> profiles) {
  int counts = 0;
  for (std::size_t i = 0; i < profiles.size(); ++i) {
    const Field field = hint_of(layout.columns[i].name).role.field;
    if ((field == Field::won || field == Field::tied) && profiles[i].mostly(Kind::amount)) ++counts;
  }
  return counts > 1;
}

}  // namespace

void doubt_tally(Layout& layout, const Sample& sample, Shape shape) {
  if (layout.failure) return;
  const auto rows = sample.rows().subspan(layout.header_rows);
  const auto profiles = sample.profiles(layout.header_rows);
  if (!layout.tells_result() && has_counts_by_side(layout, profiles)) layout.doubt = {tr("layout.counts")};

  const auto found = std::ranges::find(layout.columns, Role{Field::winner}, &Column::role);
  if (found == layout.columns.end() || found->hint.is_chosen || layout.has_hands() ||
      layout.has(Field::round))
    return;
  const auto winner = static_cast<std::size_t>(found - layout.columns.begin());
  std::vector<Winner> results;
  std::vector<Row> with_result;  // not a title
  for (const Row& row : rows) {
    const auto result = read_winner(fold(row.cell(winner)), layout.codes);
    if (!result) continue;
    results.push_back(result->winner);
    with_result.push_back(row);
  }
  if (!takes_turns(results)) return;

  const bool is_each_once = results.size() <= winner_names.size();
  if (shape == Shape::values && is_each_once && layout.known_names == 0 && !layout.doubt &&
      !found->name.empty())
    layout.doubt = {tr("layout.unnamed-key", layout.label(winner)), {layout.choices()}};
  bool has_statistic = false;
  bool has_only_figures = is_each_once && profiles.size() > 1 && !layout.time_column &&
                          !(layout.serial_column && !layout.columns[*layout.serial_column].name.empty());
  for (std::size_t i = 0; i < profiles.size(); ++i) {
    if (i == winner) continue;
    has_statistic = has_statistic || is_statistic(layout.columns[i], profiles[i]);
    has_only_figures = has_only_figures && layout.columns[i].role() == Role{} &&
                       profiles[i].mostly(Kind::amount) && !counts_rows(with_result, i);
  }
  if (has_statistic || has_only_figures) layout.doubt = {tr("layout.tally", layout.label(winner))};
}

}  // namespace baccarat::history
