#include "import/blocks/side_box.hpp"

#include <algorithm>
#include <optional>
#include <vector>

namespace baccarat::history {
namespace {

constexpr std::size_t most_rows_in_box = 12;

// Each of its rows is of a tally, or starts with a label. It names a winner, or else it is harmless where it
// is.
std::optional<Tally> tally_of_box(std::span<const Row> box, Census& census) {
  Tally found{box[0].line};
  bool names_winner = false;
  bool counts_wins = true;  // not so under "Longest streak"
  while (!box.empty()) {
    const Tally tally = tally_in(box);
    const bool is_tally = tally.size() > 1 && !tally.numbers_lead && (tally.names_all() || tally.rows > 1);
    if (is_tally && found.size() == 0 && counts_wins) found = tally;
    if (!is_tally &&
        (!census.of(box[0].cell(0)).is_prose() || (box[0].cells.size() > 2 && census.holds_play(box[0]))))
      return std::nullopt;
    const auto label = words_of_name(box[0].text);
    counts_wins = !speaks_of_bets(label) && !has_meaning(label, Meaning::table);
    names_winner =
        names_winner || is_tally || (box[0].cells.size() > 1 && census.count(box[0], Kind::winner) == 1);
    box = box.subspan(is_tally ? tally.rows : 1);
  }
  return names_winner ? std::optional(found) : std::nullopt;
}

}  // namespace

void take_side_box(KeptRows& rows, Findings& findings) {
  std::vector<std::size_t> filled;
  for (const Row& row : rows.rows()) {
    filled.resize(std::max(filled.size(), row.cells.size()));
    for (std::size_t i = 0; i < row.cells.size(); ++i) filled[i] += row.cells[i].empty() ? 0 : 1;
  }
  const auto last_of_table = std::find_if(filled.rbegin(), filled.rend(),
                                          [](std::size_t count) { return count > most_rows_in_box; });
  const auto first = last_of_table == filled.rend() ? std::ranges::max_element(filled) : last_of_table.base();
  const auto gap = static_cast<std::size_t>(std::find(first, filled.end(), 0) - filled.begin());

  if (gap == filled.size()) return;
  KeptRows box;
  std::vector<Row> table(rows.rows().begin(), rows.rows().end());
  for (Row& row : table) {
    if (row.cells.size() <= gap) continue;
    Row beside{row.line, {row.cells.begin() + gap, row.cells.end()}};
    if (std::erase(beside.cells, ""); beside.cells.empty()) continue;
    box.row(beside);
    row.cells.resize(gap);
    row.text = {};
  }
  const auto tally = box.rows().empty() || box.rows().size() > most_rows_in_box
                         ? std::nullopt
                         : tally_of_box(box.rows(), findings.census());
  if (!tally || std::ranges::none_of(table, [&findings](const Row& row) {
        return findings.census().count(row, Kind::play) > 0;
      }))
    return;
  if (tally->size() > 0) findings.balance().enter(*tally);
  findings.ledger().leave_out(box.rows()[0].text);
  rows.replace(table);
}

}  // namespace baccarat::history
