#include "import/choice/document.hpp"

#include <algorithm>
#include <utility>

#include "import/blocks/blocks.hpp"
#include "import/choice/codes.hpp"
#include "import/limits.hpp"
#include "import/order/joined_rows.hpp"
#include "import/order/playing_order.hpp"
#include "import/order/repeats.hpp"
#include "import/rows/json/json_rows.hpp"
#include "import/rows/text_rows.hpp"
#include "text/catalogue.hpp"

namespace baccarat::history {
namespace {

Part tried_part(const RowSource& source, const ReadOptions& options, Census& census, Survey& survey) {
  Part part{{}, source, census.codes()};
  Outcome outcome = read_source(source, Extent::sample, options, census, part.trial, part.trial.ledger);
  if (outcome.first) part.block = std::move(*outcome.first);
  part.trial.has_wrong_tally = !outcome.problems.empty();
  part.has_columns = outcome.has_columns;
  if (!survey.failure) survey.failure = std::move(outcome.failure);
  return part;
}

RowSource cell_by_cell(const RowSource& source) {
  struct Cutter final : RowSink {
    explicit Cutter(RowSink& next) : sink(next) {}
    void row(const Row& row) override {
      if (!row.fault.empty() || is_comment(row.text)) return sink.row(row);
      for (const std::string_view cell : row.cells) {
        if (!cell.empty()) sink.row({row.line, {cell}, cell});
      }
    }
    bool wants_more() const override { return sink.wants_more(); }
    RowSink& sink;
  };
  RowSource cells = source;
  cells.read = [read = source.read](Extent extent, RowSink& sink) {
    sink.remark(tr("layout.by-lines"));
    Cutter cutter(sink);
    return read(extent, cutter);
  };
  return cells;
}

// Each cell may be a whole round, as in "Banker 7-5, Player 8-2". Bare sides may be a bet and the winner.
void try_cell_by_cell(Part& best, const RowSource& source, const ReadOptions& options, Survey& survey) {
  if ((best.is_proved() && best.trial.balances()) || best.block.layout.is_told ||
      (source.shape != Shape::delimited && source.shape != Shape::sheet))
    return;
  Census census(best.codes, options.own_bets);
  Part cells = tried_part(cell_by_cell(source), options, census, survey);
  const Trial& trial = cells.trial;
  const auto titles = trial.ledger.passed_over[static_cast<std::size_t>(Aside::title)].count;
  if (cells.is_proved() && trial.balances() && titles + trial.without_result() < 2 + trial.results / 6 &&
      trial.with_hands == trial.results && trial.results > best.trial.results)
    best = std::move(cells);
}

// A cut is the file's own if names stand over its columns, or if the cards in them obey the rules. Blanks cut
// up a title too, so there the hands must bear the names out.
bool has_proved_columns(const Part& part) {
  const auto& columns = part.block.layout.columns;
  const bool has_names = std::ssize(columns) - std::ranges::count(columns, Role{}, &Column::role) > 1;
  if (!part.has_rounds() || !(part.has_columns || has_names) || part.block.reader == Reader::lines)
    return false;
  return part.source.shape == Shape::spaced
             ? part.block.layout.known_names > 1 && part.trial.has_sound_hands()
             : part.block.is_named() || part.trial.has_sound_cards();
}

// A later cut has to be proved, or to balance better. Only a separator that the earlier one lacks need not.
void keep_better_cut(Part& kept, Part other) {
  const bool is_proved = has_proved_columns(other);
  // Uncut, the lines of a tally may pass for more rounds.
  const auto sums = [](const Part& part) {
    return part.trial.ledger.passed_over[static_cast<std::size_t>(Aside::sums)].count;
  };
  const bool has_found_tally = other.is_proved() && other.trial.balances() && sums(other) > sums(kept) + 2 &&
                               kept.trial.with_hands == 0;
  const bool has_separator = other.has_columns && other.source.shape == Shape::delimited && !kept.has_columns;
  // Names over the columns say that they are no grid.
  const bool ends_doubt = kept.block.layout.doubt && kept.block.reader == Reader::lines &&
                          other.is_proved() && other.block.layout.known_names > 0 && other.trial.balances();
  const bool is_better =
      has_separator ? !kept.balances_better_than(other) || has_found_tally : other.balances_better_than(kept);
  if (is_proved != has_proved_columns(kept) ? is_proved : is_better || ends_doubt) {
    kept = std::move(other);
  } else if (kept.block.reader == Reader::lines && other.block.reader == Reader::lines &&
             !kept.block.layout.doubt && kept.trial.with_hands == 0 &&
             other.trial.results == kept.trial.results) {
    kept.block.layout.doubt = other.block.layout.doubt;  // only one of the cuts may show a road's holes
  }
}

// Whether `other` has nothing to add to `part`, or no claim beside it.
bool gives_way(const Part& other, const Part& part) {
  if (other.source.shape == Shape::sheet) return false;
  if (part.source.is_by_column && part.block.is_named() && part.trial.results >= other.trial.results)
    return true;
  // The list in each of many objects was read with them.
  const auto is_its_column = [&other](const Column& column) {
    return column.name == other.source.part && column.role().field == Field::winner;
  };
  if (other.source.shape == Shape::values && part.source.part.empty() && &other != &part &&
      std::ranges::any_of(part.block.layout.columns, is_its_column))
    return true;
  const auto& [its, ours] = std::tie(other.trial.rounds, part.trial.rounds);
  const auto [left, right] = std::ranges::mismatch(its, ours, {}, &NotedRound::winner, &NotedRound::winner);
  if (left == its.end() || right == ours.end()) return other.trial.facts <= part.trial.facts;
  if (other.block.layout.is_bet_log != part.block.layout.is_bet_log) return other.block.layout.is_bet_log;
  // One round on its own is the latest of a list. Winners beside hands may be a road, with a place for each.
  const bool may_be_road =
      other.trial.with_hands == 0 ||
      (other.trial.with_cards == 0 && part.trial.with_cards > 0 && !other.block.is_named());
  return (its.size() == 1 && ours.size() > 1) ||
         (may_be_road && part.trial.with_hands > 0 && its.size() <= ours.size());
}

}  // namespace

Outcome read_source(const RowSource& source, Extent extent, const ReadOptions& options, Census& census,
                    RoundSink& sink, Ledger& ledger) {
  PlayingOrder order(sink, ledger);
  WithoutRepeats repeats(order, ledger);
  JoinedRows joined(repeats, ledger, JoinedRows::Order::as_in_file);
  Findings findings(joined, ledger, census);
  Blocks blocks(source, extent, options, findings);
  const auto failure = source.read(extent, blocks);
  blocks.finish();
  joined.finish();

  // A tally may count rounds past the end of a sample.
  Outcome outcome{
      std::move(blocks.first), std::move(blocks.guesses),
      blocks.wants_more() ? findings.balance().wrong_tallies(ledger.wins) : std::vector<Problem>{},
      failure ? failure : order.failure(), blocks.has_columns()};
  if (blocks.cut_off_line)
    outcome.problems.push_back(
        {1, *blocks.cut_off_line, tr("history.json-cut-off"), false, Fault::unreadable});
  if (repeats.found_repeats()) outcome.guesses.push_back(tr("layout.repeats"));
  outcome.guesses.insert(outcome.guesses.end(), order.notes().begin(), order.notes().end());
  return outcome;
}

Survey Document::survey(const ReadOptions& options) {
  Survey first = survey_sample(options);
  const bool may_widen =
      json_ == JsonForm::values && !text_->sample_is_whole() && text_->sample().size() < wide_sample_bytes;
  // The rounds may follow a long list of bets, or of anything else.
  if (!may_widen || (!first.proved.empty() && !first.parts[first.proved[0]].block.layout.is_bet_log))
    return first;
  text_->widen_sample();
  return survey_sample(options);
}

Survey Document::survey_sample(const ReadOptions& options) {
  Survey survey;
  if (workbook_ != nullptr) {
    if (const auto error = assign(survey.sources, workbook_->sources(options.sheet)))
      survey.failure = error->message;
  } else if (is_json()) {
    std::vector<std::string> paths;
    for (const Choice& choice : options.columns.given) paths.push_back(choice.column);
    survey.sources = json_sources(*text_, json_, paths);
  } else {
    survey.sources = text_sources(*text_);
  }
  std::optional<Census> census;
  for (const RowSource& source : survey.sources) {
    const bool is_another_cut = workbook_ == nullptr && !is_json() && !survey.parts.empty();
    if (source.shape == Shape::spaced && options.columns.arrangement == Arrangement::bead_plate &&
        &source != &survey.sources.back())
      continue;  // only a cut at every blank keeps a road's holes
    if (is_another_cut && source.shape == Shape::spaced && has_proved_columns(survey.parts[0])) break;
    Codes codes = options.codes.empty() ? initials_in(KeptRows(source).rows()) : options.codes;
    if (!census || !std::ranges::equal(codes, census->codes(), {}, &Code::text, &Code::text))
      census.emplace(std::move(codes), options.own_bets);
    Part part = tried_part(source, options, *census, survey);
    if (!is_another_cut) {
      survey.parts.push_back(std::move(part));
    } else if ((part.has_columns || source.shape != Shape::spaced) &&
               (part.block.is_named() || !source.needs_names)) {
      keep_better_cut(survey.parts[0], std::move(part));
    }
  }
  for (std::size_t i = 0; options.columns.given.empty() && i < survey.sources.size(); ++i)
    try_cell_by_cell(survey.parts[std::min(i, survey.parts.size() - 1)], survey.sources[i], options, survey);
  for (std::size_t i = 0; i < survey.parts.size(); ++i) {
    const auto outweighs = [&](std::size_t kept) { return gives_way(survey.parts[i], survey.parts[kept]); };
    // Two totals alone, beside a list that may be rounds, are likelier their tally.
    const auto has_many = [](const Part& part) { return part.has_rounds() && part.trial.results > 2; };
    const bool is_slight = is_json() && survey.parts[i].trial.results == 1 &&
                           survey.parts[i].trial.facts == 2 && !survey.parts[i].block.layout.is_told &&
                           std::ranges::any_of(survey.parts, has_many);
    if (!survey.parts[i].is_proved() || is_slight || std::ranges::any_of(survey.proved, outweighs)) continue;
    std::erase_if(survey.proved,
                  [&](std::size_t kept) { return gives_way(survey.parts[kept], survey.parts[i]); });
    survey.proved.push_back(i);
  }
  return survey;
}

}  // namespace baccarat::history
