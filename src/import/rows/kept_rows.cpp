#include "import/rows/kept_rows.hpp"

#include <utility>

#include "import/limits.hpp"

namespace baccarat::history {

void KeptRows::row(const Row& row) {
  Row& kept = rows_.emplace_back(row);
  std::string cells;
  for (const std::string_view& cell : row.cells)
    cells.append(&cell == row.cells.data() ? "" : ",").append(cell);
  const std::string_view text = text_.emplace_back(cells + std::string(row.fault).append(row.text));
  std::size_t at = 0;
  for (std::string_view& cell : kept.cells) {
    cell = text.substr(at, cell.size());
    at += cell.size() + 1;
  }
  kept.fault = text.substr(cells.size(), row.fault.size());
  kept.text = row.text.empty() ? text.substr(0, cells.size()) : text.substr(text.size() - row.text.size());
  bytes_ += text.size();
}

void KeptRows::drop(std::size_t count) {
  for (dropped_ += count; count > 0; --count) {
    bytes_ -= text_.front().size();
    text_.pop_front();
  }
  if (dropped_ >= text_.size())
    rows_.erase(rows_.begin(), rows_.begin() + static_cast<std::ptrdiff_t>(std::exchange(dropped_, 0)));
}

void KeptRows::replace(std::span<const Row> others) {
  const std::size_t count = text_.size();
  for (const Row& other : others) {
    if (!other.fault.empty() || !other.is_empty()) row(other);
  }
  drop(count);
}

// A row of text is kept twice: whole, and as cells.
bool KeptRows::wants_more() const { return text_.size() < sample_rows && bytes_ <= 2 * sample_bytes; }

}  // namespace baccarat::history
