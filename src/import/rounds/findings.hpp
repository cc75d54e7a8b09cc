#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "import/cells/run.hpp"
#include "import/census/balance.hpp"
#include "import/ledger.hpp"
#include "import/rounds/line_bets.hpp"

namespace baccarat::history {

// Where a reader of any layout reports. Every row that is not empty ends up in one of these.
class Findings {
public:
  Findings(RoundSink& sink, Ledger& ledger, Census& census)
      : bets_(sink), ledger_(ledger), census_(census), balance_(census) {}

  // `unused` is what the reader left of the round's row.
  void round(LoggedRound& round, Clues clues = {}, Words unused = {});
  // Each round of a run is `common`, with its own result.
  void run(std::span<const RunEntry> results, const LoggedRound& common, Clues clues = {}, Words unused = {});
  // For a row that gave the reader nothing. If it holds play it is a round that cannot be read.
  void leave(const Row& row);
  void unreadable(std::string message, std::int64_t line, std::string_view text);

  void shoe_mark();
  void end_of_batch() { has_batch_ended_ = true; }
  void new_block();

  bool has_hands() const { return has_hands_; }  // of the latest round, or its totals
  void expect_hands() { has_hands_ = true; }
  Ledger& ledger() { return ledger_; }
  Census& census() { return census_; }
  LineBets& bets() { return bets_; }
  Balance& balance() { return balance_; }

private:
  LineBets bets_;  // every round goes on through it
  Ledger& ledger_;
  Census& census_;
  Balance balance_;
  std::pair<std::optional<std::uint64_t>, NotedRound> latest_;  // the id and the play of a row
  std::uint32_t block_ = 0;
  bool has_hands_ = false;
  bool has_mark_ = false;
  bool has_batch_ended_ = true;
};

// Makes rounds of the rows of one block.
class RoundReader {
public:
  explicit RoundReader(Findings& output) : findings(output) {}
  virtual ~RoundReader() = default;

  // Takes the row if it is a round beyond doubt, with no need to look ahead.
  virtual bool take_if_certain(const Row& /*row*/) { return false; }
  // False of a row that may belong to another block.
  virtual bool fits(const Row& /*row*/) { return true; }
  // True if it changes a column that has not changed before, so that the block may be read better from here.
  virtual bool is_outgrown_by(const Row& /*row*/) const { return false; }
  virtual void take(const Row& row) = 0;
  virtual void finish() {}

protected:
  Findings& findings;
};

// "7", "7.0" and "07" are the same shoe.
void name_shoe(Clues& clues, std::string_view name);

}  // namespace baccarat::history
