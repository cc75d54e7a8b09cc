#include "import/rounds/table_reader.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>

#include "import/cells/card_text.hpp"
#include "import/cells/talk.hpp"
#include "import/cells/terms.hpp"
#include "import/limits.hpp"
#include "import/order/arrange.hpp"
#include "import/rounds/pay_fit.hpp"
#include "text/catalogue.hpp"

namespace baccarat::history {
namespace {

std::string without_export_prefix(const std::string& name) {
  constexpr std::string_view prefix = "other.";
  return name.substr(name.starts_with(prefix) ? prefix.size() : 0);
}

bool is_past_limit(const Row& row) {
  return row.cells.size() > max_columns &&
         !is_blank(row.cells.back().substr(row.cells.back().find_last_of(",;\t") + 1));
}

std::uint64_t hash_of(std::string_view text) { return std::hash<std::string_view>()(text); }

// The cells are short, and this is done for every row.
std::uint64_t hash_of(const Row& row, std::span<const std::size_t> columns) {
  std::uint64_t hash = 0;
  for (const std::size_t column : columns) {
    std::uint64_t cell = 0;
    for (const char c : row.cell(column)) cell = cell * 257 + static_cast<unsigned char>(c);
    hash = (hash + cell) * 0x9E37'79B9'7F4A'7C15;
  }
  return hash;
}

}  // namespace

TableReader::TableReader(const Layout& layout, bool keeps_other_columns, Findings& output)
    : RoundReader(output),
      layout_(layout),
      cells_(layout),
      other_names_(keeps_other_columns ? layout.columns.size() : 0) {
  latest_.number_is_in_shoe =
      layout.id_column && layout.columns[*layout.id_column].role().field == Field::round;
  latest_.cards_are_id = layout.cards_are_id;
  bool is_in_note = false;  // cut at blanks, a note runs on into further columns
  for (std::size_t i = 0; i < layout.columns.size(); ++i) {
    const Column& column = layout.columns[i];
    const Field field = column.role().field;
    if (field >= Field::shoe && field <= Field::terms) ordering_columns_.push_back(i);
    if (field == Field::balance) balance_column_ = {i, layout.style_of(i)};
    if (field == Field::times) times_column_ = i;
    if (field == Field::none
            ? !column.name.empty()
            : column.role().is_of_bet() || field >= Field::shoe || i == layout.details_column)
      own_columns_.push_back(i);
    if ((field == Field::none || field == Field::table) && column.examples.size() > 1 &&
        column.examples.size() < examples_kept)
      grouping_columns_.push_back(i);
    if (column.is_constant) constant_columns_.push_back(i);
    if (!column.name.empty() || field != Field::none)
      is_in_note = layout.shape == Shape::spaced && field == Field::none;
    if (field == Field::none && column.name.empty() && !column.hint.is_bet && !layout.is_told && !is_in_note)
      unnamed_columns_.push_back(i);
    // Our numbers for rounds and shoes need not be the file's.
    const bool is_own_count = (field == Field::shoe || field == Field::round) && !column.name.empty() &&
                              column.name != to_text(column.role());
    const bool is_there = !column.name.empty() || !column.examples.empty();
    if (keeps_other_columns && is_there &&
        (field == Field::none || field == Field::commission || field == Field::balance || is_own_count))
      other_names_[i] = column.name.empty() ? layout.label(i) : without_export_prefix(column.name);
  }
}

bool TableReader::is_outgrown_by(const Row& row) const {
  for (std::size_t i = layout_.columns.size(); i < std::min(row.cells.size(), max_columns); ++i) {
    if (!row.cells[i].empty()) return true;
  }
  return std::ranges::any_of(constant_columns_, [&](std::size_t i) {
    const auto& examples = layout_.columns[i].examples;
    return !row.cell(i).empty() && (examples.empty() || examples[0] != row.cell(i));
  });
}

bool TableReader::take_if_certain(const Row& row) {
  if (is_outgrown_by(row) || is_past_limit(row)) return false;
  LoggedRound round = cells_.read(row);
  if (!round.flaws.empty() || !round.noted.winner()) return false;
  // With no cards, a line of a tally or a header may look just like a round.
  if (!round.noted.has_cards() && !layout_.prefix) {
    const auto number = layout_.id_column ? number_in(row.cell(*layout_.id_column)) : std::nullopt;
    const bool follows_on =
        number && latest_.number && *number == *latest_.number + 1 && row.line == last_line_ + 1;
    if (!follows_on && (row.cells.size() > 1 || row.cells[0].size() > 1)) return false;
  }
  give(row, round);
  return true;
}

bool TableReader::fits(const Row& row) {
  const LoggedRound round = cells_.read(row);
  const auto is_play = [this](std::string_view cell) { return findings.census().of(cell).is(Kind::play); };
  if (std::ranges::count_if(unused_in(row), is_play) > 1) return false;
  if (round.noted != NotedRound{} ||
      (!round.bets.empty() && (round.bets[0].fate || round.bets[0].stated_net())))
    return round.flaws.size() < 2 ||
           (round.noted.winner() &&
            (round.noted.has_cards() || findings.census().count(row, Kind::winner) < 3));
  std::string folded;
  return (round.flaws.empty() && row.cells.size() > 1 && std::ranges::none_of(unused_, is_play)) ||
         cells_.run_in(row, folded).results.size() > 1;
}

void TableReader::take(const Row& row) {
  if (is_past_limit(row))
    return findings.unreadable(tr("history.many-columns", max_columns), row.line, row.cells[0]);
  LoggedRound round = cells_.read(row);
  const bool is_sound = round.flaws.empty() && round.noted.winner();
  if (layout_.shape == Shape::spaced && !is_sound && take_cut_up_words(row)) return;
  // A buy-in or a tip.
  if (LoggedRound none; std::ranges::all_of(
          round.bets, [&round](const LoggedBet& bet) { return !bet.bet && !round.noted.winner(); }))
    follow_balance(row, none);
  const std::string_view first = row.cell(row.indent());
  const auto words = words_of_name(first);
  // "Total" in place of a round's number.
  // So is "Most common", below an empty row.
  const bool is_apart = latest_.number && first == row.cell(layout_.id_column.value_or(0)) &&
                        row.line > last_line_ + 1 && round.noted.stated_winner &&
                        findings.census().count(row, Kind::filled) == 2 &&
                        findings.census().of(first).is_prose();
  const bool is_of_sums = !words.empty() && words.size() < 4 &&
                          (is_apart || has_meaning(words, Meaning::total) ||
                           words[0].meaning == Meaning::aside || words[0].meaning == Meaning::statistic) &&
                          !has_meaning(words, Meaning::number) &&
                          !findings.census().of(first).is(Kind::play) && !round.noted.has_cards() &&
                          layout_.shape != Shape::objects && layout_.shape != Shape::values;
  const Tally sums = cells_.sums_of_ticks(row);
  if (sums.size() > 1) findings.balance().enter(sums);
  if (is_of_sums || sums.size() > 0) return findings.ledger().pass_over(row.line, Aside::sums);
  if (is_sound) return give(row, round);
  if (give_run(row)) return;
  for (std::size_t i = 0; i < row.cells.size() && !round.noted.winner() && round.noted.cards == Round{};
       ++i) {
    const bool names_its_shoe = i < layout_.columns.size() &&
                                layout_.columns[i].role().field == Field::shoe && row.cells[i] == shoe_name_;
    const bool is_remark_beside_slip = !round.flaws.empty() && row.cells[i] != first;
    if (!names_its_shoe && !is_remark_beside_slip && is_shoe_mark(row.cells[i])) return findings.shoe_mark();
  }
  if (round.noted != NotedRound{}) return give(row, round);
  const bool adds_bet = std::ranges::any_of(round.bets, [&](const LoggedBet& bet) {
    // A deposit has no round's id.
    if (!bet.bet)
      return bet.returned && layout_.ids_are_shared && !row.cell(layout_.id_column.value_or(0)).empty();
    return bet.stated_net() || bet.fate || (bet.stake && is_side_bet(*bet.bet)) ||
           layout_.has(Field::transaction) || layout_.details_column;
  });
  if (adds_bet && round.slips.winner.empty() && round.slips.cards == BySide<std::string>{})
    return give(row, round);
  const bool is_one_cell = findings.census().count(row, Kind::filled) == 1;
  if (is_one_cell && layout_.ids_seldom_skip && !layout_.prefix && findings.census().of(first).is_prose() &&
      (round.flaws.empty() || !is_failed_round(row, round))) {
    settle_note(std::nullopt);
    note_ = first;
    note_line_ = row.line;
    return;
  }
  if (round.flaws.empty()) {
    // What stands under a name that we know, such as a bet with no result yet, is no round.
    const bool is_explained = (row.cells.size() > 1 || layout_.prefix) &&
                              findings.census().count(row, Kind::winner) <= std::ssize(winner_names) &&
                              !findings.balance().owed_in(unused_in(row), row.line);
    return is_explained ? findings.ledger().pass_over(row.line, Aside::no_result) : findings.leave(row);
  }
  if (!is_failed_round(row, round)) return findings.leave(row);
  if (is_one_cell && layout_.columns.size() > 1)
    return findings.unreadable(tr("history.bad-row", cited(first)), row.line, first);
  round.flaws.resize(1);  // it is one mistake, however many cells it spoils
  give(row, round);
}

// Cut at its blanks, a heading or a note has words and numbers in any column.
bool TableReader::take_cut_up_words(const Row& row) {
  Census& census = findings.census();
  const bool tells_more =
      std::ranges::any_of(row.text, is_digit) ? census.is_data(row) : census.holds_play(row);
  if (!tells_more && is_shoe_mark(row.text)) {
    findings.shoe_mark();
    return true;
  }
  // Under names, words may stand for a round: "void void void".
  const bool is_note = !tells_more && row.cells.size() > 1 && layout_.known_names == 0 &&
                       census.of(row.cells[0]).is_prose() && !is_column_of_words(0);
  if (!is_note && !is_talk_of_trend(fold(row.text), false)) return false;
  findings.ledger().pass_over(row.line, Aside::remark);
  return true;
}

// Of a row in which nothing can be read. A title, a note or a footer starts with words and has no more.
bool TableReader::is_failed_round(const Row& row, const LoggedRound& round) {
  Census& census = findings.census();
  const std::string_view first = row.cell(row.indent());
  if (layout_.prefix || census.holds_play(row) || first.starts_with("unreadable:") ||
      resembles_result(fold(first)))
    return true;
  if (last_line_ < 0 && !census.is_data(row) && census.count(row, Kind::amount) == 0 &&
      census.count(row, Kind::filled) > 1)
    return false;  // "int, int, str"
  if (census.count(row, Kind::filled) == 1) {
    const auto words = words_of_name(first);
    const bool is_word = words.size() == 1 && words[0].meaning == Meaning::unknown;
    const bool is_lone_word = (is_word || census.of(first).is(Kind::figures)) && row.line == last_line_ + 1;
    return census.of(first).is(Kind::hand) ||
           (is_lone_word && round.slips.winner == first && !latest_.number && !layout_.has_hands());
  }
  const std::size_t column = row.indent();
  if (!census.of(first).is_prose()) return true;
  return is_column_of_words(column) ||
         census.count(row, Kind::filled) >= (layout_.columns.size() > 4 ? 4 : 3);
}

bool TableReader::is_column_of_words(std::size_t column) {
  if (column >= layout_.columns.size()) return true;
  const auto& examples = layout_.columns[column].examples;
  return !examples.empty() && findings.census().of(examples[0]).is_prose();
}

void TableReader::settle_note(std::optional<std::uint64_t> next_number) {
  if (note_line_ == 0) return;
  const std::int64_t line = std::exchange(note_line_, 0);
  if (latest_.number && next_number == *latest_.number + 2)
    return findings.unreadable(tr("history.bad-row", cited(note_)), line, note_);
  findings.leave({.line = line, .cells = {note_}, .text = note_});
}

Words TableReader::unused_in(const Row& row) {
  unused_.clear();
  for (const std::size_t i : unnamed_columns_) {
    if (!row.cell(i).empty()) unused_.push_back(row.cells[i]);
  }
  for (std::size_t i = layout_.columns.size(); i < row.cells.size() && !layout_.is_told; ++i)
    unused_.push_back(row.cells[i]);
  return unused_;
}

Clues TableReader::place(const Row& row, LoggedRound& round) {
  const std::string_view id = layout_.id_column ? row.cell(*layout_.id_column) : "";
  auto number = id.empty() || layout_.id_column == layout_.time_column ? std::nullopt : number_in(id);
  if (number && layout_.ids_count_back) number = ~std::uint32_t{0} - *number;

  settle_note(number);
  last_line_ = row.line;
  Clues& clues = latest_;
  clues.starts_shoe = false;
  clues.number = number;
  clues.id = number || id.empty() ? number : hash_of(id);
  if (layout_.cards_are_id) clues.id.reset();
  // A statement's stakes and results take turns, whichever it starts with.
  if (layout_.details_column && !layout_.ids_are_shared) {
    const bool has_result = round.noted.winner().has_value();
    turns_ += std::exchange(had_result_, has_result) == !has_result ? 1 : 0;
    clues.id = turns_ / 2;
  }
  clues.group = static_cast<std::uint32_t>(hash_of(row, grouping_columns_) >> 32U);
  if (layout_.ids_are_shared && !round.bets.empty() && !round.bets[0].stake &&
      round.bets[0].returned > Money{})
    clues.has_payment_rows = true;
  clues.row = round.bets.empty() ? 0 : hash_of(row, own_columns_);
  for (const std::size_t i : ordering_columns_) {
    const std::string_view cell = row.cell(i);
    const Field field = layout_.columns[i].role().field;
    if (field == Field::terms && cell != terms_) pays_by_ = read_terms(terms_ = cell).value_or(Rules{});
    if (cell.empty()) continue;
    if (field == Field::shoe && cell != shoe_name_) {
      name_shoe(clues, shoe_name_ = cell);
      findings.balance().draw_line();
    }
    if (field == Field::table && cell != table_) table_ = cell;
    if (field == Field::new_shoe) clues.starts_shoe = cells_.is_ticked(cell);
  }
  if (const auto date = layout_.date_column ? row.cell(*layout_.date_column) : "";
      !date.empty() && date != date_)
    day_ = read_moment(date_ = date);
  clues.time = layout_.time_column ? read_moment(row.cell(*layout_.time_column)) : day_;
  if (layout_.time_column && clues.time && day_ && clues.time->day_first < seconds_in_day)
    clues.time = Moment{day_->day_first + clues.time->day_first, day_->month_first + clues.time->month_first};
  if (!table_.empty()) round.table = table_;
  if (pays_by_) round.pays_by = pays_by_;
  for (std::size_t i = 0; i < other_names_.size(); ++i) {
    if (!other_names_[i].empty()) round.others.push_back({other_names_[i], std::string(row.cell(i))});
  }
  return clues;
}

void TableReader::follow_balance(const Row& row, LoggedRound& round) {
  if (!balance_column_) return;
  const auto after = read_amount(row.cell(balance_column_->first), balance_column_->second);
  // A running total starts from nothing, and no bankroll is as small as its own first gain.
  if (PayFit first; !balance_ && round.bets.size() == 1) {
    first.add(round.bets[0], after, round.noted.winner());
    if (first.plausible > 0) balance_ = Money{};
  }
  if (balance_ && after && !round.bets.empty()) take_bankroll(round, *balance_, *after);
  if (after || !round.bets.empty()) balance_ = after;
}

void TableReader::give(const Row& row, LoggedRound& round) {
  constexpr double longest_break = 4 * 3600;
  const Clues above = latest_;
  const Clues clues = place(row, round);
  // Another visit has a bankroll of its own.
  if (clues.number < above.number && clues.number == 1U) balance_.reset();
  if (clues.time && above.time && std::abs(clues.time->day_first - above.time->day_first) > longest_break)
    balance_.reset();
  follow_balance(row, round);
  if (const int times = times_column_ ? parse_int(row.cell(*times_column_), 1, 99).value_or(1) : 1; times > 1)
    return findings.run(std::vector(times, RunEntry{round.noted.winner(), row.text}), round, clues,
                        unused_in(row));
  findings.round(round, clues, unused_in(row));
}

bool TableReader::give_run(const Row& row) {
  std::string folded;
  Run run = cells_.run_in(row, folded);
  if (run.results.size() < 2 || !run.label.empty()) return false;
  // With no name over them, runs are for the reader of lines.
  if (!layout_.prefix && !layout_.is_told && layout_.columns[0].name.empty()) return false;
  LoggedRound common{.line = row.line};
  const Clues clues = place(row, common);
  // A run that has a row of its own, with an id or a time, is a shoe.
  if (!clues.shoe && findings.census().count(row, Kind::filled) > 1) findings.shoe_mark();
  run.notes.push_back(run.rest);
  for (const std::string_view cell : unused_in(row)) run.notes.push_back(cell);
  findings.run(run.results, common, clues, run.notes);
  return true;
}

}  // namespace baccarat::history
