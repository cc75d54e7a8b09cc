#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "export/exporter.hpp"

namespace baccarat::history {

// Our columns, and then the user's.
class CsvExporter final : public Exporter {
public:
  explicit CsvExporter(const Rules& assumed) : Exporter(assumed) {}

  std::string head() const override;
  void on_round(const LoggedRound& round) override;
  void on_problem(const Problem& problem) override;
  void finish(const Reading& /*reading*/) override { end_row(); }

private:
  std::string other_cells(const LoggedRound& round);
  void end_row();

  std::vector<std::string> other_columns_;

  std::optional<LoggedRound> waiting_;  // for its problems
  std::string problems_;
};

// Quoted where it must be, printable, and to a spreadsheet neither a formula nor a hand taken for a time.
std::string csv_cell(std::string_view text);

}  // namespace baccarat::history
