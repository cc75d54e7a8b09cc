#include "rules/bets.hpp"

#include "rules/casino_names.hpp"
#include "rules/definition.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat {

std::string_view name_in_file(Bet bet) { return definition_of(bet).name; }

std::string display(Bet bet) {
  return is_own(bet) ? definition_of(bet).title : tr(key_of("bet.", name(bet)));
}

Parsed<Bet> parse_bet(std::string_view text, const Rules& rules) {
  const std::vector<Bet> named = bets_named(text, rules.own_bets);
  if (named.size() == 1) return named[0];
  // These are bets of ours at other pays, which a name alone would get wrong.
  if (name_key(text) == "super6") return Error{tr("error.bet-by-pays", cited(text), "banker-six", "12,12")};
  if (name_key(text) == "tigertie") return Error{tr("error.bet-by-pays", cited(text), "tie-6", "35")};
  std::string names;
  for (const Bet bet : named.empty() ? bets_of(rules) : named) append_part(names, name(bet), ", ");
  return Error{tr(named.empty() ? "error.bet" : "error.which-bet", cited(text), names)};
}

Money total(const Stakes& stakes) {
  Money sum;
  for (const Money stake : stakes.values) sum += stake;
  return sum;
}

std::string label_of(Bet bet, const Tier& tier) {
  if (is_own(bet) || tier.label.empty()) return tier.label;
  const auto words = split_words(tier.label);
  return tr(key_of("tier.", words.front()), words.back());
}

const Tier* tier_of(Bet bet, const Outcome& outcome, const Rules& rules) {
  return definition_of(bet, rules.set).tier_for(facts_of(outcome));
}

Payout payout(Bet bet, const Tier& tier, const Rules& rules) {
  if (tier.listed.verdict == Verdict::push) return tier.listed;
  if (bet == Bet::tie) return {Verdict::win, rules.tie_pays * basis_points_in_whole};
  if (bet == Bet::banker && rules.set == RuleSet::standard)
    return {Verdict::win, tier.listed.basis_points - rules.commission_basis_points};
  const int own = rules.house_pays[tier.pay_place];
  return own != 0 ? Payout{Verdict::win, own} : tier.listed;
}

Payout payout(Bet bet, const Outcome& outcome, const Rules& rules) {
  const Tier* tier = tier_of(bet, outcome, rules);
  return tier != nullptr ? payout(bet, *tier, rules) : Payout{};
}

Settlement settle(Bet bet, Money stake, const Round& round, const Rules& rules) {
  const Tier* tier = tier_of(bet, outcome_of(round), rules);
  if (tier == nullptr) return {bet, Verdict::lose, stake, -stake};
  const Money net = net_of(stake, payout(bet, *tier, rules));
  return {bet, tier->listed.verdict, stake, net,
          bet == Bet::banker ? net_of(stake, tier->listed) - net : Money{}};
}

}  // namespace baccarat
