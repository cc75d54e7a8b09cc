#include "rules/pays.hpp"

#include <algorithm>

#include "rules/definition.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat {
namespace {

std::string pays_word(Bet bet, const Rules& rules) {
  std::string pays;
  for (const int pay : pays_of(bet, rules)) append_part(pays, to_text(to_one(pay)), ",");
  return std::string(name(bet)) + "=" + pays;
}

std::optional<Error> set_word(Rules& rules, std::string_view word) {
  const auto parts = split(word, '=');
  if (parts.size() != 2) return Error{tr("error.pays-form", cited(word))};
  const auto bet = parse_bet(parts[0], rules);
  if (!bet) return bet.error();
  if (!is_side_bet(*bet)) return Error{tr("error.pays-main", name(*bet))};
  std::vector<int> pays;
  for (const std::string_view text : split(parts[1], ',')) {
    const auto pay = pay_from(parse_money(text), text);
    if (!pay) return pay.error();
    pays.push_back(*pay);
  }
  const std::size_t needed = pays_of(*bet, {}).size();
  if (pays.size() != needed) return Error{tr("error.pays-count", needed, name(*bet), pays_word(*bet, {}))};
  set_pays(rules, *bet, pays);
  return std::nullopt;
}

// People put blanks round the signs, as in "banker-six = 12, 23", and in a name, as in "Lucky 6=12,23".
std::vector<std::string> words_of(std::string_view text) {
  std::string spaced(text);
  std::ranges::replace(spaced, ';', ' ');
  std::vector<std::string> words;
  const auto is_sign = [](char c) { return c == '=' || c == ','; };
  for (const std::string_view part : split_words(spaced)) {
    const bool in_name = !words.empty() && words.back().find('=') == std::string::npos &&
                         !equals_ignoring_case(words.back(), "usual");
    if (words.empty() || !(in_name || is_sign(words.back().back()) || is_sign(part.front())))
      words.emplace_back();
    append_part(words.back(), part, in_name && !is_sign(part.front()) ? " " : "");
  }
  return words;
}

}  // namespace

std::vector<int> pays_of(Bet bet, const Rules& rules) {
  std::vector<int> pays;
  for (const Tier& tier : definition_of(bet, rules.set).tiers) {
    if (tier.listed.verdict == Verdict::win) pays.push_back(payout(bet, tier, rules).basis_points);
  }
  return pays;
}

void set_pays(Rules& rules, Bet bet, std::span<const int> pays) {
  std::size_t taken = 0;
  for (const Tier& tier : definition_of(bet).tiers) {
    if (tier.listed.verdict != Verdict::win) continue;
    const int pay = pays[taken++];
    rules.house_pays[tier.pay_place] = pay == tier.listed.basis_points ? 0 : pay;
  }
}

Parsed<int> pay_from(Parsed<Money> to_one, std::string_view written) {
  if (to_one && *to_one && to_one->cents <= highest_pay / 100) return static_cast<int>(to_one->cents * 100);
  return Error{tr("error.pay", cited(written), display(Money{1}), display(baccarat::to_one(highest_pay)))};
}

Parsed<Rules> with_pays(Rules rules, std::string_view text) {
  const auto words = words_of(text);
  if (words.empty()) return Error{tr("error.pays-form", cited(text))};
  for (const std::string& word : words) {
    if (equals_ignoring_case(word, "usual")) {
      rules.house_pays = {};
    } else if (auto error = set_word(rules, word)) {
      return *error;
    }
  }
  return rules;
}

std::vector<std::string> own_pays(const Rules& rules) {
  std::vector<std::string> words;
  if (rules.house_pays == HousePays{}) return words;
  for (const Bet bet : bets_of(rules)) {
    if (is_side_bet(bet) && pays_of(bet, rules) != pays_of(bet, {})) words.push_back(pays_word(bet, rules));
  }
  return words;
}

std::int64_t scaled_to_pay(std::int64_t most, Bet bet, const Rules& rules) {
  constexpr int longest_unscaled = 40;
  const int longest = std::ranges::max(pays_of(bet, rules)) / basis_points_in_whole;
  return longest <= longest_unscaled ? most : most / longest * longest_unscaled;
}

}  // namespace baccarat
