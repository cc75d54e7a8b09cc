#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "record/noted_round.hpp"
#include "record/replayer.hpp"

namespace baccarat::history {

struct Flaw {
  Fault fault = Fault::unreadable;
  std::string message;
};

enum class Fate : std::uint8_t { won, lost, pushed };

// A bet as a history gives it. Each part is there only if the row states it.
struct LoggedBet {
  std::optional<Bet> bet;
  std::optional<Money> stake;
  std::optional<Money> net;       // the gain or loss
  std::optional<Money> returned;  // with the stake
  std::optional<Fate> fate;

  bool operator==(const LoggedBet&) const = default;

  bool is_on_side() const { return bet == Bet::player || bet == Bet::banker; }
  bool pushes_in(const NotedRound& noted) const { return is_on_side() && noted.winner() == Winner::tie; }
  std::optional<Money> stated_net() const {
    return net || !returned || !stake ? net : std::optional(*returned - *stake);
  }
};

// The file's own text for each part that a NotedRound cannot hold, such as four cards or a total of 15. A
// part that was read is empty here.
struct Slips {
  BySide<std::string> cards;
  std::string dealt;  // all the cards, in shoe order
  BySide<std::string> total;
  std::string winner;
  std::string row;        // of which no part could be read
  std::string bets;       // those that could not be read, as entries of the role `bets`
  std::string bet_names;  // of each bet that we do not know, in order, between semicolons

  bool operator==(const Slips&) const = default;
};

// A cell that gave the round nothing, such as a time or a remark.
struct OtherCell {
  std::string column;  // its name, or "column 3"
  std::string text;
};

// What a record knows beyond the cards.
struct AtTable {
  PlayedRound played;
  Rules rules;
  int cards_left = 0;
  std::vector<Settlement> settlements;  // the home seat's
};

// One round of a record or of a hand history. A row that cannot be read is a round too, with a flaw and
// nothing noted, so that it keeps its place and number.
struct LoggedRound {
  std::int64_t number = 1;  // rounds and shoes count from 1, in playing order
  std::int64_t shoe = 1;
  std::int64_t line = 1;
  std::string table;  // where the file names it. No shoe spans two tables.

  NotedRound noted;
  BySide<bool> denies_pair;  // marked as no pair. A mark that there was one is in `noted`.
  std::vector<LoggedBet> bets;
  LoggedBet together;  // what a row gives for all its bets, unless that is just the sum of their own amounts
  std::optional<Money> commission;  // where a history states it beside amounts that are net of it
  std::optional<Rules> pays_by;     // where a history says what its bets are paid under
  std::optional<AtTable> at_table;

  std::vector<Flaw> flaws;  // what was wrong in the reading. The rules have not been asked yet.
  Slips slips;
  std::vector<OtherCell> others;  // only with ReadOptions::keeps_other_columns; empty cells too

  // `written` is the file's own text, which is kept if these make no hand.
  void set_hand(Side side, std::span<const Card> cards, std::string_view written);
  void set_dealt(std::span<const Card> cards, std::string_view written);

  // After the hand, so that its sum before the tens are dropped counts as right too.
  void set_total(Side side, int total);
  void set_result(const Result& result);
  void set_bad_winner(std::string_view written);

  // Once all its parts are set. Adds a flaw for a hand that it needs and lacks, if it has no other.
  void miss_hands();

  // Once all its bets are in. Those past the limit go, with a flaw.
  void limit_bets();

  bool has(Side side) const { return noted.cards[side].size() > 0 || noted.stated_total[side]; }
};

// The same for rounds with the same cards, totals and winner.
std::uint64_t hash_of(const NotedRound& noted);

// A round's problems come after it.
class FileListener {
public:
  virtual ~FileListener() = default;
  virtual void on_round(const LoggedRound& round) = 0;
  virtual void on_problem(const Problem& problem) = 0;
};

}  // namespace baccarat::history
