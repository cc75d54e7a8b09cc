#include "json/odds_json.hpp"

#include <cmath>
#include <utility>

#include "rules/own_bets.hpp"
#include "rules/pays.hpp"

namespace baccarat {
namespace {

void write_pays(JsonWriter& json, Bet bet, const Rules& rules) {
  json.begin_array();
  for (const int pay : pays_of(bet, rules)) json.value(pay / double{basis_points_in_whole});
  json.end_array();
}

}  // namespace

void write_rules_fields(JsonWriter& json, const Rules& rules) {
  json.field("rules", name(rules.set));
  rules.decks == infinite_decks ? json.field("decks", decks_text(rules.decks))
                                : json.field("decks", rules.decks);
  json.field("tie_pays", rules.tie_pays).field("commission_basis_points", rules.commission_basis_points);
  if (rules.own_bets != OwnBets::none) json.field("own_bets", to_text(rules.own_bets));
  if (rules.house_pays == HousePays{}) return;
  json.key("pays").begin_object();
  for (const Bet bet : bets_of(rules)) {
    if (!is_side_bet(bet) || pays_of(bet, rules) == pays_of(bet, {})) continue;
    write_pays(json.key(name(bet)), bet, rules);
  }
  json.end_object();
}

void write_returns_fields(JsonWriter& json, const Returns& returns) {
  json.field("standard_deviation", returns.standard_deviation).key("tiers").begin_array();
  for (const Return& line : returns.lines) {
    if (line.pays.verdict != Verdict::win) continue;
    json.begin_object().field("pays", line.gain()).field("chance", line.chance);
    json.field("return", line.expected_gain()).end_object();
  }
  json.end_array();
}

void write_odds_fields(JsonWriter& json, const Composition& shoe, const Rules& rules, const Odds& odds) {
  write_rules_fields(json, rules);
  json.field("cards", shoe.size()).field("sequences", odds.sequences).key("combinations").begin_object();
  for (const Winner winner : {Winner::banker, Winner::player, Winner::tie})
    json.field(name(winner), odds.combinations(winner));
  json.end_object().key("bets").begin_object();
  for (const Bet bet : bets_of(rules)) {
    const BetOdds& of_bet = odds.bets[bet];
    json.key(name(bet))
        .begin_object()
        .field("house_edge", of_bet.house_edge)
        .field("win_chance", of_bet.win_chance());
    for (const auto& [key, ways] :
         {std::pair{"wins", of_bet.wins}, {"pushes", of_bet.pushes}, {"losses", of_bet.losses}}) {
      ways == std::floor(ways) ? json.field(key, static_cast<std::int64_t>(ways)) : json.field(key, ways);
    }
    write_returns_fields(json, returns_of(bet, shoe, rules));
    write_pays(json.key("pays"), bet, rules);
    json.end_object();
  }
  json.end_object();
}

}  // namespace baccarat
