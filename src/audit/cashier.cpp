#include "audit/cashier.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>

#include "import/rounds/row_bets.hpp"
#include "text/catalogue.hpp"
#include "text/language.hpp"

namespace baccarat::history {
namespace {

using Payouts = std::span<const Payout>;

Verdict verdict_of(Fate fate) {
  if (fate == Fate::pushed) return Verdict::push;
  return fate == Fate::won ? Verdict::win : Verdict::lose;
}

Verdict verdict_of(Money net) {
  if (!net) return Verdict::push;
  return net > Money{} ? Verdict::win : Verdict::lose;
}

std::optional<Verdict> stated_verdict(const LoggedBet& logged) {
  if (logged.fate) return verdict_of(*logged.fate);
  if (const auto net = logged.stated_net()) return verdict_of(*net);
  return std::nullopt;
}

bool is_rounded(Money stake, Payout pays) {
  return stake.cents % basis_points_in_whole * pays.basis_points % basis_points_in_whole != 0;
}

// Tables round a part of a cent either way, so both cents beside it are right.
Money excess(Money net, Money stake, Payout pays) {
  const Money over = net - net_of(stake, pays);
  return is_rounded(stake, pays) && over.cents == 1 ? Money{} : over;
}

Money least_excess(Money net, Money stake, Payouts payouts) {
  std::optional<Money> least;
  for (const Payout pays : payouts) {
    const Money over = excess(net, stake, pays);
    if (!least || std::abs(over.cents) < std::abs(least->cents)) least = over;
  }
  return least.value_or(Money{});
}

bool has_wrong_net(const LoggedBet& logged, Payouts payouts) {
  return logged.stake && logged.net && least_excess(*logged.net, *logged.stake, payouts);
}

bool has_wrong_return(const LoggedBet& logged, Payouts payouts) {
  return logged.stake && logged.returned &&
         least_excess(*logged.returned - *logged.stake, *logged.stake, payouts);
}

std::string describe_amount(const LoggedBet& logged, Payouts payouts) {
  const Money stake = logged.stake.value_or(Money{});
  const bool of_net = has_wrong_net(logged, payouts);
  std::string due;
  for (const Payout pays : payouts) {
    const Money net = net_of(stake, pays);
    const std::string amount = of_net ? display_signed(net) : display(stake + net);
    due = due.empty() ? amount : tr("check.either", due, amount);
  }
  const std::string bet = display(logged.bet.value_or(Bet{}));
  if (of_net) return tr("check.net", display(stake), bet, display_signed(logged.net.value_or(Money{})), due);
  return tr("check.returned", display(stake), bet, display(logged.returned.value_or(Money{})), due);
}

std::string describe_verdict(Bet bet, Verdict stated) {
  if (stated == Verdict::push) return tr("check.not-pushed", display(bet));
  return stated == Verdict::win ? tr("check.not-won", display(bet)) : tr("check.not-lost", display(bet));
}

}  // namespace

Cashier::Compared Cashier::check(const LoggedRound& round, std::vector<Flaw>& flaws) {
  Compared compared;
  const std::size_t earlier_flaws = flaws.size();
  for (const LoggedBet& logged : round.bets) {
    if (!is_placed(logged)) continue;
    const Payouts payouts = possible(*logged.bet, round);
    if (!round.noted.winner()) continue;
    compared.amount = compared.amount || (logged.stake && logged.stated_net() && !payouts.empty());
    if (has_wrong_net(logged, payouts) || has_wrong_return(logged, payouts)) {
      std::string message = describe_amount(logged, payouts);
      append_part(message, other_terms(logged, round));
      flaws.push_back({Fault::payout, std::move(message)});
      continue;
    }
    // A tiny win can round to nothing, so the sign of an amount counts only where there is no stake.
    const auto stated = logged.fate || !logged.stake ? stated_verdict(logged) : std::nullopt;
    if (!stated) continue;
    compared.result = true;
    if (std::ranges::count(payouts, *stated, &Payout::verdict) == 0)
      flaws.push_back({Fault::payout, describe_verdict(*logged.bet, *stated)});
  }
  if ((round.together.net || round.together.returned) && check_together(round, flaws)) compared.amount = true;
  // A short payment and its commission are one mistake.
  compared.commission = round.commission && flaws.size() == earlier_flaws && check_commission(round, flaws);
  return compared;
}

bool Cashier::check_commission(const LoggedRound& round, std::vector<Flaw>& flaws) {
  if (!round.noted.winner() || round.pays_by.value_or(rules_).set != RuleSet::standard) return false;
  Money due;
  for (const LoggedBet& logged : round.bets) {
    if (logged.bet != Bet::banker || round.noted.winner() != Winner::banker) continue;
    if (!logged.stake) return false;
    due += *logged.stake - net_of(*logged.stake, possible(Bet::banker, round).front());
  }
  const Money stated = round.commission.value_or(Money{});
  if (std::abs((stated - due).cents) > (due ? 1 : 0))
    flaws.push_back({Fault::payout, tr("check.commission", display(stated), display(due))});
  return true;
}

bool Cashier::check_together(const LoggedRound& round, std::vector<Flaw>& flaws) {
  // With more ways to come out than this, the round says too little for any sum to be wrong.
  constexpr std::size_t most_sums = 4096;
  const LoggedBet own = sums_of(round.bets);
  // Where each bet has its own result, the reader has added those up.
  if (own.net || !own.stake) return false;
  std::set<std::int64_t> sums{0};
  std::int64_t rounded = 0;
  for (const LoggedBet& logged : round.bets) {
    if (!logged.bet || sums.size() > most_sums) return false;
    const Money stake = logged.stake.value_or(Money{});
    const Payouts payouts = possible(*logged.bet, round);
    std::set<std::int64_t> with_it;
    for (const Payout pays : payouts) {
      for (const std::int64_t sum : sums) with_it.insert(sum + net_of(stake, pays).cents);
    }
    if (std::ranges::any_of(payouts, [stake](Payout pays) { return is_rounded(stake, pays); })) ++rounded;
    sums = std::move(with_it);
  }
  const LoggedBet stated{.stake = own.stake, .net = round.together.net, .returned = round.together.returned};
  const Money net = stated.stated_net().value_or(Money{});
  const auto nearest = sums.lower_bound(net.cents - rounded);
  if (sums.empty() || (nearest != sums.end() && *nearest <= net.cents)) return !sums.empty();
  const Money due{nearest != sums.end() ? *nearest : *sums.rbegin()};
  flaws.push_back({Fault::payout, tr("check.together", display_signed(net), display_signed(due))});
  return true;
}

std::span<const Payout> Cashier::possible(Bet bet, const LoggedRound& round) {
  if (round.pays_by && *round.pays_by != rules_) *this = Cashier(*round.pays_by);
  return payouts_.possible(bet, round.noted, round.denies_pair);
}

// The likeliest cause of a wrong payout is that the file is from a table with other rules.
std::string Cashier::other_terms(const LoggedBet& logged, const LoggedRound& round) {
  if (other_tables_.empty()) {
    Rules other = rules_;
    other.tie_pays = rules_.tie_pays == Rules{}.tie_pays ? rules_.tie_pays + 1 : Rules{}.tie_pays;
    other_tables_.emplace_back(other, other);
    other = rules_;
    for (std::size_t set = 0; set < rule_set_names.size(); ++set) {
      other.set = static_cast<RuleSet>(set);
      other_tables_.emplace_back(other, other);
    }
  }
  std::string sets;
  for (auto& [rules, table] : other_tables_) {
    const Payouts payouts = table.possible(logged.bet.value_or(Bet{}), round.noted, round.denies_pair);
    if (has_wrong_net(logged, payouts) || has_wrong_return(logged, payouts)) continue;
    if (rules.tie_pays != rules_.tie_pays) return tr("check.other-tie", rules.tie_pays);
    append_item(sets, name(rules.set));
  }
  return sets.empty() ? "" : tr("check.other-rules", sets);
}

std::optional<Settlement> Cashier::settlement(const LoggedBet& logged, const LoggedRound& round) {
  if (!is_placed(logged) || !logged.stake) return std::nullopt;
  if (const auto net = logged.stated_net())
    return Settlement{*logged.bet, verdict_of(*net), *logged.stake, *net};
  const Payouts payouts = possible(*logged.bet, round);
  std::optional<Payout> only;
  for (const Payout pays : payouts) {
    if (payouts.size() > 1 && logged.fate && pays.verdict != verdict_of(*logged.fate)) continue;
    if (only) return std::nullopt;
    only = pays;
  }
  if (!only) return std::nullopt;
  return Settlement{*logged.bet, only->verdict, *logged.stake, net_of(*logged.stake, *only)};
}

std::optional<Verdict> Cashier::verdict(const LoggedBet& logged, const LoggedRound& round) {
  if (!is_placed(logged)) return std::nullopt;
  const Payouts payouts = possible(*logged.bet, round);
  const auto as_first = [payouts](Payout pays) { return pays.verdict == payouts.front().verdict; };
  if (!payouts.empty() && std::ranges::all_of(payouts, as_first)) return payouts.front().verdict;
  return stated_verdict(logged);
}

Money Cashier::overpaid(const LoggedBet& logged, const LoggedRound& round) {
  const auto net = logged.stated_net();
  if (!is_placed(logged) || !logged.stake || !net) return {};
  return least_excess(*net, *logged.stake, possible(*logged.bet, round));
}

}  // namespace baccarat::history
