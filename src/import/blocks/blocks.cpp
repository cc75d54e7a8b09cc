#include "import/blocks/blocks.hpp"

#include <algorithm>
#include <utility>

#include "import/layout/find.hpp"
#include "import/limits.hpp"
#include "text/catalogue.hpp"

namespace baccarat::history {
namespace {

// The most rows of titles, notes and rules that are looked past.
constexpr std::size_t most_title_rows = 60;

bool is_rule(const Row& row) {
  return fold(row.text.substr(0, sample_bytes)).find_first_not_of("-=+:|_*~,;.\" ") == std::string::npos;
}

// "B = Banker, P = Player"
bool is_legend(const Row& row) {
  const std::string text = row.text.find('=') == std::string_view::npos ? "" : fold(row.text.substr(0, 200));
  const auto words = words_of(text);
  const auto says_twice = [](const Word& one, const Word& next) {
    return one.names_winner() && one.meaning == next.meaning && one.text != next.text;
  };
  return std::ranges::adjacent_find(words, says_twice) != words.end() && !has_meaning(words, Meaning::number);
}

// "Player: Sam", or "Player, Sam Lee".
bool names_person(std::span<const Row> rows, Census& census) {
  const Row& row = rows[0];
  if (rows.size() > 1 && census.count(rows[1], Kind::winner) == 1 &&
      census.of(rows[1].cells.back()).is_prose() && lower_case(rows[1].cells.back()) != rows[1].cells.back())
    return false;
  const std::string_view text = trim(row.text.substr(0, 80));
  if (!equals_ignoring_case(text.substr(0, 6), "player")) return false;
  const auto words = words_of_name(text);
  const auto capitals = std::ranges::count_if(text.substr(6), [](char c) { return c >= 'A' && c <= 'Z'; });
  return words.size() > 1 && words[1].meaning == Meaning::unknown && !has_meaning(words, Meaning::number) &&
         capitals >= (text[6] == ':' ? 1 : 2) && capitals < std::ssize(words) + 1 && words.size() < 5;
}

// A block that nothing proves, below one that was read. Each of its rounds is a problem.
class UnprovedReader final : public RoundReader {
public:
  UnprovedReader(std::string cause, Findings& output) : RoundReader(output), cause_(std::move(cause)) {}
  void take(const Row& row) override {
    if (!findings.census().is_data(row)) return findings.leave(row);
    findings.unreadable(cause_, row.line, trim(row.text));
  }

private:
  std::string cause_;
};

}  // namespace

void Blocks::row(const Row& row) {
  if (!wants_more()) return;
  ++rows_seen_;
  if (row.cells.size() > 1) ++rows_cut_;
  if (ahead_.rows().empty() && take_if_certain(row)) return;
  ahead_.row(row);
  if (ahead_.wants_more()) return;
  ahead_.drop(step(ahead_.rows()));
  while (!ahead_.rows().empty() && take_if_certain(ahead_.rows()[0])) ahead_.drop(1);
}

// A block's first row is always looked at, for its pattern.
bool Blocks::take_if_certain(const Row& row) {
  return is_under_way_ && row.fault.empty() && !row.starts_list && reader_->take_if_certain(row);
}

void Blocks::finish() {
  while (!ahead_.rows().empty()) ahead_.drop(step(ahead_.rows()));
  close();
}

void Blocks::remark(std::string sentence) {
  constexpr std::size_t most_guesses = 12;
  if (guesses.size() < most_guesses && std::ranges::count(guesses, sentence) == 0)
    guesses.push_back(std::move(sentence));
}

// Gives the number of rows that it has dealt with.
std::size_t Blocks::step(std::span<const Row> rows) {
  const Row& row = rows[0];
  Ledger& ledger = findings_.ledger();
  if (row.starts_list) {
    findings_.shoe_mark();
    findings_.end_of_batch();
  }
  if (!row.fault.empty()) {
    findings_.unreadable(std::string(row.fault), row.line, row.text);
    return 1;
  }
  const bool is_one_block = source_.has_keys() || options_.columns.arrangement >= Arrangement::stack;
  if (is_one_block && !reader_) begin_block(rows, {0, {ahead_.keys().begin(), ahead_.keys().end()}});
  if (take_if_certain(row)) return 1;
  rows_of_rest_ -= rows_of_rest_ > 0 ? 1 : 0;
  if (!is_one_block) {
    if (is_rule(row)) return 1;
    if (const std::size_t tally_rows = take_tally(rows)) return tally_rows;
    const bool is_same_again =
        header_.rows == 1 && std::ranges::equal(row.cells, header_.names) && block_->is_named();
    const Header header = is_same_again ? header_ : header_in(rows, source_.shape, census_);
    if (header.rows > 0 && reader_ && header.names == header_.names) {
      findings_.new_block();
      return header.rows;
    }
    if (header.rows > 0) return begin_block(rows, header);
    if (is_comment(row.text) || is_legend(row)) {
      if (is_shoe_mark(row.text) && reader_) reader_->finish();
      if (is_shoe_mark(row.text)) findings_.shoe_mark();
      if (!is_shoe_mark(row.text)) ledger.pass_over(row.line, Aside::remark);
      return 1;
    }
    if ((!reader_ && is_title(rows)) ||
        (!is_under_way_ && std::ssize(header_.names) - std::ranges::count(header_.names, "") < 2 &&
         names_person(rows, census_))) {
      if (!is_shoe_mark(row.text)) ledger.pass_over(row.line, Aside::title);
      return 1;
    }
    if (!reader_ || starts_unnamed_block(rows)) {
      if (const std::size_t header_rows = begin_block(rows, {})) return header_rows;
    }
  }
  if (reader_->is_outgrown_by(row) && (is_one_block || (census_.is_data(row) && reader_->fits(row))))
    read_again_from(rows);
  if (constexpr std::size_t most_patterns = 16; patterns_.size() < most_patterns && census_.is_data(row)) {
    if (std::string pattern = pattern_of(row); std::ranges::count(patterns_, pattern) == 0)
      patterns_.push_back(std::move(pattern));
  }
  is_under_way_ = is_under_way_ || is_one_block || census_.is_data(row);
  reader_->take(row);
  return 1;
}

std::span<const Row> Blocks::from_next_data(std::span<const Row> rows) {
  for (std::size_t i = 0; i < std::min(rows.size(), most_title_rows); ++i) {
    if (census_.is_data(rows[i]) && !is_legend(rows[i]) &&
        (is_under_way_ || !names_person(rows.subspan(i), census_)))
      return rows.subspan(i);
  }
  return {};
}

// A tally is one if its numbers count the rounds above it, or if it is unlike the rounds beside it. Then the
// balance holds it to what it says.
std::size_t Blocks::take_tally(std::span<const Row> rows) {
  // "Result, Count" or "Totals" may stand over it.
  const bool has_heading =
      rows.size() > 1 && tally_in(rows).rows == 0 && !census_.is_data(rows[0]) && !is_shoe_mark(rows[0].text);
  const auto own = rows.subspan(has_heading ? 1 : 0);
  const Tally tally = tally_in(own);
  if (tally.rows == 0) return 0;
  const std::string pattern = pattern_of(own[tally.rows - 1]);
  auto below = from_next_data(own.subspan(tally.rows));
  const bool is_last = below.empty();
  for (auto rest = own.subspan(tally.rows); !below.empty() && rest.data() != below.data();
       rest = rest.subspan(1)) {
    if (header_in(rest, source_.shape, census_).rows > 0) below = {};
  }
  const bool names_all = tally.size() == std::ssize(winner_names);
  const auto like_it_below = [&](int rows_looked_at) {
    for (auto rest = below; !rest.empty() && rows_looked_at-- > 0; rest = from_next_data(rest.subspan(1))) {
      if (header_in(rest, source_.shape, census_).rows > 0) break;
      if (pattern_of(rest[0]) == pattern) return true;
    }
    return false;
  };
  if (like_it_below(1) && !(names_all && tally.rows == 1)) return 0;

  const bool may_be_totals = !tally.is_no_score && !tally.names[static_cast<std::size_t>(Winner::tie)];
  const bool is_unlike =
      std::ranges::count(patterns_, pattern) == 0 &&
      !(may_be_totals && reader_ && block_->reader == Reader::lines && findings_.has_hands());
  const bool stands_apart = !reader_ || has_heading || !reader_->fits(own[0]);
  const bool is_apart =
      tally.has_other_figures && !tally.has_rates ? names_all && stands_apart : names_all || stands_apart;
  const bool counts_rounds =
      reader_ && findings_.balance().is_counted_by(tally) && !tally.has_other_figures &&
      (tally.size() > 1 ? is_unlike || !may_be_totals : is_unlike && !reader_->fits(own[0]));
  const bool looks_it = tally.size() > 1 && is_unlike && is_apart && !may_be_totals &&
                        (!tally.numbers_lead || tally.rows == 1) &&
                        (reader_ || !is_last || tally.is_no_score) &&
                        (tally.rows == 1 || !like_it_below(names_all ? 2 : 12));
  if (!counts_rounds && !looks_it) return 0;

  if (reader_) reader_->finish();
  findings_.balance().enter(tally);
  findings_.balance().draw_line();
  const std::size_t count = tally.rows + (has_heading ? 1 : 0);
  for (const Row& row : rows.first(count)) findings_.ledger().pass_over(row.line, Aside::sums);
  return count;
}

// Of a row above the first block. The row just above it may be its header, and is left for begin_block().
bool Blocks::is_title(std::span<const Row> rows) {
  const Row& row = rows[0];
  const auto is_round = [this](const Row& each) {
    const Run run = read_run(fold(each.text), census_.codes());
    const bool has_prose =
        std::ranges::any_of(each.cells,
                            [this](std::string_view cell) { return census_.of(cell).is_prose(); }) ||
        !run.rest.empty() || std::ranges::any_of(run.label, is_letter);
    const bool is_key =
        run.results.size() == winner_names.size() && run.results[0].winner != run.results[1].winner &&
        run.results[1].winner != run.results[2].winner && run.results[0].winner != run.results[2].winner;
    return census_.holds_play(each) &&
           (census_.count(each, Kind::faces) > 0 || !has_prose || (run.results.size() > 1 && !is_key) ||
            read_sentence(fold(each.text.substr(0, 300))).said.mentions(Side::banker));
  };
  const auto below = from_next_data(rows.subspan(1));
  // "Player, Banker" over figures of some other kind.
  const bool names_figures = !below.empty() && !census_.holds_play(below[0]) && pattern_of(row) == "w" &&
                             read_run(fold(row.text)).results.size() > 1 &&
                             read_run(fold(row.text)).results.size() <= 3;
  if (names_figures) return true;
  if (census_.is_data(row) && is_round(row)) return false;
  std::size_t like_it = 0;
  for (std::size_t i = 1; i < std::min(rows.size(), most_title_rows) && like_it < 2; ++i) {
    if (header_in(rows.subspan(i), source_.shape, census_).rows > 0) return true;
    if (const Tally tally = tally_in(rows.subspan(i)); tally.size() == std::ssize(winner_names)) {
      i += tally.rows - 1;
      continue;
    }
    if (is_round(rows[i]) && !names_person(rows.subspan(i), census_)) break;
    like_it += census_.is_data(rows[i]) && pattern_of(rows[i]) == pattern_of(row) ? 1 : 0;
  }
  if (!census_.is_data(row)) {
    // With no play in sight, the widest row starts a table that the user may be able to name.
    if (below.empty())
      return std::ranges::any_of(rows, [&](const Row& each) {
        return census_.count(each, Kind::filled) > census_.count(row, Kind::filled);
      });
    return !std::all_of(rows.data() + 1, below.data(), is_rule);
  }
  if (below.empty()) return false;
  for (std::size_t i = 0;
       i < row.cells.size() && row.cells.size() > 1 && census_.count(below[0], Kind::winner) < 3; ++i) {
    if (census_.of(row.cells[i]).is(Kind::winner) && census_.of(below[0].cell(i)).is(Kind::winner))
      return false;
  }
  const std::string pattern = pattern_of(row);
  const std::string next = pattern_of(below[0]);
  const bool is_key = read_run(fold(row.text)).results.size() > 1 && is_round(below[0]) &&
                      row.text.find(':') == std::string_view::npos;
  return is_key ||
         (census_.holds_play(below[0]) && !census_.holds_play(row) && census_.count(row, Kind::digit) < 2) ||
         !(pattern.starts_with(next) || next.starts_with(pattern));
}

// Where rows stop fitting for good, and not just for a slip or two.
bool Blocks::starts_unnamed_block(std::span<const Row> rows) {
  constexpr int enough_misfits = 4;
  if (rows_of_rest_ > 0 || block_->layout.is_told || is_shoe_mark(rows[0].text)) return false;
  const auto start = from_next_data(rows.first(std::min<std::size_t>(rows.size(), 2)));
  if (start.empty() ||
      (start.data() != rows.data() && header_in(rows.subspan(1), source_.shape, census_).rows > 0))
    return false;
  int misfits = 0;
  for (auto rest = from_next_data(rows); !rest.empty() && misfits < enough_misfits;
       rest = from_next_data(rest.subspan(1))) {
    if (misfits > 0 && (header_in(rest, source_.shape, census_).rows > 0 || tally_in(rest).size() > 1)) break;
    if (reader_->fits(rest[0])) return false;
    misfits += census_.holds_play(rest[0]) ? 1 : 0;
  }
  return misfits > 0;
}

// The rows that a reading is made from: up to the next block, less what is no part of a table.
std::vector<Row> Blocks::body_of(std::span<const Row> rows, const Header& header) {
  std::vector<Row> body;
  for (std::size_t i = header.rows; i < rows.size(); ++i) {
    const Row& row = rows[i];
    if (!row.fault.empty()) continue;
    if (!source_.has_keys()) {
      if (is_rule(row) || is_legend(row) || std::ranges::equal(row.cells, header.names)) continue;
      const Header next = body.empty() ? Header{} : header_in(rows.subspan(i), source_.shape, census_);
      if (next.rows > 0 && next.names != header.names) break;
      i += next.rows > 1 ? 1 : 0;
      if (next.rows > 0 || is_comment(row.text)) continue;
      const Tally tally = body.empty() ? Tally{} : tally_in(rows.subspan(i));
      const bool is_tally =
          tally.rows > 0 && tally.size() > 1 && tally.names[static_cast<std::size_t>(Winner::tie)] &&
          std::ranges::none_of(std::span(body).last(std::min<std::size_t>(body.size(), 3)),
                               [&](const Row& above) { return pattern_of(above) == pattern_of(row); });
      i += is_tally ? tally.rows - 1 : 0;
      if (is_tally) continue;
    }
    body.push_back(row);
  }
  return body;
}

// Gives the number of rows of its header. A later block that does not prove itself leaves the rows to the
// block above, unless it has a header.
std::size_t Blocks::begin_block(std::span<const Row> rows, Header header) {
  const bool has_known_header = header.rows > 0;
  const bool is_words = !source_.has_keys() && !has_known_header && !census_.is_data(rows[0]) &&
                        rows.size() > 1 && options_.columns.arrangement < Arrangement::stack;
  if (is_words) header = {1, {rows[0].cells.begin(), rows[0].cells.end()}};
  std::vector<Row> body = body_of(rows, header);
  const auto width = body.empty() ? 0 : census_.count(body[0], Kind::filled);
  // Words over a part of the columns are a title.
  if (is_words && (rows[1].line > rows[0].line + 1 || 2 * census_.count(rows[0], Kind::filled) <= width ||
                   (source_.shape == Shape::spaced && census_.count(rows[0], Kind::filled) != width)))
    header.names.clear();

  Choices choices =
      is_first_ || options_.columns.arrangement != Arrangement::columns ? options_.columns : Choices{};
  TriedBlock best = read_block(header, body, source_, choices, census_);
  const auto is_proved = [](const TriedBlock& each) {
    return each.block.is_borne_out_by(each.trial) && !each.block.layout.doubt;
  };
  if (!is_proved(best) && !is_first_ && !options_.columns.given.empty())
    best = read_block(header, body, source_, choices = options_.columns, census_);
  // Two blocks with no header between them are parted by an empty line or a title.
  const auto is_parted = [this](const Row& above, const Row& below) {
    return below.line > above.line + 1 || !census_.is_data(below);
  };
  if (const auto end = std::ranges::adjacent_find(body, is_parted);
      !is_proved(best) && !best.block.layout.doubt && !has_known_header && end != body.end() &&
      !source_.is_json()) {
    if (TriedBlock part = read_block(header, {body.begin(), end + 1}, source_, choices, census_);
        is_proved(part) && part.trial.results > 2)
      best = std::move(part);
  }
  if (!is_first_ && !is_proved(best) && !has_known_header) {
    rows_of_rest_ = body.size() / 2;
    return 0;
  }
  if (body.empty() && !is_first_) return header.rows;

  const bool is_unproved = !is_first_ && !is_proved(best) && best.block.layout.doubt;
  close();
  findings_.new_block();
  header_ = std::move(header);
  patterns_.clear();
  is_under_way_ = false;
  choices_ = std::move(choices);
  if (std::exchange(is_first_, false)) first = best.block;
  open(std::move(best.block));
  if (is_unproved) reader_ = std::make_unique<UnprovedReader>(block_->layout.doubt->text, findings_);
  // The reader of lines knows "Round 1" and "Shoe 2" when it sees them.
  if (is_words && block_->reader == Reader::lines && !block_->style.is_card_by_card && !block_->layout.doubt)
    return 0;
  if (is_words && header_.names.empty() && !is_shoe_mark(rows[0].text))
    findings_.ledger().pass_over(rows[0].line, Aside::title);
  return header_.rows;
}

void Blocks::read_again_from(std::span<const Row> rows) {
  if (source_.has_keys()) header_.names.assign(ahead_.keys().begin(), ahead_.keys().end());
  const std::vector<Row> body = body_of(rows, {0, header_.names});
  const Sample sample(body, std::max(block_->layout.columns.size(), header_.names.size()), census_);
  Block grown = *block_;
  grown.layout =
      grown_layout(block_->layout, find_layout(header_.names, sample, source_, choices_, census_.codes()));
  const bool is_still_first = findings_.ledger().columns.empty();
  if (is_still_first) first->layout.columns = grown.layout.columns;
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
