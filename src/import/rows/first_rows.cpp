#include "import/rows/first_rows.hpp"

#include <utility>

#include "import/cells/words.hpp"
#include "import/limits.hpp"

namespace baccarat::history {

std::string folded_line(Words cells) {
  std::string line;
  for (const std::string_view cell : cells) append_part(line, fold(cell));
  return line;
}

FirstRows::FirstRows(const RowSource& source) { failure_ = source.read(Extent::sample, *this); }

void FirstRows::replay(RowSink& sink) const {
  for (const auto& event : events_) event(sink);
}

void FirstRows::row(const Row& row) {
  if (!wants_more()) return;
  Row& kept = rows_.emplace_back(row);
  for (std::string_view& cell : kept.cells) {
    bytes_ += cell.size();
    if (!cell.empty()) cell = text_.emplace_back(cell);
  }
  events_.emplace_back([this, index = rows_.size() - 1](RowSink& sink) { sink.row(rows_[index]); });
}

void FirstRows::broken(std::int64_t line, std::string cause, std::string_view /*text*/) {
  events_.emplace_back([line, cause = std::move(cause)](RowSink& sink) { sink.broken(line, cause, ""); });
}

bool FirstRows::wants_more() const {
  return rows_.size() < sample_rows && events_.size() < 2 * sample_rows && bytes_ <= sample_bytes;
}

void FirstRows::key(std::size_t /*column*/, std::string_view name, std::string_view /*first_cell*/) {
  if (wants_more()) keys_.push_back(text_.emplace_back(name));
}

void FirstRows::end_of_list() { events_.emplace_back(&RowSink::end_of_list); }

}  // namespace baccarat::history
