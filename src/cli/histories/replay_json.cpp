#include <ostream>
#include <utility>

#include "audit/file_json.hpp"
#include "cli/histories/replay_report.hpp"
#include "cli/io/spool.hpp"
#include "cli/rounds/road_output.hpp"
#include "json/heat_json.hpp"

namespace baccarat::cli {
namespace {

// The rounds go out as they come. Problems and roads follow them in the object, so they wait in spools.
class JsonReport final : public ReplayReport {
public:
  JsonReport(std::ostream& out, std::string file_name, bool has_roads)
      : out_(out), file_name_(std::move(file_name)), has_roads_(has_roads) {}

  void on_round(const history::LoggedRound& round) override {
    JsonWriter json;
    history::write_file_round(json, round);
    out_ << (std::exchange(has_begun_, true) ? "," : opening) << json.take();
  }

  void on_problem(const Problem& problem) override {
    JsonWriter json;
    history::write_problem(json, problem);
    problems_.add(json.take());
  }

  void on_roads(std::int64_t shoe, std::int64_t first_round, std::span<const Result> results) override {
    JsonWriter json;
    write_road_fields(json.begin_object().field("shoe", shoe).field("first_round", first_round), results);
    roads_.add(json.end_object().take());
  }

  void finish(const history::Reading& reading, const history::Summary& summary) override {
    if (reading.failure && !has_begun_) return;
    out_ << (has_begun_ ? "" : opening) << "],\"problems\":[";
    problems_.spool.copy_to(out_);
    if (has_roads_) {
      out_ << "],\"roads\":[";
      roads_.spool.copy_to(out_);
    }
    JsonWriter json;
    history::write_summary(json.begin_object().key("summary"), summary);
    history::write_fairness(json.key("fairness"), summary.fairness(reading.ledger.is_in_playing_order));
    history::write_reading_fields(json.field("file", file_name_), reading);
    history::write_ledger_fields(json, reading.ledger);
    if (reading.heat) write_heat_fields(json, *reading.heat);
    if (reading.failure) json.field("error", printable(*reading.failure));
    out_ << "]," << json.end_object().take().substr(1) << '\n';
  }

private:
  static constexpr const char* opening = "{\"rounds\":[";

  struct List {
    Spool spool;
    bool is_empty = true;

    void add(const std::string& element) {
      spool.write(std::exchange(is_empty, false) ? element : "," + element);
    }
  };

  std::ostream& out_;
  std::string file_name_;
  bool has_roads_;
  bool has_begun_ = false;
  List problems_;
  List roads_;
};

}  // namespace

std::unique_ptr<ReplayReport> json_report(std::ostream& out, const std::string& file_name, bool has_roads) {
  return std::make_unique<JsonReport>(out, file_name, has_roads);
}

}  // namespace baccarat::cli
