#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "import/cells/words.hpp"
#include "import/logged_round.hpp"

// What a cell may hold besides cards. All text here has been through fold().
namespace baccarat::history {

// One part of --codes: what a file writes for a winner.
struct Code {
  std::string text;
  Winner winner = Winner::tie;
  bool is_met = true;  // and not just held ready for the rest of a long file
};
using Codes = std::vector<Code>;
std::optional<Winner> coded(std::string_view text, const Codes& codes);

// Empty, or what people put for "nothing here": a dash, "none", "n/a".
bool is_blank(std::string_view text);

// "7", "7.0", "natural 8". It may be over 9, where the file gives a sum.
std::optional<int> read_total(std::string_view text);

// The winner in words that name both sides: "banker beats player", "player 3 loses to banker 8".
std::optional<Winner> read_contest(std::span<const Word> words);

// Names both sides, or says "lost", "not" or "bet": a side's name cut out of this need not be the winner's.
bool may_name_loser(std::string_view text);

// "b", "banker wins", "banco 7-5", "庄赢", "tie (player pair)", "banker beats player".
std::optional<Result> read_winner(std::string_view text, const Codes& codes = {});

// The totals in "banker 7-5" or "player wins 9 over 2". The higher is the winner's, whichever comes first.
std::optional<BySide<int>> read_score(std::string_view text, Winner winner);

// How a bet went: "win", "l", "push".
std::optional<Fate> read_fate(std::string_view text);

// Of a row of a statement: "bet", "debit".
bool says_staked(std::string_view text);

// "yes", "x", "1", "false".
std::optional<bool> read_flag(std::string_view text);

// "new shoe", "--- shoe 2 ---", "shoe_end", "shuffle".
bool is_shoe_mark(std::string_view text);

// "my shoe, newest first", "latest result at the top", "最新在前".
bool says_newest_first(std::string_view text);

// A spreadsheet has taken a hand such as 7-5 for a date, or 6 A for a time.
bool looks_like_date(std::string_view text);

}  // namespace baccarat::history
