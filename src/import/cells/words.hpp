#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// The words that people use in hand histories, in the languages that the game is played in.
namespace baccarat::history {

// Lower case and trimmed, without accents, colour codes, tags or invisible marks. Wide letters and typeset
// dashes become plain ones, and suit signs and playing-card characters become letters.
std::string fold(std::string_view text);

enum class Meaning : std::uint8_t {
  player,  // these three are in the order of Winner
  banker,
  tie,
  cards,
  total,
  suit,
  place,  // "third": Word::number says which
  result,
  wins,
  pair,
  natural,
  draws,
  stands,
  shoe,
  shuffle,
  fresh,  // "new", "start"
  round,
  stated,
  backed,  // only LineWords has this and `money`. Word::number is the Winner.
  money,
  bet,  // a side beside one of these five was backed or foreseen, and need not have won
  stake,
  guess,
  own,      // "my", "on"
  earlier,  // "previous", "streak"
  net,
  returned,
  paid,  // "payout", which may or may not include the stake
  commission,
  balance,
  cents,
  lost,
  bonus,  // "super", "dragon": a way to win
  table,
  time,
  aside,      // "summary", "roads": about the rounds, and not one of them
  statistic,  // "rate", "count"
  filler,
  number,
  unknown,
};

struct Word {
  std::string_view text;
  Meaning meaning = Meaning::unknown;
  int number = 0;

  bool names_side() const { return meaning <= Meaning::banker; }
  bool names_winner() const { return meaning <= Meaning::tie; }
  bool names_road() const { return meaning == Meaning::aside && number > 0; }
  bool speaks_of_bets() const { return meaning >= Meaning::bet && meaning <= Meaning::earlier; }
};

// Runs of letters and of digits in folded text. They point into it.
std::vector<Word> words_of(std::string_view folded);

// As words_of(), but "bankersuper6" is three words.
std::vector<Word> words_apart(std::string_view folded);

// "puntoHand" as "punto Hand".
std::string spaced_at_capitals(std::string_view name);

// The words of a column's name, which may be run together: "puntoHand", "pcard1". Their text is left empty.
std::vector<Word> words_of_name(std::string_view name);

inline bool is_emoji(const Word& word) { return word.text.starts_with('\xF0'); }
bool has_meaning(const std::vector<Word>& words, Meaning meaning);

bool speaks_of_bets(const std::vector<Word>& words);

// Whether a name is one word, with this meaning.
bool means_only(std::string_view name, Meaning meaning);

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c & 0x80) != 0; }

}  // namespace baccarat::history
