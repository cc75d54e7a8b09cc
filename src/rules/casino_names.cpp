#include "rules/casino_names.hpp"

#include <algorithm>
#include <utility>

#include "rules/own_bets.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat {
namespace {

// Lines of our name and theirs.
constexpr std::string_view names_in_casinos =
    "suited-pair,Perfect Pair\n"
    "player-margin,Dragon Bonus\n"
    "banker-margin,Dragon Bonus\n"
    "three-card-seven,Dragon 7\n"
    "three-card-eight,Panda 8\n"
    "banker-six,Lucky 6\n"
    "small-six,Small Tiger\n"
    "big-six,Big Tiger\n"
    "player-seven,Lucky 7\n"
    "seven-over-six,Super Lucky 7\n"
    "tiered-pair,Tiger Pair\n"
    "tie-on,Egalité Extra\n"
    "three-card-nine,Heavenly 9\n"
    "matched-sevens,Blazing 7s\n"
    "any-of-four,Cover All\n"
    "three-card-six,Ox 6\n"
    "six-or-seven-fails,Kill\n"
    "player-suited,Majestic Match\n"
    "banker-suited,Majestic Match\n"
    "half-on-six,No Commission,Super 6,Nepal,Punto 2000\n"
    "push-on-seven,EZ Baccarat,Dai Bacc";

std::vector<std::string_view> names_beside(std::string_view ours) {
  for (const std::string_view line : split(names_in_casinos, '\n')) {
    if (line.substr(0, line.find(',')) == ours) return split(line.substr(ours.size() + 1), ',');
  }
  return {};
}

std::string beside_ours(const std::string& title, const std::vector<std::string_view>& theirs) {
  return theirs.empty() ? title : tr("about-bet.with-casino-name", title, theirs[0]);
}

void replace_all(std::string& text, std::string_view from, std::string_view to) {
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
    text.replace(at, from.size(), to);
}

struct NamedBet {
  std::string key;
  Bet bet;
};

// A bet that takes a side, or a total, goes by its name with that before or after, and by the name alone.
std::vector<NamedBet> list_named_bets() {
  std::vector<NamedBet> named;
  for (const Bet bet : all_bets) {
    const auto add = [&](const std::string& text) { named.push_back({name_key(text), bet}); };
    const std::string ours(name(bet));
    const std::string head = ours.substr(0, ours.find('-'));
    const std::string tail = ours.substr(std::min(head.size() + 1, ours.size()));
    const std::string which = is_tie_on_total(bet) ? tail : head == "player" || head == "banker" ? head : "";
    add(ours);
    if (is_tie_on_total(bet)) add("tie-on-" + tail);
    if (head == "drawn") add("three-card-" + tail);
    const auto add_forms = [&](const std::string& theirs) {
      add(theirs);
      if (!which.empty()) add(theirs + which);
      if (!which.empty()) add(which + theirs);
    };
    for (const std::string_view theirs : casino_names(bet)) add_forms(std::string(theirs));
    if (tail.starts_with("natural")) add_forms(tail);
  }
  return named;
}

}  // namespace

std::string name_key(std::string_view name) {
  static constexpr auto digits = std::to_array<std::string_view>(
      {"zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"});
  std::string key = lower_case(name);
  std::erase_if(key, [](char c) { return c == ' ' || c == '-' || c == '_'; });
  for (char digit = '0'; const std::string_view word : digits) {
    replace_all(key, word, {&digit, 1});
    ++digit;
  }
  replace_all(key, "é", "e");
  replace_all(key, "É", "e");
  return key;
}

std::vector<std::string_view> casino_names(Bet bet) {
  return is_own(bet) ? std::vector<std::string_view>{}
                     : names_beside(is_tie_on_total(bet) ? "tie-on" : name(bet));
}

std::vector<std::string_view> casino_names(RuleSet set) { return names_beside(name(set)); }

std::string with_casino_name(Bet bet) { return beside_ours(display(bet), casino_names(bet)); }
std::string with_casino_name(RuleSet set) { return beside_ours(display(set), casino_names(set)); }

std::vector<Bet> bets_named(std::string_view text, OwnBets own) {
  static const std::vector<NamedBet> named = list_named_bets();
  // No own bet may take a main bet's name, even as its title.
  if (const auto winner = index_of(text, winner_names)) return {all_bets[*winner]};
  const std::string key = name_key(text);
  std::vector<Bet> bets;
  for (const Bet bet : bets_in(own)) {
    if (name_key(name(bet)) == key) return {bet};
  }
  // A record has our names exactly, and no title may change what they mean.
  if (const auto index = index_of(text, bet_names)) return {all_bets[*index]};
  for (const Bet bet : bets_in(own)) {
    if (name_key(display(bet)) == key) bets.push_back(bet);
  }
  if (!bets.empty()) return bets;
  for (const NamedBet& ours : named) {
    if (ours.key != key) continue;
    const auto replaced = std::ranges::find(bets_in(own), name(ours.bet), [](Bet bet) { return name(bet); });
    const Bet bet = replaced != bets_in(own).end() ? *replaced : ours.bet;
    if (bets.empty() || bets.back() != bet) bets.push_back(bet);
  }
  return bets;
}

}  // namespace baccarat
