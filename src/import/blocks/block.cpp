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
  if (arrangement == Arrangement::along_rows)
    block = {.reader = Reader::lines, .style = {.has_runs_of_punto = true}};
  if (arrangement == Arrangement::down_columns || arrangement == Arrangement::bead_plate)
    block = {.reader = Reader::grid, .grid = grid_of_columns(sample, arrangement == Arrangement::bead_plate)};
  block.layout.is_told = true;
  return block;
}

struct Outline {
  std::ptrdiff_t names = 0;
  std::ptrdiff_t rows = 0;
  bool has_separator = false;
  bool is_list = false;
};

// Whether a table's names or doubt go before the lines, however well those balance.
bool has_better_claim(const TriedBlock& table, const TriedBlock& lines, Outline outline) {
  const auto [names, rows, has_separator, is_list] = outline;
  const bool has_bets = lines.block.style.has_bets_in_line;
  const bool has_own_proof = has_bets || lines.trial.pay.is_close() || lines.trial.has_sound_hands();
  // Lines that take the other columns for talk have dropped the doubt or the names, and settled nothing.
  if (has_separator && table.block.layout.doubt && lines.block.style.talk && !has_bets) return true;
  if (has_separator && names > 2 && lines.trial.results <= rows && !has_own_proof) return true;
  if (!table.block.is_named() || !table.has_rounds()) return false;

  const bool misses_cards =
      table.trial.with_cards + table.trial.pay.bets == 0 && lines.trial.has_sound_cards();
  const bool stands = has_separator && table.trial.balances() && !is_list && !misses_cards &&
                      (names > 1 || !lines.obeys_rules());
  // Other rounds need a proof, and a table that does not stand. The same rounds need only say more.
  if (!lines.trial.has_winners_of(table.trial)) return stands || !has_own_proof;
  return !(has_own_proof || is_list) || (stands && table.trial.pay.bets > 0);
}

// Where results in rows and columns are in doubt, one column may be the winners.
void offer_columns_too(TriedBlock& lines, const TriedBlock& table, const Sample& sample) {
  const Layout& layout = table.block.layout;
  const auto others = layout.doubt ? layout.doubt->remedies : std::vector{layout.choices()};
  // With amounts after them, two results are likelier a bet and the winner than a narrow grid.
  const bool has_amounts = sample.profiles.back().count(Kind::amount) * 2 > std::ssize(sample.rows);
  const auto names_bet = [](const Column& column) { return column.hint.is_bet && !column.name.empty(); };
  const bool come_first = (has_amounts || std::ranges::any_of(layout.columns, names_bet) ||
                           (!layout.doubt && table.trial.ledger.owed == 0)) &&
                          lines.trial.results <= 2 * table.trial.results;
  auto& remedies = lines.block.layout.doubt->remedies;
  if (layout.tells_result())
    remedies.insert(come_first ? remedies.begin() : remedies.end(), others.begin(), others.end());
  lines.block.layout.columns = layout.columns;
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

bool TriedBlock::balances_better_than(const TriedBlock& other) const {
  if (has_rounds() != other.has_rounds()) return has_rounds();
  if (obeys_rules() != other.obeys_rules()) return obeys_rules();
  if (trial.balances() != other.trial.balances()) return trial.balances();
  return trial.credit() > other.trial.credit();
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

  TriedBlock table =
      tried({.layout = find_layout(header.names, sample, source, choices, census.codes())}, body, census);
  const Layout& layout = table.block.layout;
  // A single column of winners is only lines, unless it has a name.
  const bool is_list =
      sample.profiles.size() == 1 && !layout.has_hands() && !layout.is_bet_log && !source.is_json();
  const bool is_whole = table.block.is_named() && !is_list && table.trial.balances() &&
                        (layout.prefix || (table.trial.with_hands > 0 && header.names.size() != 1));
  if (!choices.given.empty() || source.has_keys() || is_whole) return table;
  if (auto grid = grid_under(header.names); grid && !table.trial.has_sound_cards()) {
    Block block{.reader = Reader::grid, .grid = std::move(*grid)};
    block.layout.guesses = {block.grid.shoe_column ? tr("layout.shoe-rows") : tr("layout.shoe-columns")};
    if (TriedBlock other = tried(block, body, census); other.has_rounds()) return other;
  }

  TriedBlock lines = read_lines(header, body, source, census);
  const bool has_separator = source.shape != Shape::spaced;
  if (has_better_claim(table, lines, {header.filled(), std::ssize(body), has_separator, is_list}))
    return table;
  // Where both balance alike, the one that suits the shape of the rows.
  const bool lines_come_first = !table.block.is_named() && (!has_separator || sample.profiles.size() == 1 ||
                                                            lines.block.style.has_bets_in_line);
  if (lines_come_first ? !is_list && table.balances_better_than(lines) : !lines.balances_better_than(table))
    return table;
  if (lines.block.layout.doubt && lines.trial.with_hands == 0) offer_columns_too(lines, table, sample);
  return lines;
}

}  // namespace baccarat::history
