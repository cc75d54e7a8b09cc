#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "import/rounds/row_reader.hpp"
#include "import/rows/json_rows.hpp"

namespace baccarat::history {

// Turns members into the cells of a table, and holds back the first rows until the layout is known.
class JsonTable final : public JsonRowSink {
public:
  JsonTable(const Choices& choices, Findings& findings) : choices_(choices), findings_(findings) {}

  void row(std::vector<Member> members, std::int64_t line) override;
  void end_of_list() override;
  void passed_over(std::int64_t line) override { findings_.passed_over(line); }
  void unreadable(std::string message, std::int64_t line);

  bool is_stuck() const { return is_stuck_; }
  Layout finish();

private:
  // A shoe mark or a broken line, to be reported before the row at `before`.
  struct Between {
    std::size_t before = 0;
    std::int64_t line = 0;
    std::string message;
  };

  void hold(Between between);
  std::optional<std::size_t> column_for(const Member& member);
  void release();

  const Choices& choices_;
  Findings& findings_;
  std::vector<std::string> names_;
  std::unordered_map<std::string, std::size_t> columns_;
  std::vector<Row> held_;
  std::vector<Between> between_;
  std::size_t held_bytes_ = 0;
  Layout layout_;
  std::optional<RowReader> reader_;
  bool is_stuck_ = false;
};

}  // namespace baccarat::history
