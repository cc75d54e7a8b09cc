#include "audit/auditor.hpp"
#include "export/excerpt.hpp"
#include "export/exporter.hpp"
#include "jobs/file_job.hpp"
#include "record/link.hpp"
#include "text/catalogue.hpp"
#include "timeline/timeline_builder.hpp"

namespace baccarat {
namespace {

using namespace history;

// The viewer's rules are for a history that gives none, and are no demand on a record.
void let_records_give_rules(ReadOptions& options) {
  options.on_record_text = [&options](std::string_view) { options.rules.reset(); };
}

// Hands on the rows as they are made, so that a long export is never in memory.
class CsvSender final : public FileListener {
public:
  CsvSender(FileJob& job, const Rules& assumed)
      : job_(job), exporter_(Exporter::make(ExportFormat::csv, assumed)) {}

  void on_round(const LoggedRound& round) override {
    constexpr std::size_t piece_bytes = 256'000;
    exporter_->on_round(round);
    rows_ += exporter_->take();
    if (rows_.size() >= piece_bytes) send();
  }

  void on_problem(const Problem& problem) override { exporter_->on_problem(problem); }

  // Returns what goes before all that was sent.
  std::string finish(const Reading& reading) {
    exporter_->finish(reading);
    rows_ += exporter_->take();
    send();
    // Without this mark Excel takes the file for its own code page.
    return "\xEF\xBB\xBF" + exporter_->head();
  }

private:
  void send() {
    job_.report("{}\n" + rows_);
    rows_.clear();
  }

  FileJob& job_;
  std::unique_ptr<Exporter> exporter_;
  std::string rows_;
};

}  // namespace

JobResult run_history_job(FileJob job) {
  auto options = job.options();
  if (!options) return {false, options.error().message};
  let_records_give_rules(*options);
  return {true, build_timeline(job.bytes(), *options, [&job](std::string_view piece) { job.report(piece); })};
}

JobResult run_csv_job(FileJob job) {
  auto options = job.options();
  if (!options) return {false, options.error().message};
  let_records_give_rules(*options);
  options->keeps_other_columns = true;
  CsvSender sender(job, options->assumed_rules());
  const Reading reading = check_file(job.bytes(), *options, sender);
  if (reading.failure) return {false, *reading.failure};
  return {true, sender.finish(reading)};
}

JobResult run_link_job(FileJob job) {
  const auto options = job.options();
  if (!options) return {false, options.error().message};
  Excerpt excerpt(job.request()["first_round"].integer(), job.request()["last_round"].integer(),
                  options->assumed_rules());
  const auto until_whole = [&excerpt, bytes = job.bytes()] {
    return excerpt.is_whole() ? std::string_view() : bytes();
  };
  read_rounds(until_whole, *options, excerpt);
  const std::string link = link_of(excerpt.take_record());
  if (link.size() > max_link_bytes) return {false, tr("link.too-much", Count(max_link_bytes))};
  return {true, link};
}

}  // namespace baccarat
