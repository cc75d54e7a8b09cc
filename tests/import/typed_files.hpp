#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "record/replayer.hpp"
#include "rules/round.hpp"

// Shoes dealt at random, and typed with a random choice from many independent habits.
namespace baccarat::history {

struct TypedFile {
  std::string text;

  // What a reader should make of it.
  std::vector<Winner> winners;  // in playing order
  std::int64_t with_cards = 0;
  std::int64_t with_payouts = 0;
  std::int64_t bets = 0;
  std::optional<Fault> mistake;
  std::int64_t mistaken_round = 0;
};

TypedFile typed_file(std::uint64_t seed);
TypedFile typed_accounts(std::uint64_t seed);  // with fees, losses apart, or a bankroll beside the gains
TypedFile typed_lines(std::uint64_t seed);
TypedFile typed_bets(std::uint64_t seed);

}  // namespace baccarat::history
