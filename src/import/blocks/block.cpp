#include "import/blocks/block.hpp"

#include <algorithm>
#include <utility>

#include "import/blocks/line_block.hpp"
#include "import/layout/find.hpp"
#include "import/rounds/faults.hpp"
#include "import/rounds/stack_reader.hpp"
#include "import/rounds/table_reader.hpp"
#include "text/catalogue.hpp"

namespace baccarat::history {
namespace {

Block as_told(Arrangement arrangement, const Sample& sample) {
  Block block{.reader = Reader::stack, .has_burn = arrangement == Arrangement::burn_and_stack};
  if (arrangement == Arrangement::along_rows) block.reader = Reader::lines;
  if (arrangement == Arrangement::down_columns || arrangement == Arrangement::bead_plate)
    block = {.reader = Reader::grid, .grid = grid_of_columns(sample, arrangement == Arrangement::bead_plate)};
  block.layout.is_told = true;
  return block;
}

}  // namespace

TriedBlock tried(Block block, std::span<const Row> body, Census& census) {
  TriedBlock result{std::move(block)};
  Findings findings(result.trial, result.trial.ledger, census);
  const auto reader = result.block.open(findings);
  for (const Row& row : body) reader->take(row);
  reader->finish();
  return result;
}

bool Block::is_named() const {
  return layout.is_told || layout.known_names > 0 || layout.is_bet_log || reader == Reader::grid;
}

bool TriedBlock::has_rounds() const {
  return !block.layout.failure &&
         (block.layout.is_told ? trial.results > 0 : trial.explains(block.is_named()));
}

std::unique_ptr<RoundReader> Block::open(Findings& findings, bool keeps_other_columns) const {
  switch (reader) {
    case Reader::table: return std::make_unique<TableReader>(layout, keeps_other_columns, findings);
    case Reader::lines: return std::make_unique<LineReader>(style, findings);
    case Reader::grid: return std::make_unique<GridReader>(grid, findings);
    case Reader::stack: return std::make_unique<StackReader>(has_burn, findings);
  }
  return nullptr;
}

TriedBlock read_block(const Header& header, std::span<const Row> body, const RowSource& source,
                      const Choices& choices, Census& census) {
  std::vector<Row> data;
  std::ranges::copy_if(body, std::back_inserter(data), [&](const Row& row) {
    // A title or a note between the rows says nothing of their columns.
    return source.has_keys() || census.is_data(row) ||
           (census.count(row, Kind::filled) > 1 && !census.of(row.cells[0]).is_prose());
  });
  const Sample sample(data.empty() ? body : data, header.names.size(), census);
  if (choices.arrangement != Arrangement::columns)
    return tried(as_told(choices.arrangement, sample), body, census);

  TriedBlock best =
      tried({.layout = find_layout(header.names, sample, source, choices, census.codes())}, body, census);
  const Layout table = best.block.layout;
  const bool is_list =
      sample.profiles.size() == 1 && !table.has_hands() && !table.is_bet_log && !source.is_json();
  const bool is_whole = best.block.is_named() && !is_list &&
                        best.trial.unreadable + best.trial.ledger.owed == 0 &&
                        (table.prefix || (best.trial.with_hands > 0 && header.names.size() != 1));
  if (!choices.given.empty() || source.has_keys() || is_whole) return best;
  const auto merit = [&](const TriedBlock& each, bool has_bets) {
    const bool suits_shape = (each.block.reader == Reader::lines) ==
                             (source.shape == Shape::spaced || sample.profiles.size() == 1 || has_bets);
    return std::tuple(each.has_rounds(), each.trial.has_sound_cards(), each.trial.pay.is_close(),
                      each.block.is_named(), each.trial.with_hands * 2 > each.trial.results,
                      each.trial.accounted_for(), each.trial.placed * 2 > each.trial.results, suits_shape);
  };
  if (auto grid = grid_under(header.names)) {
    Block block{.reader = Reader::grid, .grid = std::move(*grid)};
    block.layout.guesses = {block.grid.shoe_column ? tr("layout.shoe-rows") : tr("layout.shoe-columns")};
    if (TriedBlock other = tried(block, body, census);
        other.trial.explains(true) && !best.trial.has_sound_cards())
      return other;
  }
  TriedBlock lines = read_lines(header, body, source, census);

  const bool has_bets = lines.block.style.has_bets_in_line;
  // Lines that take the other columns for talk have dropped the table's doubt, and not settled it. Nor do
  // they know better than names over those columns.
  const Trial& said = lines.trial;
  const bool has_own_proof = has_bets || said.pay.is_close() ||
                             (said.with_hands * 2 > said.results && said.faults * 5 < said.results);
  const bool is_under_names =
      std::ssize(header.names) - std::ranges::count(header.names, "") > 2 && said.results <= std::ssize(body);
  const bool ignores_doubt =
      source.shape != Shape::spaced &&
      ((table.doubt && lines.block.style.talk && !has_bets) || (is_under_names && !has_own_proof));
  // A single column of winners is only lines, unless its name is of more use than their times or numbers.
  const bool is_lines =
      is_list && (!best.block.is_named() || (lines.trial.placed * 2 > best.trial.results &&
                                             lines.trial.accounted_for() >= best.trial.accounted_for()));
  if (!is_lines && (merit(lines, has_bets) <= merit(best, has_bets) || ignores_doubt)) return best;
  if (auto& doubt = lines.block.layout.doubt; doubt && lines.trial.with_hands == 0) {
    const auto others = table.doubt ? table.doubt->remedies : std::vector{table.choices()};
    // With amounts after them, two results are likelier a bet and the winner than a narrow grid.
    const bool has_amounts = sample.profiles.back().count(Kind::amount) * 2 > std::ssize(sample.rows);
    const auto names_bet = [](const Column& column) { return column.hint.is_bet && !column.name.empty(); };
    const bool come_first = (has_amounts || std::ranges::any_of(table.columns, names_bet) ||
                             (!table.doubt && best.trial.ledger.owed == 0)) &&
                            lines.trial.results <= 2 * best.trial.results;
    if (table.tells_result())
      doubt->remedies.insert(come_first ? doubt->remedies.begin() : doubt->remedies.end(), others.begin(),
                             others.end());
    lines.block.layout.columns = table.columns;
  }
  return lines;
}

}  // namespace baccarat::history
