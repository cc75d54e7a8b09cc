#include "tutor/bet_groups.hpp"

#include <algorithm>

#include "rules/casino_names.hpp"
#include "rules/definition.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat {
namespace {

bool is_in(Bet bet, const BetSet& set) { return index_of(name(bet), split(set.bets, ',')).has_value(); }

std::string group_title(Bet bet) {
  const Definition& definition = definition_of(bet);
  if (is_own(bet)) return tr("bet-group.own");
  if (is_tie_on_total(bet)) return tr("bet-group.ties");
  if (definition.reads != Reads::totals) return tr("bet-group.pairs");
  if (definition.mentions(Fact::natural)) return tr("bet-group.naturals");
  for (const BetSet& set : bet_sets) {
    // Dragon 7 and Panda 8 are dealt at many more tables than their sets are.
    if (is_in(bet, set) && bet > Bet::three_card_eight) return std::string(set.title);
  }
  return tr(definition.mentions(Fact::total) ? "bet-group.totals" : "bet-group.cards");
}

bool is_found(Bet bet, const std::string& title, const std::string& key) {
  std::vector<std::string_view> names = casino_names(bet);
  const std::string shown = display(bet);
  names.insert(names.end(), {name(bet), shown, title});
  for (const BetSet& set : bet_sets) {
    if (is_in(bet, set)) names.push_back(set.title);
  }
  // "Sev" is on its way to "seven", whose key is "7".
  return std::ranges::any_of(names, [&key](std::string_view one) {
    return name_key(one).find(name_key(key)) != std::string::npos ||
           lower_case(one).find(key) != std::string::npos;
  });
}

}  // namespace

std::vector<BetGroup> side_bet_groups(const Rules& rules, std::string_view search) {
  const std::string key = lower_case(trim(search));
  std::vector<BetGroup> groups;
  for (const Bet bet : bets_of(rules)) {
    if (!is_side_bet(bet)) continue;
    const std::string title = group_title(bet);
    if (!key.empty() && !is_found(bet, title, key)) continue;
    auto group = std::ranges::find(groups, title, &BetGroup::title);
    if (group == groups.end()) group = groups.insert(is_own(bet) ? groups.begin() : groups.end(), {title});
    group->bets.push_back(bet);
  }
  return groups;
}

}  // namespace baccarat
