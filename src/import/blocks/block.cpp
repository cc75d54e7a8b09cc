#include "import/blocks/block.hpp"

#include <algorithm>
#include <utility>

#include "import/layout/find.hpp"
#include "import/rounds/faults.hpp"
#include "import/rounds/stack_reader.hpp"
#include "import/rounds/table_reader.hpp"
#include "text/catalogue.hpp"

namespace baccarat::history {
namespace {

TriedBlock tried(Block block, std::span<const Row> body, Census& census) {
  TriedBlock result{std::move(block)};
  Findings findings(result.trial, result.trial.ledger, census);
  const auto reader = result.block.open(findings);
  for (const Row& row : body) reader->take(row);
  reader->finish();
  return result;
}

// Results that stand in rows and columns are read along the lines, unless something speaks for the columns.
void doubt_direction(Layout& layout, const Header& header, std::span<const Row> body, Shape shape,
                     Census& census) {
  constexpr std::size_t rows_of_road = 6;
  std::vector<int> widths;
  int with_holes = 0;
  for (const Row& row : body) {
    const std::string text = fold(row.text);
    const Run run = read_run(text, census.codes());
    const int cells = census.count(row, Kind::winner);
    const bool is_one_word = run.results.size() > 1 &&
                             run.results[0].text.end() >= run.results[1].text.begin();  // "BP", or "B x2"
    if (is_one_word || run.results.empty() || std::ssize(run.results) > std::max(cells, 2) + 1) continue;
    widths.push_back(static_cast<int>(run.results.size()));
    const auto is_result = [&census](std::string_view cell) { return census.of(cell).is(Kind::winner); };
    const auto last = std::find_if(row.cells.rbegin(), row.cells.rend(), is_result).base();
    const auto first = std::find_if(row.cells.begin(), last, is_result);
    with_holes += run.rest.empty() && std::find(first, last, "") != last ? 1 : 0;
  }
  if (widths.size() < 2 || std::ranges::max(widths) < 2) return;
  layout.guesses = {tr("layout.by-lines")};
  const int widest = std::ranges::max(widths);
  const auto names = std::ranges::count_if(header.names, [&census](const std::string& name) {
    return census.of(name).is_prose() || census.of(name).is(Kind::moment);
  });
  const bool has_names = shape != Shape::spaced && names >= widest && names <= widest + 2;
  // A bead plate's last column is short, and a big road has holes.
  const bool is_road =
      widths.size() <= rows_of_road &&
      (with_holes > 0 || (widths.size() == rows_of_road && widths[4] == widest - 1 &&
                          widths[5] == widths[4] && std::ranges::is_sorted(widths, std::greater())));
  // Two results to a line may be a bet and the winner.
  const bool is_two_columns = widest == 2 && std::ranges::count(widths, 2) > 1 &&
                              std::ranges::count(widths, 2) * 2 > std::ssize(widths);
  if (!has_names && !is_road && with_holes < 2 && !is_two_columns) return;
  auto ways = std::to_array({Arrangement::along_rows, Arrangement::down_columns, Arrangement::bead_plate});
  std::rotate(ways.begin(),
              ways.begin() + (is_road && !has_names         ? 2
                              : has_names || with_holes > 0 ? 1
                                                            : 0),
              ways.end());
  layout.doubt = {tr("layout.rows-or-columns")};
  for (const Arrangement way : ways) {
    if (way != Arrangement::bead_plate || is_road) layout.doubt->remedies.emplace_back(name(way));
  }
}

TriedBlock read_lines(const Header& header, std::span<const Row> body, const RowSource& source,
                      Census& census) {
  Block lines{Reader::lines};
  lines.style.has_shoe_to_line = source.is_json();
  lines.style.is_card_by_card = heads_card_by_card(
      fold(join(std::vector<std::string_view>(header.names.begin(), header.names.end()), ",")));
  TriedBlock plain = tried(lines, body, census);
  if (plain.trial.results * 2 > std::ssize(body) || plain.trial.with_hands > 2) return plain;
  lines.style.takes_talk = true;
  TriedBlock with_talk = tried(lines, body, census);
  return with_talk.trial.results > 2 * plain.trial.results ? with_talk : plain;
}

// "Player 6-4" and "Banker 6-7" may be two results with their scores.
bool may_be_scores(const Trial& trial) {
  return trial.with_cards > 0 && !fits_the_rules(trial.faults, trial.with_cards) &&
         std::ranges::all_of(trial.rounds, [](const NotedRound& noted) {
           return std::ranges::all_of(noted.cards.player.cards(), [](Card card) {
             return card.suit == Suit::unknown && card.rank < Rank::ten;
           });
         });
}

Block as_told(Arrangement arrangement, const Sample& sample) {
  Block block{.reader = Reader::stack, .has_burn = arrangement == Arrangement::burn_and_stack};
  if (arrangement == Arrangement::along_rows) block.reader = Reader::lines;
  if (arrangement == Arrangement::down_columns || arrangement == Arrangement::bead_plate)
    block = {.reader = Reader::grid, .grid = grid_of_columns(sample, arrangement == Arrangement::bead_plate)};
  block.layout.is_told = true;
  return block;
}

}  // namespace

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
  const bool is_whole = best.block.is_named() && best.trial.unreadable + best.trial.ledger.owed == 0 &&
                        (table.prefix || best.trial.with_hands > 0);
  if (!choices.given.empty() || source.has_keys() || is_whole) return best;
  const auto merit = [&](const TriedBlock& each) {
    const bool suits_shape = (each.block.reader == Reader::lines) ==
                             (source.shape == Shape::spaced || sample.profiles.size() == 1);
    return std::tuple(each.has_rounds(), each.trial.has_sound_cards(), each.block.is_named(),
                      each.trial.with_hands * 2 > each.trial.results, each.trial.accounted_for(),
                      suits_shape);
  };
  if (auto grid = grid_under(header.names)) {
    Block block{.reader = Reader::grid, .grid = std::move(*grid)};
    block.layout.guesses = {block.grid.shoe_column ? tr("layout.shoe-rows") : tr("layout.shoe-columns")};
    if (TriedBlock other = tried(block, body, census);
        other.trial.explains(true) && !best.trial.has_sound_cards())
      return other;
  }
  TriedBlock lines = read_lines(header, body, source, census);
  if (lines.trial.with_hands == 0 && !source.is_json())
    doubt_direction(lines.block.layout, header, body, source.shape, census);
  // Lines that take the other columns for talk have dropped the table's doubt, and not settled it.
  const bool ignores_doubt = table.doubt && lines.block.style.takes_talk && source.shape != Shape::spaced;
  if (merit(lines) <= merit(best) || ignores_doubt || may_be_scores(lines.trial)) return best;
  if (auto& doubt = lines.block.layout.doubt) {
    const auto others = table.doubt ? table.doubt->remedies : std::vector{table.choices()};
    // With amounts after them, two results are likelier a bet and the winner than a narrow grid.
    const bool has_amounts = sample.profiles.back().count(Kind::amount) * 2 > std::ssize(sample.rows);
    const bool come_first = (has_amounts || (!table.doubt && best.trial.ledger.owed == 0)) &&
                            lines.trial.results <= 2 * best.trial.results;
    if (table.tells_result())
      doubt->remedies.insert(come_first ? doubt->remedies.begin() : doubt->remedies.end(), others.begin(),
                             others.end());
    lines.block.layout.columns = table.columns;
  }
  return lines;
}

}  // namespace baccarat::history
