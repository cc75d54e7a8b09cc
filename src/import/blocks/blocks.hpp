#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "import/blocks/block.hpp"
#include "import/blocks/rows_ahead.hpp"
#include "import/limits.hpp"
#include "import/rows/kept_rows.hpp"

namespace baccarat::history {

// Reads a file as a run of blocks: a title, a table, a second table, a tally. Rows that are rounds beyond
// doubt stream through. At any other it looks ahead, to see whether a new block starts there.
class Blocks final : public RowSink {
public:
  Blocks(const RowSource& source, Extent extent, const ReadOptions& options, Findings& findings)
      : source_(source),
        extent_(extent),
        options_(options),
        findings_(findings),
        census_(findings.census()) {}

  void row(const Row& row) override;
  void key(std::string_view name) override { ahead_.key(name); }
  bool wants_more() const override { return extent_ == Extent::whole || rows_seen_ < sample_rows; }
  void remark(std::string sentence) override;
  void cut_off(std::int64_t line) override { cut_off_line = line; }
  void called_newest_first() override { findings_.ledger().is_called_newest_first = true; }
  void left_out(std::string_view path) override { findings_.ledger().leave_out(path); }
  void finish();
  bool has_columns() const { return 2 * rows_cut_ > rows_seen_; }

  std::optional<Block> first;  // which any question is about
  std::vector<std::string> guesses;
  std::optional<std::int64_t> cut_off_line;

private:
  bool begin();
  bool take_if_certain(const Row& row);
  std::size_t step();
  std::size_t take_between_rounds(const RowsAhead& ahead);
  bool take_slip_in_list(const RowsAhead& ahead);
  std::size_t take_tally(const RowsAhead& ahead);
  bool is_tally(const Tally& tally, const RowsAhead& own, bool has_heading);
  bool stops_fitting(const RowsAhead& ahead);
  TriedBlock try_block(const Header& header, std::span<const Row> body, Choices& choices);
  std::size_t begin_block(const RowsAhead& ahead, Header header);
  void read_again_from(const RowsAhead& ahead);
  void open(Block block);
  void close();

  const RowSource& source_;
  Extent extent_;
  const ReadOptions& options_;
  Findings& findings_;
  Census& census_;
  KeptRows ahead_;
  std::size_t rows_seen_ = 0;
  std::size_t rows_cut_ = 0;      // into several cells
  std::size_t rows_of_rest_ = 0;  // after a search for a new block that found none

  Header header_;
  Choices choices_;  // that apply to this block
  std::optional<Block> block_;
  std::unique_ptr<RoundReader> reader_;
  bool has_begun_ = false;
  bool is_under_way_ = false;
  bool has_named_road_ = false;
  std::optional<int> place_in_list_;  // of the row above
  std::set<std::string> patterns_;    // of this block's rows
};

}  // namespace baccarat::history
