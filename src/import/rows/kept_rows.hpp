#pragma once

#include <deque>
#include <span>
#include <string>
#include <vector>

#include "import/rows/row_source.hpp"

namespace baccarat::history {

// Rows with their own copy of their text: the sample of a file, or the rows that a reader looks ahead to.
class KeptRows final : public RowSink {
public:
  KeptRows() = default;
  explicit KeptRows(const RowSource& source) { source.read(Extent::sample, *this); }
  KeptRows(const KeptRows&) = delete;
  KeptRows& operator=(const KeptRows&) = delete;

  std::span<const Row> rows() const { return std::span(rows_).subspan(dropped_); }
  Words keys() const { return keys_; }
  void drop(std::size_t count);
  // The new rows may point into the old. Empty ones go.
  void replace(std::span<const Row> others);

  void row(const Row& row) override;
  void key(std::string_view name) override { keys_.push_back(key_text_.emplace_back(name)); }
  bool wants_more() const override;

private:
  std::vector<Row> rows_;
  std::size_t dropped_ = 0;
  std::deque<std::string> text_;  // one for each row that is left
  std::size_t bytes_ = 0;
  std::deque<std::string> key_text_;
  std::vector<std::string_view> keys_;
};

}  // namespace baccarat::history
