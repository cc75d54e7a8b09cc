#include "tutor/bet_words.hpp"

#include <algorithm>
#include <vector>

#include "rules/casino_names.hpp"
#include "rules/definition.hpp"
#include "rules/pays.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"
#include "tutor/figures.hpp"

namespace baccarat {
namespace {

std::string rate_text(int basis_points) {
  const Money rate = to_one(basis_points);
  std::string text = display(rate);
  if (rate.cents % 100 != 0 && text.ends_with('0')) text.pop_back();
  return text;
}

}  // namespace

std::string cost_text(double edge) { return decimal(100 * edge, 2); }

std::string pays_text(Bet bet, const Rules& rules) {
  if (bet == Bet::banker) return tr(key_of("banker-pays.", name(rules.set)), commission_percent(rules));
  const std::vector<int> pays = pays_of(bet, rules);
  const auto [lowest, highest] = std::ranges::minmax(pays);
  if (lowest == highest) return tr("pays.one", rate_text(lowest));
  if (pays.size() == 2) return tr("pays.either", rate_text(pays[0]), rate_text(pays[1]));
  return tr("pays.up-to", rate_text(highest));
}

std::string wins_when_text(Bet bet) {
  if (is_tie_on_total(bet)) return tr("wins-when.tie-on", place_of(bet) - place_of(Bet::tie_0));
  if (!is_own(bet)) return tr(key_of("wins-when.", name(bet)));
  const Definition& own = definition_of(bet);
  return own.says.empty() && own.tiers.size() == 1 ? tr("wins-when.own", own.tiers[0].label) : own.says;
}

std::vector<std::string> pay_labels(Bet bet) {
  std::vector<std::string> labels;
  for (const Tier& tier : definition_of(bet).tiers) {
    if (tier.listed.verdict == Verdict::win) labels.push_back(label_of(bet, tier));
  }
  if (labels.size() == 1 || !is_side_bet(bet)) return {""};
  return labels;
}

std::string casino_name_text(Bet bet) {
  if (is_own(bet) || casino_names(bet).empty()) return {};
  const std::string key = key_of("casino-name.", is_tie_on_total(bet) ? "tie-on" : name(bet));
  return has_text(key) ? tr(key) : tr("about-bet.casino-name", casino_names(bet)[0]);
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
  if (const std::string theirs = casino_name_text(bet); !theirs.empty()) append_part(text, theirs);
  return text;
}

ReturnsTable returns_table(const Returns& returns, std::optional<Bet> bet) {
  ReturnsTable table{
      {{tr("returns.outcome"), tr("returns.pays"), tr("returns.chance"), tr("returns.return")}}};
  for (const Return& line : returns.lines) {
    const bool wins = line.pays.verdict == Verdict::win;
    std::string label = line.tier == nullptr ? "" : bet ? label_of(*bet, *line.tier) : line.tier->label;
    if (label.empty())
      label = tr(wins ? "returns.wins" : line.tier != nullptr ? "returns.pushes" : "returns.loses");
    // Commission may take a pay past two decimals.
    const std::string pays =
        line.pays.basis_points % 100 == 0 ? rate_text(line.pays.basis_points) : decimal(line.gain(), 4);
    table.rows.push_back({label,
                          wins                   ? tr("pays.one", pays)
                          : line.tier != nullptr ? tr("spot.push")
                                                 : decimal(line.gain(), 0),
                          percent(line.chance, 4), decimal(line.expected_gain(), 6)});
  }
  table.rows.push_back({tr("returns.total"), "", percent(1, 4), decimal(-returns.house_edge, 6)});
  table.summary =
      tr("returns.summary", percent(returns.house_edge, 4), decimal(returns.standard_deviation, 3));
  return table;
}

}  // namespace baccarat
