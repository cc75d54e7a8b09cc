#include "import/blocks/blocks.hpp"

#include <algorithm>
#include <utility>

#include "import/blocks/reshape.hpp"
#include "import/blocks/side_box.hpp"
#include "import/choice/codes.hpp"
#include "import/layout/find.hpp"
#include "import/limits.hpp"
#include "text/catalogue.hpp"

namespace baccarat::history {
namespace {

// A block that nothing proves, below one that was read. Each of its rounds is a problem, unless its names say
// that it holds only bets.
class UnprovedReader final : public RoundReader {
public:
  UnprovedReader(Layout& layout, Findings& output)
      : RoundReader(output),
        cause_(layout.doubt->text),
        is_of_bets_(layout.is_bet_log && !layout.has(Field::fate)) {
    for (Column& column : layout.columns) column = {column.name, {}, column.examples, true};
  }
  void take(const Row& row) override {
    const bool tells_more =
        findings.census().count(row, Kind::hand) > 0 || has_meaning(words_of(fold(row.text)), Meaning::wins);
    if (is_of_bets_ && !tells_more) return findings.ledger().pass_over(row.line, Aside::no_result);
    if (!findings.census().is_data(row)) return findings.leave(row);
    findings.unreadable(cause_, row.line, trim(row.text));
  }

private:
  std::string cause_;
  bool is_of_bets_;
};

}  // namespace

void Blocks::row(const Row& row) {
  if (!wants_more()) return;
  ++rows_seen_;
  if (row.cells.size() > 1) ++rows_cut_;
  if (ahead_.rows().empty() && take_if_certain(row)) return;
  ahead_.row(row);
  if (ahead_.wants_more()) return;
  begin();
  ahead_.drop(step());
  while (!ahead_.rows().empty() && take_if_certain(ahead_.rows()[0])) ahead_.drop(1);
}

// Once the first rows are at hand. Gives false ever after.
bool Blocks::begin() {
  if (std::exchange(has_begun_, true)) return false;
  if (source_.shape == Shape::delimited || source_.shape == Shape::sheet) take_side_box(ahead_, findings_);
  return true;
}

// A block's first row is always looked at, for its pattern.
bool Blocks::take_if_certain(const Row& row) {
  return is_under_way_ && row.fault.empty() && !row.starts_list && reader_->take_if_certain(row);
}

void Blocks::finish() {
  if (begin() && !source_.is_json() && options_.columns.arrangement == Arrangement::columns)
    reshape(ahead_, source_.shape, census_, *this);
  while (!ahead_.rows().empty()) ahead_.drop(step());
  close();
}

void Blocks::remark(std::string sentence) {
  constexpr std::size_t most_guesses = 12;
  if (guesses.size() < most_guesses && std::ranges::count(guesses, sentence) == 0)
    guesses.push_back(std::move(sentence));
}

// Gives the number of rows that it has dealt with.
std::size_t Blocks::step() {
  const RowsAhead ahead(ahead_.rows(), source_, census_);
  const Row& row = ahead.first();
  if (row.starts_list) {
    findings_.shoe_mark();
    findings_.end_of_batch();
  }
  if (!row.fault.empty()) {
    // A log has lines of its own among those of JSON.
    const bool is_chatter = row.text.find_first_of("{}[]\"") == std::string_view::npos &&
                            row.text.find(' ') != std::string_view::npos && !census_.holds_play(row);
    if (is_chatter) {
      findings_.leave(row);
    } else {
      findings_.unreadable(std::string(row.fault), row.line, row.text);
    }
    return 1;
  }
  if ((!is_under_way_ || !census_.is_data(row)) && ahead.calls_newest_first())
    findings_.ledger().is_called_newest_first = true;
  has_named_road_ = has_named_road_ || (!first && ahead.is_called_road());
  const bool is_one_block = source_.has_keys() || options_.columns.arrangement >= Arrangement::stack;
  if (is_one_block && !reader_) begin_block(ahead, {0, {ahead_.keys().begin(), ahead_.keys().end()}});
  if (take_if_certain(row)) return 1;
  if (const std::size_t count = is_one_block ? 0 : take_between_rounds(ahead)) return count;

  const bool is_data = is_one_block || census_.is_data(row);
  if (is_data && reader_->is_outgrown_by(row) && (is_one_block || reader_->fits(row))) read_again_from(ahead);
  constexpr std::size_t most_patterns = 16;
  if (is_data && patterns_.size() < most_patterns) patterns_.insert(pattern_of(row));
  is_under_way_ = is_under_way_ || is_data;
  reader_->take(row);
  return 1;
}

// Rules, tallies, headers and titles. After 0 the row is for the reader, which may be a new one.
std::size_t Blocks::take_between_rounds(const RowsAhead& ahead) {
  const Row& row = ahead.first();
  if (rows_of_rest_ > 0) --rows_of_rest_;
  if (ahead.is_rule()) return 1;
  const bool is_key = !options_.codes.empty() && ahead.is_remark();
  if (const std::size_t count = is_key ? 0 : take_tally(ahead)) return count;
  if (take_slip_in_list(ahead)) return 1;

  // A later table may have initials that the start of the file did not show.
  constexpr std::size_t enough_rows = 40;
  if (first && options_.codes.empty() && census_.count(row, Kind::name) > 0 && !census_.is_data(row))
    census_.add_codes(initials_in(ahead.rows.first(std::min(ahead.rows.size(), enough_rows))));

  const bool is_same_again = header_.rows == 1 && std::ranges::equal(row.cells, header_.names) &&
                             (block_->is_named() || block_->reader == Reader::table);
  if (const Header header = is_same_again ? header_ : ahead.header(); header.rows > 0) {
    if (!reader_ || header.names != header_.names) return begin_block(ahead, header);
    reader_->finish();
    findings_.new_block();
    return header.rows;
  }

  const bool is_remark = ahead.is_remark();
  if (is_remark || (!reader_ && ahead.is_title()) ||
      (!is_under_way_ && header_.filled() < 2 && ahead.names_person())) {
    if (is_shoe_mark(row.text)) {
      if (reader_) reader_->finish();
      findings_.shoe_mark();
    } else {
      findings_.ledger().pass_over(row.line, is_remark ? Aside::remark : Aside::title);
    }
    return 1;
  }
  return !reader_ || stops_fitting(ahead) ? begin_block(ahead, {}) : 0;
}

// Words that have a round's place in a numbered list are a round. In a table, their column shows what they
// are.
bool Blocks::take_slip_in_list(const RowsAhead& ahead) {
  const Row& row = ahead.first();
  const bool is_in_table = reader_ && block_->reader != Reader::lines && row.cells.size() > 1;
  place_in_list_ = findings_.has_hands() ? std::nullopt : ahead.place_in_list(place_in_list_);
  const std::string text = place_in_list_ ? fold(row.text) : "";
  if (!place_in_list_ || is_in_table || census_.holds_play(row) || is_shoe_mark(row.text) ||
      read_run(text, census_.codes()).is_one_result() || has_meaning(LineWords(text).words, Meaning::backed))
    return false;
  if (reader_) reader_->finish();
  findings_.unreadable(tr("history.bad-row", cited(trim(row.text))), row.line, trim(row.text));
  return true;
}

// "Result, Count" or "Totals" may stand over a tally.
std::size_t Blocks::take_tally(const RowsAhead& ahead) {
  Tally tally = tally_in(ahead.rows);
  const bool has_heading = tally.rows == 0 && ahead.rows.size() > 1 && !census_.is_data(ahead.first()) &&
                           census_.count(ahead.first(), Kind::digit) == 0 &&
                           !is_shoe_mark(ahead.first().text);
  const RowsAhead own = ahead.after(has_heading ? 1 : 0);
  if (has_heading) tally = tally_in(own.rows);
  // A round with its bet, and a line of a tally beside it, may name all three winners.
  // So may the first three bets of a table that goes on.
  const bool goes_on =
      !reader_ && tally.rows < own.rows.size() && pattern_of(own.rows[tally.rows]) == pattern_of(own.first());
  const bool is_first_round =
      has_heading && (goes_on || (tally.rows == 1 && tally.has_other_figures)) && ahead.header().rows > 0;
  // A tally's words are ours alone, and would pass over a round in the file's own code beside it.
  if (tally.rows == 0 || is_first_round || coded(fold(own.first().cell(0)), census_.codes()) ||
      !is_tally(tally, own, has_heading))
    return 0;

  if (reader_) reader_->finish();
  // Under "Longest streak" or "My bets", it counts something else.
  if (!has_heading || !speaks_of_bets(words_of_name(ahead.first().text))) findings_.balance().enter(tally);
  findings_.balance().draw_line();
  const std::size_t count = tally.rows + (has_heading ? 1 : 0);
  for (const Row& row : ahead.rows.first(count)) findings_.ledger().pass_over(row.line, Aside::sums);
  return count;
}

// It is one if its numbers count the rounds above it. So is one that is unlike the rounds beside it, and then
// the balance holds it to what it says.
bool Blocks::is_tally(const Tally& tally, const RowsAhead& own, bool has_heading) {
  const std::string pattern = pattern_of(own.rows[tally.rows - 1]);
  const int figures = std::min(1, census_.count(own.rows[tally.rows - 1], Kind::amount));  // "seat 4" is none
  const RowsAhead below = own.after(tally.rows);
  const auto comes_again_within = [&](int rows) {
    for (RowsAhead rest = below.from_data(); !rest.empty() && rows-- > 0; rest = rest.after(1).from_data()) {
      if (has_heading && tally.names_all() && tally_in(rest.rows).is_unmistakable()) return false;
      if (pattern_of(rest.first()) == pattern && census_.count(rest.first(), Kind::amount) >= figures)
        return true;
    }
    return false;
  };
  if (!(tally.names_all() && tally.rows == 1) && comes_again_within(1)) return false;

  const bool fits = reader_ && reader_->fits(own.first());
  const bool is_in_sentences = reader_ && block_->reader == Reader::lines && findings_.has_hands();
  const bool is_unlike = (tally.is_under_names && !fits) ||
                         (!patterns_.contains(pattern) && !(tally.may_be_totals() && is_in_sentences));
  // "25 Banker" over "24 Player" may count the rounds above them by chance.
  if (tally.numbers_lead && !tally.names_all() && fits && !is_unlike) return false;
  if (reader_ && (!tally.has_other_figures || (tally.names_all() && is_unlike)) &&
      !(tally.has_rates && !is_unlike) && findings_.balance().is_counted_by(tally))
    return tally.size() > 1 ? is_unlike || !tally.may_be_totals() : is_unlike && !fits;

  if (tally.rows == 1 && !tally.names_all() && fits && block_->layout.has_bets()) return false;
  const bool is_above_header = !reader_ && !has_heading && !tally.has_other_figures && tally.names_all() &&
                               !below.empty() && below.header().rows > 0;
  const bool may_be_round =
      tally.may_be_totals() && (!reader_ || findings_.has_hands() || !below.from_data().empty());
  if (tally.size() < 2 || !is_unlike || may_be_round ||
      (tally.numbers_lead && tally.rows > 1 && !is_above_header))
    return false;
  // "Banker 7, Player 8, Tie 6" with nothing else is three rounds.
  if (!reader_ && below.empty() && !tally.is_no_score) return false;
  const bool may_be_bets = tally.has_other_figures && !tally.has_rates;
  const bool stands_apart = !fits || (!may_be_bets && (has_heading || tally.rows == 1));
  if (may_be_bets ? !(tally.names_all() && stands_apart) : !(tally.names_all() || stands_apart)) return false;
  return (tally.rows == 1 && (is_under_way_ || tally.names_all())) ||
         !comes_again_within(tally.names_all() ? 2 : 12);
}

// For good, and not just for a slip or two. The row may also be words right above the first that does not
// fit.
bool Blocks::stops_fitting(const RowsAhead& ahead) {
  constexpr int enough_misfits = 4;
  if (rows_of_rest_ > 0 || block_->layout.is_told || is_shoe_mark(ahead.first().text)) return false;
  RowsAhead rest = ahead.from_data();
  if (rest.empty() || rest.rows.data() > ahead.rows.data() + 1) return false;
  int misfits = 0;
  for (; !rest.empty() && misfits < enough_misfits; rest = rest.after(1).from_data()) {
    if (tally_in(rest.rows).is_unmistakable()) break;
    if (reader_->fits(rest.first())) return false;
    misfits += census_.holds_play(rest.first()) ? 1 : 0;
  }
  return misfits > 0;
}

// What the user has said is of the first block, and of any later one that needs it.
TriedBlock Blocks::try_block(const Header& header, std::span<const Row> body, Choices& choices) {
  choices = !first || options_.columns.arrangement != Arrangement::columns ? options_.columns : Choices{};
  TriedBlock whole = read_block(header, body, source_, choices, census_);
  if (!whole.is_proved() && first && !options_.columns.given.empty())
    whole = read_block(header, body, source_, choices = options_.columns, census_);
  if (whole.is_proved() || whole.block.layout.doubt || whole.block.is_named() || source_.is_json())
    return whole;

  // Two blocks with no header between them are parted by an empty line or a title.
  const auto last = std::ranges::adjacent_find(body, [this](const Row& above, const Row& below) {
    return below.line > above.line + 1 || !census_.is_data(below);
  });
  if (last == body.end()) return whole;
  TriedBlock part = read_block(header, {body.begin(), last + 1}, source_, choices, census_);
  return part.is_proved() && part.trial.results > 2 ? part : whole;
}

// Gives the number of rows of its header. With no known header, a later block that does not prove itself
// leaves its rows to the block above.
std::size_t Blocks::begin_block(const RowsAhead& ahead, Header header) {
  const Row& row = ahead.first();
  const bool has_known_header = header.rows > 0;
  const bool starts_with_words = !has_known_header && !source_.has_keys() &&
                                 options_.columns.arrangement < Arrangement::stack && ahead.rows.size() > 1 &&
                                 !census_.is_data(row);
  if (starts_with_words) header = {1, {row.cells.begin(), row.cells.end()}};
  header.is_of_road = has_named_road_ && !first;
  const std::vector<Row> body = ahead.body(header);
  // With nothing below it, "Winner,P,B,P,T" is no header.
  if (body.empty() && first)
    return has_known_header && census_.count(row, Kind::winner) <= std::ssize(winner_names) ? header.rows : 0;
  if (starts_with_words) {
    // They name the columns only if they stand right over most of them.
    const int words = census_.count(row, Kind::filled);
    const int columns = body.empty() ? 0 : census_.count(body[0], Kind::filled);
    const bool spans_them = source_.shape == Shape::spaced ? words == columns : 2 * words > columns;
    if (!spans_them || ahead.rows[1].line > row.line + 1) header.names.clear();
  }
  Choices choices;
  TriedBlock best = try_block(header, body, choices);
  // "what a tie", or "9 J J J" at the end of a grid.
  const bool is_slight =
      (best.block.style.talk || best.block.layout.has(Field::dealt) ||
       (best.trial.with_hands == 0 && has_meaning(words_of_name(row.text), Meaning::unknown))) &&
      best.trial.results <= 2;
  if (first && (!best.is_proved() || is_slight) && !has_known_header) {
    rows_of_rest_ = body.size() / 2;
    return 0;
  }

  close();
  findings_.new_block();
  header_ = std::move(header);
  choices_ = std::move(choices);
  patterns_.clear();
  is_under_way_ = false;
  open(std::move(best.block));
  if (first && block_->layout.doubt) reader_ = std::make_unique<UnprovedReader>(block_->layout, findings_);
  if (!first) first = block_;
  if (!starts_with_words) return header_.rows;
  // The reader of lines knows "Round 1" and "Shoe 2" when it sees them.
  if (block_->reader == Reader::lines && !block_->style.is_card_by_card && !block_->layout.doubt) return 0;
  if (header_.names.empty() && !is_shoe_mark(row.text)) findings_.ledger().pass_over(row.line, Aside::title);
  return 1;
}

void Blocks::read_again_from(const RowsAhead& ahead) {
  if (source_.has_keys()) header_.names.assign(ahead_.keys().begin(), ahead_.keys().end());
  const std::vector<Row> body = ahead.body({0, header_.names});
  const Sample sample(body, std::max(block_->layout.columns.size(), header_.names.size()), census_);
  Block grown = *block_;
  grown.layout =
      grown_layout(block_->layout, find_layout(header_.names, sample, source_, choices_, census_.codes()));
  const bool is_first = findings_.ledger().columns.empty();
  if (is_first) first->layout.columns = grown.layout.columns;
  reader_->finish();
  open(std::move(grown));
}

void Blocks::open(Block block) {
  reader_.reset();
  block_ = std::move(block);
  reader_ = block_->open(findings_, options_.keeps_other_columns);
  for (const std::string& guess : block_->layout.guesses) remark(guess);
}

void Blocks::close() {
  if (!reader_) return;
  reader_->finish();
  findings_.ledger().enter(block_->layout);
}

}  // namespace baccarat::history
