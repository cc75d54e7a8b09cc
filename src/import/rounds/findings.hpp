#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "import/cells/cell_text.hpp"
#include "import/ledger.hpp"
#include "import/order/round_sink.hpp"
#include "import/rows/row_source.hpp"

namespace baccarat::history {

// Where a reader of any layout reports. Every row that is not empty ends up in one of these.
class Findings {
public:
  Findings(RoundSink& sink, Ledger& ledger) : sink_(sink), ledger_(ledger) {}

  void round(LoggedRound& round, Clues clues = {});
  // Each round of a run is `common`, with its own result.
  void run(const Run& results, const LoggedRound& common, Clues clues = {});
  void unreadable(std::string message, std::int64_t line, std::string_view text);
  void shoe_mark() { has_mark_ = true; }
  void end_of_batch() { has_batch_ended_ = true; }

  bool wants_times() const { return sink_.wants_times(); }
  Ledger& ledger() { return ledger_; }

  std::optional<std::int64_t> cut_off_line;

private:
  RoundSink& sink_;
  Ledger& ledger_;
  bool has_mark_ = false;
  bool has_batch_ended_ = true;
};

// Makes rounds of rows.
class RoundReader : public RowSink {
public:
  explicit RoundReader(Findings& output) : findings(output) {}

  // After the last row. It enters its columns in the ledger.
  virtual void finish() {}

  void broken(std::int64_t line, std::string cause, std::string_view text) override;
  void end_of_list() override;
  void cut_off(std::int64_t line) override { findings.cut_off_line = line; }
  void left_out(std::string_view path) override { findings.ledger().leave_out(path); }

protected:
  Findings& findings;
};

// "7", "7.0" and "07" are the same shoe.
void name_shoe(Clues& clues, std::string_view name);

}  // namespace baccarat::history
