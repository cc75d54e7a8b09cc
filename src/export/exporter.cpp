#include "export/exporter.hpp"

#include <utility>
#include <vector>

#include "audit/file_json.hpp"
#include "record/recorder.hpp"

namespace baccarat::history {
namespace {

class BaccExporter final : public Exporter {
public:
  std::string head() const override {
    return std::string(record_magic) + " " + std::to_string(record_version) + "\n";
  }

  void on_round(const LoggedRound& round) override {
    if (std::exchange(shoe_, round.shoe) != round.shoe) text_ += "noted shoe\n";
    text_ += "noted" + to_text(round.noted) + "\n";
    digest_.add_line(digest_line(++rounds_, round.noted));
  }

  // It cites whatever could not be taken into the round.
  void on_problem(const Problem& problem) override {
    text_ += "# line " + std::to_string(problem.line) + ": " + printable(problem.message) + "\n";
  }
  void finish(const Reading& /*reading*/) override { text_ += end_line_of(rounds_, digest_); }

private:
  std::int64_t shoe_ = 0;
  std::int64_t rounds_ = 0;
  Digest digest_;
};

class CsvExporter final : public Exporter {
public:
  std::string head() const override {
    return "round,shoe,player_cards,banker_cards,player_total,banker_total,winner,player_pair,banker_pair,"
           "bets,stake,net,chips,problems\r\n";
  }

  void on_round(const LoggedRound& round) override {
    end_row();
    const NotedRound& noted = round.noted;
    row_ = std::to_string(round.number) + "," + std::to_string(round.shoe) + ",";
    for (const Side side : both_sides) row_ += to_text(noted.cards[side].cards()) + ",";
    for (const Side side : both_sides) {
      const auto total =
          noted.stated_total[side] ? std::optional<int>(noted.stated_total[side]) : noted.total(side);
      row_ += (total ? std::to_string(*total) : "") + ",";
    }
    const auto winner = noted.stated_winner ? noted.stated_winner : noted.winner();
    row_.append(winner ? name(*winner) : "") += ",";
    for (const Side side : both_sides) row_ += noted.result().value_or(Result{}).pair[side] ? "yes," : ",";
    row_ += round.at_table ? money_cells(round.at_table->played) : ",,,,";
    number_ = round.number;
  }

  void on_problem(const Problem& problem) override {
    constexpr std::size_t longest_cell = 4000;
    if (problem.round != number_ || problems_.size() > longest_cell) end_row();
    if (row_.empty()) row_ = std::string(cells_before_problems, ',');
    append_part(problems_, problem.message);
  }

  void finish(const Reading& /*reading*/) override { end_row(); }

private:
  static constexpr std::size_t cells_before_problems = 13;

  static std::string money_cells(const PlayedRound& played) {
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

  void end_row() {
    if (!row_.empty()) text_ += std::exchange(row_, {}) + csv_cell(std::exchange(problems_, {})) + "\r\n";
    number_ = 0;
  }

  std::string row_;
  std::string problems_;
  std::int64_t number_ = 0;
};

// A round to a line, so that a problem's line means something when the file is read back.
class JsonExporter final : public Exporter {
public:
  std::string head() const override { return "{\"rounds\":["; }

  void on_round(const LoggedRound& round) override {
    JsonWriter json;
    write_file_round(json, round);
    text_ += (round.number == 1 ? "\n" : ",\n") + json.take();
  }

  void on_problem(const Problem& /*problem*/) override {}
  void finish(const Reading& reading) override {
    text_ += "\n],\"digest\":\"" + reading.digest.text() + "\"}\n";
  }
};

}  // namespace

std::unique_ptr<Exporter> Exporter::make(ExportFormat format) {
  if (format == ExportFormat::bacc) return std::make_unique<BaccExporter>();
  if (format == ExportFormat::csv) return std::make_unique<CsvExporter>();
  return std::make_unique<JsonExporter>();
}

std::string Exporter::take() { return std::exchange(text_, {}); }

std::string csv_cell(std::string_view text) {
  std::string cell = printable(text);
  // Spreadsheets look past blanks for the start of a formula, and some split at a semicolon whatever the
  // quotes.
  const std::string_view formula_starts = "=+-@";
  bool at_start = true;
  std::string safe;
  for (const char c : cell) {
    if (at_start && formula_starts.find(c) != std::string_view::npos) safe += '\'';
    safe += c;
    if (c == '"') safe += c;
    at_start = c == ';' || (at_start && (c == ' ' || c == '"'));
  }
  return safe.find_first_of("\",;") == std::string::npos ? safe : "\"" + safe + "\"";
}

}  // namespace baccarat::history
