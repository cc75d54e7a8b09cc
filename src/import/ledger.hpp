#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "import/census/tally.hpp"
#include "import/layout/layout.hpp"
#include "import/logged_round.hpp"

// Where every row and column of a file ended up. Whatever says how far a file was checked says it from this.
namespace baccarat::history {

struct ColumnEntry {
  std::string name;                   // empty if the file gives none
  std::string label;                  // for a sentence: "column 3", or the name in quotation marks
  std::vector<std::string> examples;  // its first few values, each once; none if it is empty
  Role role;
  bool looks_checkable = false;  // like cards, a total, a winner or a payout: say so loudly if it was not
  bool is_of_first_block = true;
};

// Why a row is no round.
enum class Aside : std::uint8_t { title, remark, sums, no_result, repeat, count };

struct RowsPassedOver {
  std::int64_t count = 0;
  std::vector<std::int64_t> first_lines;
};

// The rounds in which the audit compared each thing with what the rules give.
struct Checked {
  std::int64_t draws = 0;
  std::int64_t totals = 0;
  std::int64_t winners = 0;
  std::int64_t pairs = 0;
  std::int64_t payouts = 0;      // amounts
  std::int64_t bet_results = 0;  // won, lost or pushed, with no amount
  std::int64_t commissions = 0;

  bool operator==(const Checked&) const = default;
};

struct Ledger {
  std::vector<ColumnEntry> columns;  // none for a record or for sentences

  // Each round is in one of these four.
  std::int64_t with_cards = 0;   // its draws can be checked, and any total and winner that it states
  std::int64_t with_totals = 0;  // only a winner that it states can be checked
  std::int64_t with_winner = 0;  // nothing can be checked
  std::int64_t unreadable = 0;

  WinnerCounts wins;
  std::int64_t owed = 0;  // rows with a result or a hand that is in no round
  bool is_in_playing_order = true;
  bool is_called_newest_first = false;  // by a title or a note

  Checked checked;
  std::int64_t unknown_bets = 0;  // rounds with a bet that has no name we know, or nothing to settle it by
  std::vector<std::string> unknown_bet_names;  // the first few
  std::int64_t first_bet_in_words = 0;         // the line of one in a sentence, which is not read
  bool dealt_here = false;  // the file has only cards, and we dealt them, so the rules have nothing to check

  std::array<RowsPassedOver, static_cast<std::size_t>(Aside::count)> passed_over;
  std::vector<std::string> left_out;  // the first few sheets, or paths in JSON, that were not read

  void add(const LoggedRound& round);
  void pass_over(std::int64_t line, Aside why);

  void leave_out(std::string_view part);
  // The columns of a block that has ended.
  void enter(const Layout& layout);

  // The names of the columns that hold something and were not checked, less those that only order the rounds.
  std::vector<std::string> unchecked() const;
};

// Whole sentences. Each is empty if it has nothing to say.

// "Checked: draws, totals and winners in 40 rounds. Not checked: 2 rounds that give only a winner."
std::string describe_checked(const Ledger& ledger);
// The columns that look checkable, and the bets, that were not checked. It belongs right beside the count of
// problems.
std::string describe_unchecked(const Ledger& ledger);
std::vector<std::string> describe_passed_over(const Ledger& ledger);

// Lists, for a sentence: "player from "PHand", …", and the columns that hold something and have no role.
std::string describe_columns(const Ledger& ledger);
std::string describe_unused(const Ledger& ledger);

}  // namespace baccarat::history
