#include "table/settings.hpp"

#include <optional>
#include <utility>

#include "rules/casino_names.hpp"
#include "rules/own_bets.hpp"
#include "rules/pays.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat {

Parsed<int> parse_cut(std::string_view text) {
  if (const auto cut = parse_int(text, cards_behind_cut, deepest_cut)) return *cut;
  return Error{tr("error.cut", cited(text), cards_behind_cut, deepest_cut)};
}

std::optional<Error> offer_bets(Settings& settings, std::string_view names) {
  for (const std::string_view part : split(names, ',')) {
    const std::string_view word = trim(part);
    if (word.empty() && part != names) continue;  // after a last comma
    const auto bet = parse_bet(word, settings.rules);
    const auto set =
        std::ranges::find(bet_sets, name_key(word), [](BetSet one) { return name_key(one.title); });
    if (bet) {
      settings.offered[*bet] = true;
    } else if (set != bet_sets.end()) {
      if (offer_bets(settings, set->bets)) return bet.error();
    } else if (const auto words = split_words(word);
               words.size() < 2 || offer_bets(settings, join(words, ","))) {
      return bet.error();  // a name may have blanks, and so may a list of names that have none
    }
  }
  return std::nullopt;
}

std::optional<Error> set_side_bets(Settings& settings, std::string_view text) {
  settings.offered = {};
  for (const Bet bet : bets_of(settings.rules)) settings.offered[bet] = text == "all" || !is_side_bet(bet);
  return text == "all" || text == "none" ? std::nullopt : offer_bets(settings, text);
}

Settings with_own_bets(Settings settings, OwnBets own) {
  if (own == settings.rules.own_bets) return settings;
  const ByBet<bool> were_offered = std::exchange(settings.offered, {});
  settings.rules = with_own_bets(settings.rules, own);
  for (const Bet bet : bets_of(settings.rules)) settings.offered[bet] = is_own(bet) || were_offered[bet];
  return settings;
}

namespace {

std::optional<Error> set_limits(Settings& settings, std::string_view text) {
  const auto parts = split(text, '-');
  const auto minimum = parse_money(parts.front());
  const auto maximum = parse_money(parts.back());
  if (parts.size() != 2 || !minimum || !maximum || !*minimum || *minimum > *maximum ||
      *maximum > max_table_amount) {
    return Error{tr("error.limits", cited(text), display(max_table_amount))};
  }
  settings.minimum = *minimum;
  settings.maximum = *maximum;
  return std::nullopt;
}

constexpr std::string_view own_bets_key = "own-bets=";

std::optional<Error> set_option(Settings& settings, std::string_view option) {
  const std::size_t equals = option.find('=');
  const std::string_view key = option.substr(0, equals);
  const std::string_view value = equals == std::string_view::npos ? "" : option.substr(equals + 1);
  if (key == "rules") return assign(settings.rules.set, parse_rule_set(value));
  if (key == "decks") return assign(settings.rules.decks, parse_decks(value));
  if (key == "tie") return assign(settings.rules.tie_pays, parse_tie_pays(value));
  if (key == "commission") return assign(settings.rules.commission_basis_points, parse_commission(value));
  if (key == "pays") return assign(settings.rules, with_pays(settings.rules, value));
  if (key == "cut") return assign(settings.cut, parse_cut(value));
  if (key == "limits") return set_limits(settings, value);
  if (key == "side-bets") return set_side_bets(settings, value);
  if (option == "squeeze=on" || option == "squeeze=off") {
    settings.squeeze = value == "on";
  } else if (option == "mini" || option == "big") {
    settings.kind = option == "big" ? TableKind::big : TableKind::mini;
  } else {
    return Error{tr("error.table-option", cited(option))};
  }
  return std::nullopt;
}

}  // namespace

std::string to_text(const Settings& settings) {
  std::string side_bets;
  for (const Bet bet : bets_of(settings.rules)) {
    if (is_side_bet(bet) && settings.offered[bet]) append_part(side_bets, name(bet), ",");
  }
  std::string text(name(settings.kind));
  text.append(" rules=").append(name(settings.rules.set));
  text.append(" decks=").append(std::to_string(settings.rules.decks));
  text.append(" tie=").append(std::to_string(settings.rules.tie_pays));
  text.append(" commission=").append(commission_text(settings.rules));
  text.append(" limits=").append(to_text(settings.minimum)).append("-").append(to_text(settings.maximum));
  text.append(" side-bets=").append(side_bets.empty() ? "none" : side_bets);
  text.append(settings.squeeze ? " squeeze=on" : " squeeze=off").append(pays_options(settings.rules));
  return settings.cut == cards_behind_cut ? text : text + " cut=" + std::to_string(settings.cut);
}

std::string change_text(const Settings& from, const Settings& to) {
  std::string text = from.rules.house_pays == HousePays{} ? "" : "pays=usual";
  if (from.rules.own_bets != OwnBets::none && to.rules.own_bets == OwnBets::none)
    append_part(text, "own-bets=none");
  append_part(text, to_text(to));
  if (from.cut != to.cut && to.cut == cards_behind_cut) text += " cut=" + std::to_string(to.cut);
  return text;
}

std::string pays_options(const Rules& rules) {
  std::string options;
  if (rules.own_bets != OwnBets::none)
    options.append(" ").append(own_bets_key).append(to_word(rules.own_bets));
  for (const std::string& word : own_pays(rules)) options += " pays=" + word;
  return options;
}

Parsed<Settings> with_options(Settings settings, std::string_view options) {
  // Own bets come first, since the other options may name them.
  std::vector<std::string_view> others;
  for (const std::string_view option : split_words(options)) {
    if (!equals_ignoring_case(option.substr(0, own_bets_key.size()), own_bets_key)) {
      others.push_back(option);
      continue;
    }
    const auto own = own_bets_in_word(option.substr(own_bets_key.size()));
    if (!own) return own.error();
    settings = with_own_bets(settings, *own);
  }
  for (const std::string_view option : others) {
    if (auto error = set_option(settings, lower_case(option))) return *error;
  }
  return settings;
}

}  // namespace baccarat
