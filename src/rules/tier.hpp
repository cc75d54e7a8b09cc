#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "rules/outcome.hpp"
#include "rules/rule_set.hpp"

// One way in which a bet wins or pushes.
namespace baccarat {

enum class Verdict : std::uint8_t { lose, push, win };

// The odds of final hands and of pairs are counted apart, and never jointly. So a condition is handed one or
// the other, and cannot see both.
class Condition {
public:
  constexpr Condition(bool (*test)(const FinalHands&)) : on_hands_(test) {}
  constexpr Condition(bool (*test)(const OpeningPairs&)) : on_pairs_(test), reads_pairs_(true) {}

  constexpr bool reads_pairs() const { return reads_pairs_; }
  constexpr bool holds(const Outcome& outcome) const {
    return reads_pairs_ ? on_pairs_(outcome.pairs()) : on_hands_(outcome.hands());
  }

private:
  bool (*on_hands_)(const FinalHands&) = nullptr;
  bool (*on_pairs_)(const OpeningPairs&) = nullptr;
  bool reads_pairs_ = false;
};

// What the table's rules do to a tier's pay.
enum class Terms : std::uint8_t { as_listed, less_commission, tie_pays };

// One way for a bet not to lose.
struct Tier {
  Condition when;
  Verdict verdict = Verdict::win;
  int basis_points = 0;  // the gain, in ten-thousandths of the stake
  Terms terms = Terms::as_listed;
  std::optional<RuleSet> only_under;
  std::string_view why;    // the catalogue's key for the sentence that explains it to a bettor
  std::string_view label;  // the key that tells it from the bet's other tiers, and the number in that
  int label_number = 0;

  constexpr bool applies(const Rules& rules) const { return !only_under || only_under == rules.set; }

  constexpr Tier under(RuleSet set, std::string_view key) const {
    return {when, verdict, basis_points, terms, set, key};
  }
  constexpr Tier with(Terms other) const { return {when, verdict, basis_points, other, only_under, why}; }
  constexpr Tier named(std::string_view key, int number = 0) const {
    return {when, verdict, basis_points, terms, only_under, why, key, number};
  }
};

}  // namespace baccarat
