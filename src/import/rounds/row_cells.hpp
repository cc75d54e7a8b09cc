#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "import/cells/memo.hpp"
#include "import/cells/run.hpp"
#include "import/cells/sentence.hpp"
#include "import/census/tally.hpp"
#include "import/layout/layout.hpp"
#include "import/rounds/row_bets.hpp"

namespace baccarat::history {

// Reads what the cells of a row say of its round, by one layout.
class RowCells {
public:
  explicit RowCells(const Layout& layout);

  LoggedRound read(const Row& row);
  // The results in the winner's cell, as in "BPPBT", of a row that gives no hand or total. They point into
  // `folded`.
  Run run_in(const Row& row, std::string& folded) const;
  // Of a row that has numbers over 1 where the ticks go. Otherwise it is empty.
  Tally sums_of_ticks(const Row& row) const;
  bool is_ticked(std::string_view cell) { return tick(cell).value_or(false); }

  // The columns that have one role. Most have one or none, but our own JSON keeps what a file stated beside
  // what is right. The first that is filled counts.
  struct Slot {
    std::vector<std::size_t> columns;
    std::string_view in(const Row& row) const;
  };

  // Those of one hand, or of the cards in shoe order.
  struct CardSlots {
    std::array<Slot, 7> cards;  // by place: 0 is the cell that holds several
    std::array<Slot, 7> suits;
    bool says_cards = false;
    bool is_there = false;
    bool is_in_one_cell = true;
    bool is_card_by_card = true;
  };

private:
  struct WrittenResult {
    bool is_blank = true;
    std::optional<Result> result;
    std::optional<BySide<int>> score;
    std::optional<Statement> sentence;
  };

  std::optional<Hand> plain_hand_in(const CardSlots& slots, const Row& row) const;
  void take_hands(const Row& row, LoggedRound& round);
  void take_result(const Row& row, LoggedRound& round);
  std::optional<bool> tick(std::string_view cell);

  BySide<CardSlots> hands_;
  CardSlots dealt_;
  BySide<Slot> totals_;
  BySide<Slot> scores_;  // by the side that comes first
  BySide<Slot> pairs_;
  Slot winner_;
  std::array<Slot, 3> ticks_;  // by Winner
  CardStyle style_;
  Codes codes_;
  RowBets bets_;
  Memo<WrittenResult> results_;
  Memo<std::optional<bool>> flags_;
};

void take_statement(LoggedRound& round, const Statement& said);

// One cell's text into a round, with a flaw and a slip where it cannot be read.
void take_hand_text(LoggedRound& round, Side side, std::string_view text);
void take_total_text(LoggedRound& round, Side side, std::string_view text);
void take_winner_text(LoggedRound& round, std::string_view text);

}  // namespace baccarat::history
