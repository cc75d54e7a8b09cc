#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "import/cells/bet_text.hpp"
#include "import/cells/memo.hpp"
#include "import/layout/layout.hpp"
#include "import/logged_round.hpp"

namespace baccarat::history {

// In a statement: its details speak of a bet, or another cell calls it one.
bool is_row_of_stake(const Row& row, std::size_t details);

// Reads a row's bets into its round.
class RowBets {
public:
  explicit RowBets(const Layout& layout);

  // After the rest of the round. In a betting log this gives it its winner.
  void read(const Row& row, LoggedRound& round);

  // Where the winners' column names a bet instead.
  bool takes_winners_cell(const Row& row) const {
    return details_column_ && is_row_of_stake(row, *details_column_);
  }

private:
  struct AmountColumn {
    std::size_t column = 0;
    Field field = Field::none;
    AmountStyle style;
    bool is_unsigned = false;
    bool is_zero_if_empty = false;
  };

  // The columns of one bet.
  struct Group {
    std::optional<Bet> bet;
    int place = 0;
    std::optional<std::size_t> backed;
    std::optional<std::size_t> fate;
    std::vector<AmountColumn> amounts;

    // It names no bet, and so holds the sums of the others.
    bool is_of_sums() const { return !bet && !backed; }
  };

  LoggedBet read_group(const Group& group, const Row& row, LoggedRound& round);
  void take_winner(const Group& group, const Row& row, LoggedBet& bet, LoggedRound& round);

  std::vector<Group> groups_;
  std::optional<std::size_t> list_column_;
  std::optional<std::size_t> transaction_column_;
  std::optional<std::size_t> details_column_;
  std::optional<AmountColumn> commission_;
  bool deducts_commission_ = false;
  bool is_bet_log_;
  OwnBets own_bets_;
  Codes codes_;
  std::optional<std::size_t> terms_column_;  // which may give other own bets
  std::string terms_;
  Memo<std::optional<Bet>> bets_;
  Memo<std::optional<Fate>> fates_;
};

// "banker 20 -20; tie 5 +40 won; player 10 =0", as our own CSV has them: the stake, the net, and after "="
// what came back. A guest's bets are left out.
void take_bets_text(LoggedRound& round, std::string_view text, OwnBets own);

// Winnings of nothing are a push where the round allows one, and otherwise nothing came back.
void take_winnings(LoggedBet& bet, Money winnings, const NotedRound& noted);

// Each amount that every one of the bets has.
LoggedBet sums_of(std::span<const LoggedBet> bets);
// After its bets: how the bankroll moved with them.
void take_bankroll(LoggedRound& round, Money before, Money after);
// After its bets: the stake, net or return that a row gives for all of them.
void take_sums(LoggedRound& round, const LoggedBet& stated);

}  // namespace baccarat::history
