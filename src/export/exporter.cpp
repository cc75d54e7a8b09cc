#include "export/exporter.hpp"

#include <utility>

#include "audit/file_json.hpp"
#include "export/csv_exporter.hpp"
#include "export/restate.hpp"
#include "import/cells/terms.hpp"
#include "import/rounds/as_written.hpp"
#include "record/recorder.hpp"

namespace baccarat::history {
namespace {

class BaccExporter final : public Exporter {
public:
  explicit BaccExporter(const Rules& assumed) : Exporter(assumed) {}

  std::string head() const override {
    const std::string first_line = std::string(record_magic) + " " + std::to_string(record_version) + "\n";
    const Rules rules = pays_by_.value_or(Rules{});
    return rules == Rules{} ? first_line : first_line + "table " + terms_text(rules) + "\n";
  }

  void on_round(const LoggedRound& round) override {
    if (std::exchange(shoe_, round.shoe) != round.shoe) text_ += "noted shoe\n";
    if (!round.bets.empty()) {
      if (!pays_by_) pays_by_ = rules_of(round);
      // No `table` line may follow a noted round.
      if (pays_by_ != rules_of(round)) text_ += "#: terms " + terms_text(rules_of(round)) + "\n";
    }
    text_ += record_notes(round) + "noted" + to_text(round.noted) + "\n";
    digest_.add_line(digest_line(++rounds_, round.noted));
  }

  void on_problem(const Problem& problem) override {
    text_ += "# line " + std::to_string(problem.line) + ": " + printable(problem.message) + "\n";
  }
  void finish(const Reading& /*reading*/) override { text_ += end_line_of(rounds_, digest_); }

private:
  std::optional<Rules> pays_by_;  // of the first bet
  std::int64_t shoe_ = 0;
  std::int64_t rounds_ = 0;
  Digest digest_;
};

// A round to a line, so that a problem's line means something when the file is read back.
class JsonExporter final : public Exporter {
public:
  explicit JsonExporter(const Rules& assumed) : Exporter(assumed) {}

  std::string head() const override { return "{\"rounds\":["; }

  void on_round(const LoggedRound& round) override {
    end_round();
    waiting_ = round;
  }

  void on_problem(const Problem& problem) override {
    if (waiting_) restate(*waiting_, problem);
  }

  void finish(const Reading& reading) override {
    end_round();
    text_ += "\n],\"digest\":\"" + reading.digest.text() + "\"}\n";
  }

private:
  void end_round() {
    if (!waiting_) return;
    JsonWriter json;
    write_file_round(json, *waiting_, terms_of(*waiting_));
    text_ += (waiting_->number == 1 ? "\n" : ",\n") + json.take();
  }

  std::optional<LoggedRound> waiting_;  // for its problems
};

}  // namespace

std::unique_ptr<Exporter> Exporter::make(ExportFormat format, const Rules& assumed) {
  if (format == ExportFormat::bacc) return std::make_unique<BaccExporter>(assumed);
  if (format == ExportFormat::csv) return std::make_unique<CsvExporter>(assumed);
  return std::make_unique<JsonExporter>(assumed);
}

std::string Exporter::take() { return std::exchange(text_, {}); }

const Rules& Exporter::rules_of(const LoggedRound& round) const {
  return round.at_table ? round.at_table->rules : round.pays_by ? *round.pays_by : assumed_;
}

const std::string& Exporter::terms_of(const LoggedRound& round) {
  if (rules_of(round) != latest_) terms_ = terms_text(latest_ = rules_of(round));
  return terms_;
}

}  // namespace baccarat::history
