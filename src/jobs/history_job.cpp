#include <algorithm>
#include <cstring>
#include <utility>

#include "audit/auditor.hpp"
#include "export/excerpt.hpp"
#include "export/exporter.hpp"
#include "import/text/link.hpp"
#include "jobs/jobs.hpp"
#include "text/catalogue.hpp"
#include "timeline/timeline_builder.hpp"

namespace baccarat {
namespace {

using namespace history;

// Reports the percentage read, and ends the file early once the job is cancelled.
ByteSource with_progress(std::string_view file, const JobProgress& progress) {
  return [pieces = bytes_of(file), size = file.size(), read = std::uint64_t{0}, told = std::uint64_t{0},
          &progress]() mutable {
    const std::string_view piece = pieces();
    const std::uint64_t percent = (read += piece.size()) * 100 / std::max<std::size_t>(size, 1);
    const bool is_news = percent < 100 && std::exchange(told, percent) != percent;
    return is_news && !progress(std::to_string(percent)) ? std::string_view() : piece;
  };
}

JobResult export_csv(ByteSource bytes, const ReadOptions& options) {
  const auto exporter = Exporter::make(ExportFormat::csv);
  const Reading reading = check_file(std::move(bytes), options, *exporter);
  if (reading.failure) return {false, *reading.failure};
  exporter->finish(reading);
  // Without this mark Excel takes the file for its own code page.
  return {true, "\xEF\xBB\xBF" + exporter->take()};
}

}  // namespace

JobResult run_history_job(std::string_view input, const JobProgress& progress) {
  Request request;
  if (input.size() < sizeof request) return {false, tr("record.empty")};
  std::memcpy(&request, input.data(), sizeof request);
  const std::string_view columns = input.substr(sizeof request, request.columns_size);
  auto choices = parse_choices(columns);
  if (!choices) return {false, choices.error().message};
  ReadOptions options{std::move(*choices)};
  if (request.decks > 0) options.decks = std::min(request.decks, max_decks);
  ByteSource bytes = with_progress(input.substr(sizeof request + columns.size()), progress);

  if (request.task == Task::view) return {true, build_timeline(std::move(bytes), options).pack()};
  if (request.task == Task::csv) return export_csv(std::move(bytes), options);
  Excerpt excerpt(request.first_round, request.last_round);
  check_file(std::move(bytes), options, excerpt);
  return {true, link_of(excerpt.record())};
}

}  // namespace baccarat
