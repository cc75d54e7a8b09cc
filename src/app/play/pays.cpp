#include "app/play/pays.hpp"

#include <algorithm>
#include <vector>

#include "app/odds/shoe_odds.hpp"
#include "rules/pays.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat {
namespace {

std::string rate_text(int basis_points) {
  const Money rate = to_one(basis_points);
  std::string text = display(rate);
  if (rate.cents % 100 != 0 && text.ends_with('0')) text.pop_back();
  return text;
}

}  // namespace

std::string pays_text(Bet bet, const Rules& rules) {
  if (bet == Bet::banker) return tr(key_of("banker-pays.", name(rules.set)), commission_percent(rules));
  const std::vector<int> pays = pays_of(bet, rules);
  const auto [lowest, highest] = std::ranges::minmax(pays);
  if (lowest == highest) return tr("pays.one", rate_text(lowest));
  if (pays.size() == 2) return tr("pays.either", rate_text(pays[0]), rate_text(pays[1]));
  return tr("pays.up-to", rate_text(highest));
}

std::string wins_when_text(Bet bet) {
  if (bet >= Bet::tie_0) return tr("wins-when.tie-on", static_cast<int>(bet) - static_cast<int>(Bet::tie_0));
  return tr(key_of("wins-when.", name(bet)));
}

std::vector<std::string> pay_labels(Bet bet) {
  std::vector<std::string> labels;
  for (const Tier& tier : row_of(bet).tiers) {
    if (tier.verdict == Verdict::win)
      labels.push_back(tier.label.empty() ? "" : tr(tier.label, tier.label_number));
  }
  if (labels.size() == 1 || !is_side_bet(bet)) return {""};
  return labels;
}

std::string explain_bet(Bet bet, const Rules& rules, double edge, std::string_view around_pays) {
  std::string text = wins_when_text(bet);
  const auto labels = pay_labels(bet);
  const auto pays = pays_of(bet, rules);
  if (labels.size() == 1) append_part(text, tr("about-bet.pays", pays_text(bet, rules)), around_pays);
  for (std::size_t i = 0; labels.size() > 1 && i < labels.size(); ++i)
    append_part(text, tr("about-bet.tier", labels[i], rate_text(pays[i])), around_pays);
  append_part(text,
              edge < 0 ? tr("about-bet.favours", cost_text(-edge)) : tr("about-bet.costs", cost_text(edge)),
              around_pays);
  const std::string alias = key_of("casino-name.", bet >= Bet::tie_0 ? "tie-on" : name(bet));
  if (has_text(alias)) append_part(text, tr(alias));
  return text;
}

}  // namespace baccarat
