#pragma once

#include <deque>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "import/rows/row_source.hpp"

namespace baccarat::history {

// The sample of a row source, kept so that any number of readings can be tried on it.
class FirstRows final : private RowSink {
public:
  explicit FirstRows(const RowSource& source);
  FirstRows(const FirstRows&) = delete;
  FirstRows& operator=(const FirstRows&) = delete;

  std::span<const Row> rows() const { return rows_; }
  Words keys() const { return keys_; }
  // Why the sample ended early.
  const std::optional<std::string>& failure() const { return failure_; }

  void replay(RowSink& sink) const;

private:
  void row(const Row& row) override;
  void broken(std::int64_t line, std::string cause, std::string_view text) override;
  bool wants_more() const override;
  void key(std::size_t column, std::string_view name, std::string_view first_cell) override;
  void end_of_list() override;

  std::deque<std::string> text_;
  std::size_t bytes_ = 0;
  std::vector<Row> rows_;
  std::vector<std::string_view> keys_;
  std::vector<std::function<void(RowSink&)>> events_;
  std::optional<std::string> failure_;
};

}  // namespace baccarat::history
