#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "rules/bets.hpp"
#include "rules/condition.hpp"

// What a bet is. Its payout, printed pay, odds, simulation and explanation all follow from this.
namespace baccarat {

// One way for a bet not to lose: a line of `pays` or `pushes`.
struct Tier {
  Condition when;
  Payout listed;
  std::string condition;  // as it was written
  std::string label;      // what follows a bar, or else the condition
  int line = 0;
  std::size_t pay_place = 0;          // in HousePays
  std::vector<std::uint16_t> places;  // those that it settles, of the kind that Reads gives
};

// How much of a round a bet needs. Each but the last has its places in outcome.hpp, and is priced by adding
// up their counts.
enum class Reads : std::uint8_t { totals, pairs, first_two, cards };

struct Definition {
  std::string name;
  std::string title;
  std::string says;
  std::string text;  // its lines, without comments
  int line = 0;
  std::vector<Test> tests;
  std::vector<Tier> tiers;  // the first that holds decides, and with none the bet loses

  // classify() works these out.
  Reads reads = Reads::cards;
  unsigned facts = 0;  // bits_of() each Fact and each Whose that it mentions
  unsigned whose = 0;
  unsigned ranks = 0;
  std::optional<Winner> needs;  // the result that all its wins share

  bool mentions(Fact fact) const { return (facts & bits_of(fact)) != 0; }
  bool mentions_only(unsigned these) const { return (facts & ~(these | bits_of(Fact::number))) == 0; }

  // The one hand that it mentions.
  std::optional<Side> side() const;

  // Null if it loses.
  const Tier* tier_for(const RoundFacts& round) const;

  void classify();
};

// Only Banker's depends on the rule set.
const Definition& definition_of(Bet bet, RuleSet set = RuleSet::standard);

// What tells a tier from its bet's others: "On 2 cards". Ours have none where a bet has one pay.
std::string label_of(Bet bet, const Tier& tier);

const Tier* tier_of(Bet bet, const Outcome& outcome, const Rules& rules);

// `tier` must be one of that bet's own.
Payout payout(Bet bet, const Tier& tier, const Rules& rules);

}  // namespace baccarat
