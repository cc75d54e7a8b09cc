#include "rules/rule_set.hpp"

#include <algorithm>

#include "rules/casino_names.hpp"
#include "rules/money.hpp"
#include "text/catalogue.hpp"
#include "text/language.hpp"
#include "text/strings.hpp"

namespace baccarat {

std::string display(RuleSet set) { return tr(key_of("rule-set.", name(set))); }

std::vector<RuleSet> rule_sets_beside(RuleSet chosen) {
  std::vector sets{RuleSet::standard, RuleSet::half_on_six, RuleSet::push_on_seven};
  if (chosen == RuleSet::even_money) sets.push_back(chosen);
  return sets;
}

Parsed<RuleSet> parse_rule_set(std::string_view text) {
  const auto key_for = [](std::string_view words) {
    const std::string key = name_key(words);
    return key.substr(0, key.rfind("baccarat"));
  };
  for (const RuleSet set : rule_sets_beside(RuleSet::even_money)) {
    std::vector<std::string_view> names = casino_names(set);
    names.push_back(name(set));
    if (std::ranges::count(names, key_for(text), key_for) > 0) return set;
  }
  return Error{tr("error.rule-set", cited(text), join(rule_set_names, ", "))};
}

Parsed<int> parse_decks(std::string_view text) {
  if (const auto decks = parse_int(text, 1, max_decks)) return *decks;
  return Error{tr("error.decks", cited(text), max_decks)};
}

Parsed<int> parse_decks_or_infinite(std::string_view text) {
  return equals_ignoring_case(text, "infinite") || text == "∞" ? infinite_decks : parse_decks(text);
}

std::string decks_text(int decks) { return decks == infinite_decks ? "infinite" : std::to_string(decks); }

Parsed<int> parse_tie_pays(std::string_view text) {
  if (const auto pays = parse_int(text, 1, highest_tie_pays)) return *pays;
  return Error{tr("error.tie-pays", cited(text))};
}

// A percentage to two decimals is written as money is, with basis points for cents.
Parsed<int> parse_commission(std::string_view text) {
  constexpr int highest_percent = 25;
  const auto percent = parse_money(text.ends_with('%') ? text.substr(0, text.size() - 1) : text);
  if (percent && *percent <= Money::whole(highest_percent)) return static_cast<int>(percent->cents);
  return Error{tr("error.commission", cited(text), highest_percent)};
}

std::string commission_text(const Rules& rules) { return to_text(Money{rules.commission_basis_points}); }

std::string commission_percent(const Rules& rules) {
  return as_percent(display(Money{rules.commission_basis_points}));
}

}  // namespace baccarat
