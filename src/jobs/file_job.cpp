#include "jobs/file_job.hpp"

#include <algorithm>
#include <utility>

namespace baccarat {

FileJob::FileJob(std::string_view input, const JobProgress& progress, const JobFiles& files)
    : input_(input),
      file_(history::read_request(input_.json)),
      progress_(progress),
      files_(files),
      bulk_(history::bytes_of(input_.bulk)) {}

Parsed<history::ReadOptions> FileJob::options() const {
  auto options = history::options_from(file_.told, file_.checks.own_bets);
  if (!options) return options;
  options->decks = file_.checks.decks;
  options->rules = file_.checks.rules;
  options->tie_pays = file_.checks.tie_pays;
  options->commission_basis_points = file_.checks.commission_basis_points;
  options->house_pays = file_.checks.house_pays;
  return options;
}

history::ByteSource FileJob::bytes() {
  return [this] { return next_piece(); };
}

void FileJob::report(std::string_view message) {
  if (!progress_(message)) stop();
}

std::string_view FileJob::next_piece() {
  if (is_stopped_) return {};
  const FilePiece piece =
      file_.held_as.empty() ? FilePiece{bulk_(), input_.bulk.size()} : files_(file_.held_as, read_);
  read_ += piece.bytes.size();
  const std::uint64_t percent = read_ * 100 / std::max<std::uint64_t>(piece.file_size, 1);
  if (percent < 100 && std::exchange(percent_, percent) != percent) {
    JsonWriter json;
    report(json.begin_object().field("percent", percent).end_object().take());
  }
  return piece.bytes;
}

}  // namespace baccarat
