#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "import/layout/profile.hpp"
#include "import/rows/json_rows.hpp"

namespace baccarat::history {

// JSON that is one object of columns, as a data frame saves itself: {"player":[…],"banker":[…]}, or with
// objects keyed by row number in place of the arrays. No row is whole until the end, so it cannot stream and
// has a limit of its own.
class JsonColumns final : public JsonWalker {
public:
  static constexpr std::size_t max_bytes = 24'000'000;

  void open(bool is_array, std::int64_t line) override;
  void key(std::string_view name) override;
  void value(std::string_view text, std::int64_t line) override;
  void close() override { --depth_; }
  std::size_t depth() const override { return depth_; }
  void abandon() override { depth_ = 0; }

  // False of one round on its own, whose members hold single cards.
  bool has_column_of_hands() const;
  bool has_column_of_bets() const;
  bool is_full() const { return bytes_ > max_bytes; }
  void give_rows(JsonRowSink& sink) const;

private:
  struct Column {
    std::string name;
    std::string cells;  // each ends with a line break
    std::size_t count = 0;

    Kinds kinds_of_first() const { return kinds_of(std::string_view(cells).substr(0, cells.find('\n'))); }
  };

  std::vector<Column> columns_;
  std::size_t depth_ = 0;
  std::size_t bytes_ = 0;
  std::int64_t line_ = 1;
  int roots_ = 0;
  bool has_named_rows_ = false;
  bool is_flat_ = true;  // no cell is an array or an object
};

}  // namespace baccarat::history
