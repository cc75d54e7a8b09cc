#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "import/layout/layout.hpp"
#include "import/rounds/findings.hpp"
#include "import/rounds/row_cells.hpp"

namespace baccarat::history {

// Reads a table with a round or a bet to each row. The layout must outlive it.
class TableReader final : public RoundReader {
public:
  TableReader(const Layout& layout, bool keeps_other_columns, Findings& output);

  bool take_if_certain(const Row& row) override;
  bool fits(const Row& row) override;
  bool is_outgrown_by(const Row& row) const override;
  void take(const Row& row) override;
  void finish() override {
    settle_note(std::nullopt);
    balance_.reset();  // a running total may start again
  }

private:
  void follow_balance(const Row& row, LoggedRound& round);
  void give(const Row& row, LoggedRound& round);
  bool give_run(const Row& row);
  bool take_cut_up_words(const Row& row);
  bool is_failed_round(const Row& row, const LoggedRound& round);
  bool is_column_of_words(std::size_t column);
  void settle_note(std::optional<std::uint64_t> next_number);
  Clues place(const Row& row, LoggedRound& round);
  Words unused_in(const Row& row);

  const Layout& layout_;
  RowCells cells_;
  std::vector<std::size_t> ordering_columns_;
  std::vector<std::size_t> own_columns_;  // in which two rows of one round may differ
  std::vector<std::size_t> constant_columns_;
  std::vector<std::size_t> grouping_columns_;
  std::vector<std::size_t> unnamed_columns_;  // with no role, so that nothing explains a result in one
  std::vector<std::string> other_names_;      // by column, and empty for one that gives the round something
  std::vector<std::string_view> unused_;
  std::optional<std::size_t> times_column_;
  std::optional<std::pair<std::size_t, AmountStyle>> balance_column_;
  std::optional<Money> balance_;

  // An empty cell is the same as the one above it.
  std::string shoe_name_;
  std::string table_;
  std::string date_;
  Clues latest_;
  std::optional<bool> had_result_;
  std::uint64_t turns_ = 0;
  std::optional<Moment> day_;
  std::string terms_;
  std::optional<Rules> pays_by_;

  // Words in place of a round are one only if the numbers leave room for it.
  std::string note_;
  std::int64_t note_line_ = 0;
  std::int64_t last_line_ = -1;
};

}  // namespace baccarat::history
