#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "rules/outcome.hpp"
#include "text/parsed.hpp"

// What follows `if` in a file of bets, and whether a round meets it.
namespace baccarat {

// Those before `natural` are numbers, and the rest hold or do not.
enum class Fact : std::uint8_t {
  number,
  total,
  start,
  cards,
  third,
  round_cards,
  lead,
  natural,
  wins,
  tie,
  pair,
  suited,
  has,
  twins
};
enum class Whose : std::uint8_t { player, banker, winner, loser, round };

constexpr bool is_number(Fact fact) { return fact < Fact::natural; }

// Of the ranks and suits of the first four cards, and so not settled by what the cards are worth.
constexpr bool is_of_faces(Fact fact) { return fact >= Fact::pair; }

template <class... Members>
constexpr unsigned bits_of(Members... members) {
  return ((1U << static_cast<unsigned>(members)) | ...);
}

struct HandFacts {
  int total = 0;
  int cards = 0;
  int start = 0;
  int third = 0;
  bool pair = false;
  bool suited = false;
  unsigned ranks = 0;  // bits_of() the first two cards'

  bool operator==(const HandFacts&) const = default;
};

struct RoundFacts {
  BySide<HandFacts> hands;
  bool twins = false;
};

RoundFacts facts_of(const Outcome& outcome);

// Nothing for the round, or for the winner or loser of a tie.
std::optional<Side> side_of(Whose whose, const RoundFacts& round);

struct Operand {
  Fact fact = Fact::number;
  Whose whose = Whose::round;
  int number = 0;  // or the rank that a hand has
};

// For `pair`, `suited` and `has`.
bool holds(const Operand& operand, const HandFacts& hand);

// Two numbers compared, or a fact alone.
struct Test {
  enum Order : std::uint8_t { less = 1, equal = 2, greater = 4 };

  Operand left;
  Operand right;
  unsigned orders = 0;  // those for which the comparison holds

  bool holds(const RoundFacts& round) const;
};

// A bet keeps the tests of all its lines in one list, so that each can be worked out once for many rounds.
struct Condition {
  enum class Kind : std::uint8_t { test, negation, all, any };

  Kind kind = Kind::test;
  std::size_t test = 0;
  std::vector<Condition> parts;

  // `of_test` gives a bit for each round in hand, and so does this.
  template <class OfTest>
  auto evaluate(const OfTest& of_test) const -> decltype(of_test(test)) {
    if (kind == Kind::test) return of_test(test);
    auto rounds = parts[0].evaluate(of_test);
    if (kind == Kind::negation) return ~rounds;
    for (std::size_t i = 1; i < parts.size() && (kind == Kind::any || rounds != decltype(rounds){}); ++i) {
      const Condition& part = parts[i];
      const auto more = part.kind == Kind::test ? of_test(part.test) : part.evaluate(of_test);
      rounds = kind == Kind::all ? rounds & more : rounds | more;
    }
    return rounds;
  }
};

inline constexpr int max_nesting = 16;
inline constexpr std::size_t max_tests = 100;

// Adds to `tests`.
Parsed<Condition> parse_condition(std::string_view text, std::vector<Test>& tests);

}  // namespace baccarat
