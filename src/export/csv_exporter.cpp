#include "export/csv_exporter.hpp"

#include <array>
#include <optional>
#include <utility>

#include "export/restate.hpp"
#include "import/limits.hpp"
#include "import/rounds/as_written.hpp"
#include "import/rounds/row_bets.hpp"
#include "text/utf8.hpp"

namespace baccarat::history {
namespace {

constexpr auto our_columns = std::to_array<std::string_view>(
    {"round", "shoe", "player_cards", "banker_cards", "player_total", "banker_total", "winner", "player_pair",
     "banker_pair", "bets", "stake", "net", "chips", "problems"});

std::string written_or(const std::string& written, std::string read) {
  if (written.empty()) return std::move(read) + ",";
  // A spreadsheet would make a date of "7-5".
  const bool looks_like_date = written.find_first_not_of("0123456789-/:") == std::string::npos &&
                               written.find_first_of("-/:", 1) != std::string::npos;
  return csv_cell(looks_like_date ? "'" + written : written) + ",";
}

std::string result_cells(const LoggedRound& round) {
  const NotedRound& noted = round.noted;
  const UnreadCells unread = unread_cells(round);
  std::string cells;
  for (const Side side : both_sides)
    cells += written_or(unread.cards[side], csv_cell(to_text(noted.cards[side].cards())));
  for (const Side side : both_sides) {
    const auto total =
        noted.stated_total[side] ? std::optional<int>(noted.stated_total[side]) : noted.total(side);
    cells += written_or(unread.total[side], total ? std::to_string(*total) : "");
  }
  const auto winner = noted.stated_winner ? noted.stated_winner : noted.winner();
  cells += written_or(unread.winner, std::string(winner ? name(*winner) : ""));
  for (const Side side : both_sides) {
    const bool has_pair = noted.stated_pair[side] || noted.result().value_or(Result{}).pair[side];
    cells += round.denies_pair[side] ? "no," : has_pair ? "yes," : ",";
  }
  return cells;
}

std::string played_money_cells(const PlayedRound& played) {
  std::string bets;
  Money stake;
  Money net;
  for (const auto& [seat, settlement] : played.bets) {
    append_part(bets,
                seat_prefix(seat).append(name(settlement.bet)) + " " + to_text(settlement.stake) + " " +
                    to_signed_text(settlement.net),
                "; ");
    stake += seat == home_seat ? settlement.stake : Money{};
    net += seat == home_seat ? settlement.net : Money{};
  }
  return csv_cell(bets) + "," + to_text(stake) + "," + to_text(net) + "," + to_text(played.chips) + ",";
}

std::string logged_money_cells(const LoggedRound& round) {
  const LoggedBet sums = round.bets.empty() ? LoggedBet{} : sums_of(round.bets);
  LoggedBet stated = round.together;
  const auto stake = stated.stake ? stated.stake : sums.stake;
  stated.stake = sums.stake;
  const auto net = stated.stated_net() ? stated.stated_net() : sums.net;
  return csv_cell(bets_text(round)) + "," + (stake ? to_text(*stake) : "") + "," +
         (net ? to_text(*net) : "") + ",,";
}

// Excel takes "4 A" for four in the morning, and "4 P" for the afternoon.
bool looks_like_time(std::string_view text) {
  return text.find_first_not_of("0123456789 AaPp") == std::string_view::npos &&
         text.find_first_of("0123456789") == 0 && text.find_first_of("AaPp") != std::string_view::npos &&
         text.find(' ') != std::string_view::npos;
}

// A number is no formula, and must stay a number to the spreadsheet.
std::string other_cell(std::string_view text) {
  const bool is_negative_number = text.starts_with('-') && text.size() > 1 &&
                                  text.find_first_not_of("0123456789.", 1) == std::string_view::npos;
  return is_negative_number ? std::string(text) : csv_cell(text);
}

}  // namespace

std::string CsvExporter::head() const {
  std::string names = join(our_columns, ",");
  for (const std::string& column : other_columns_) names += "," + csv_cell(column);
  return names + "\r\n";
}

void CsvExporter::on_round(const LoggedRound& round) {
  end_row();
  waiting_ = round;
}

void CsvExporter::on_problem(const Problem& problem) {
  constexpr std::size_t longest_cell = 4000;
  if (!waiting_ || problem.round != waiting_->number || problems_.size() > longest_cell) end_row();
  if (waiting_) restate(*waiting_, problem);
  append_part(problems_, problem.message);
}

std::string CsvExporter::other_cells(const LoggedRound& round) {
  std::vector<OtherCell> others;
  if (const std::string& terms = terms_of(round); !terms.empty()) others.push_back({"terms", terms});
  if (!round.table.empty()) others.push_back({"table", round.table});
  others.insert(others.end(), round.others.begin(), round.others.end());
  if (round.noted.stated_natural) others.push_back({"natural", "yes"});

  std::vector<std::optional<std::string>> cells(other_columns_.size());
  for (const auto& [column, text] : others) {
    // An export of an export would have these twice.
    if (index_of(column, our_columns) && (text.empty() || text == problems_)) continue;
    // Two columns may have one name.
    std::size_t place = 0;
    while (place < cells.size() && (cells[place] || other_columns_[place] != column)) ++place;
    if (place == cells.size()) {
      other_columns_.push_back(column);
      cells.emplace_back();
    }
    cells[place] = other_cell(text);
  }
  std::string text;
  for (const auto& cell : cells) text += "," + cell.value_or("");
  return text;
}

void CsvExporter::end_row() {
  if (waiting_) {
    const LoggedRound& round = *waiting_;
    text_ += std::to_string(round.number) + "," + std::to_string(round.shoe) + "," + result_cells(round) +
             (round.at_table ? played_money_cells(round.at_table->played) : logged_money_cells(round)) +
             csv_cell(problems_) + other_cells(round) + "\r\n";
  } else if (!problems_.empty()) {
    text_ += std::string(our_columns.size() - 1, ',') + csv_cell(problems_) +
             std::string(other_columns_.size(), ',') + "\r\n";
  }
  waiting_.reset();
  problems_.clear();
}

std::string csv_cell(std::string_view text) {
  const bool is_short = std::cmp_less(std::ranges::count(text, '\n'), max_lines_in_cell);
  const std::string cell = is_short ? printable_lines(text) : printable(text);
  // Spreadsheets look past blanks for the start of a formula, and some split at a semicolon whatever the
  // quotes.
  constexpr std::u32string_view formula_starts = U"=+-@＝＋－＠";
  constexpr std::u32string_view blanks = U" \"\u00A0\u3000";
  bool at_start = true;
  std::string safe = looks_like_time(cell) ? "'" : "";
  for (std::string_view rest = cell; !rest.empty();) {
    const char* const start = rest.data();
    const char32_t code = take_code(rest);
    if (at_start && formula_starts.find(code) != std::u32string_view::npos) safe += '\'';
    safe.append(start, rest.data());
    if (code == '"') safe += '"';
    at_start = code == ';' || code == '\t' || code == '\n' ||
               (at_start && blanks.find(code) != std::u32string_view::npos);
  }
  return safe.find_first_of("\",;\t\n") == std::string::npos ? safe : "\"" + safe + "\"";
}

}  // namespace baccarat::history
