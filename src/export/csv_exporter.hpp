#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "export/exporter.hpp"

namespace baccarat::history {

// Our columns, and then the user's.
class CsvExporter final : public Exporter {
public:
  std::string head() const override;
  void on_round(const LoggedRound& round) override;
  void on_problem(const Problem& problem) override;
  void finish(const Reading& /*reading*/) override { end_row(); }

private:
  std::string other_cells();
  void end_row();

  std::vector<std::string> other_columns_;

  // The row that waits for its problems.
  std::int64_t number_ = 0;
  std::string row_;
  std::string problems_;
  std::vector<OtherCell> others_;
};

// Quoted where it must be, printable, and never a formula to a spreadsheet.
std::string csv_cell(std::string_view text);

}  // namespace baccarat::history
