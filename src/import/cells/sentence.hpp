#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "import/cells/line_words.hpp"
#include "import/logged_round.hpp"

// A line in which each part says what it is: "Player: 9H 2S (1), Banker: 8C K (8), Banker wins".
namespace baccarat::history {

// What one line, or the lines of a round so far, say.
struct Statement {
  BySide<std::vector<Card>> cards;
  BySide<std::vector<Card>> drawn;
  BySide<std::optional<int>> total;
  std::optional<Winner> winner;
  BySide<bool> pair;
  std::vector<Flaw> flaws;
  BySide<std::string> bad_cards;
  std::string bad_winner;
  BySide<bool> has_hand;  // even one that could not be read

  bool mentions(Side side) const { return has_hand[side] || total[side] || !drawn[side].empty(); }
  bool mentions_both() const { return mentions(Side::player) && mentions(Side::banker); }
  bool mentions_any() const { return mentions(Side::player) || mentions(Side::banker); }
};

struct Sentence {
  Statement said;
  bool starts_round = false;
  bool is_sure = false;         // its winner is announced, and not just named
  bool names_winner = false;    // and not as a bet, a hand or a pair
  bool is_narration = false;    // "Player stands"
  bool is_list = false;         // of rounds, since it says one thing twice
  bool has_other_talk = false;  // words that say nothing of the round
  std::string_view shoe;
  std::string_view table;
  std::optional<std::uint64_t> number;  // of the round
  std::string_view key;  // the round's number, in a file with a row to each hand or card: "7, Player, 9H"
};

// Reads one folded line, which the result points into. In a file with a row to each card, a lone number is a
// card and not a total.
Sentence read_sentence(LineWords line, bool is_card_by_card = false);
inline Sentence read_sentence(std::string_view text) { return read_sentence(LineWords(text)); }

// Of a cell that gives both hands or both totals: "player 5 - banker 0", "banker (p:2 b:9)".
std::optional<Statement> read_both_sides(std::string_view text);

}  // namespace baccarat::history
