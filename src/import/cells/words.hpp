#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// The words that people use in hand histories, in the languages that the game is played in.
namespace baccarat::history {

// Lower case and trimmed, without accents, colour codes or invisible marks. Wide letters and typeset dashes
// become plain ones, and suit signs and playing-card characters become letters.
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
  bet,    // a side beside one of these was backed, and need not have won
  aside,  // "summary", "roads": about the rounds, and not one of them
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
};

// Runs of letters and of digits in folded text. They point into it.
std::vector<Word> words_of(std::string_view folded);

// The words of a column's name, which may be run together: "puntoHand", "pcard1". Their text is left empty.
std::vector<Word> words_of_name(std::string_view name);

bool has_meaning(const std::vector<Word>& words, Meaning meaning);

// Whether a name is one word, with this meaning.
bool means_only(std::string_view name, Meaning meaning);

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c & 0x80) != 0; }

}  // namespace baccarat::history
