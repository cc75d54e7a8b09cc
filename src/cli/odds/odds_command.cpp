#include <ostream>

#include "cli/commands.hpp"
#include "cli/io/columns.hpp"
#include "cli/io/input.hpp"
#include "cli/odds/returns_output.hpp"
#include "json/odds_json.hpp"
#include "odds/odds.hpp"
#include "rules/casino_names.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"
#include "tutor/bet_words.hpp"

namespace baccarat::cli {
namespace {

constexpr std::array winners{Winner::banker, Winner::player, Winner::tie};

Composition shoe_of(const Arguments& arguments, Console& console) {
  const std::string text = words_or_input(arguments.values("--remove"), console);
  if (!text.empty() && arguments.rules(Decks::or_infinite).decks == infinite_decks)
    throw Failure(tr("cli.odds.nothing-leaves"));
  return or_fail(
      without(full_shoe(arguments.rules(Decks::or_infinite).decks), or_fail(parse_cards(text), "--remove")),
      "--remove");
}

void print(std::ostream& out, const Composition& shoe, const Rules& rules, const Odds& odds) {
  const auto percent = [&odds](double ways) {
    return decimal(100 * ways / static_cast<double>(odds.sequences), 4) + "%";
  };
  Columns results{{tr("cli.odds.winner"), tr("cli.odds.sequences"), tr("cli.odds.chance")}};
  for (const Winner winner : winners) {
    const std::int64_t ways = odds.combinations(winner);
    results.push_back({display(winner), with_thousands(ways), percent(static_cast<double>(ways))});
  }
  Columns bets{{tr("odds.bet"), tr("odds.wins"), tr("cli.odds.pushes"), tr("cli.odds.deviation"),
                tr("cli.odds.cost")}};
  for (const Bet bet : bets_of(rules)) {
    const BetOdds& of_bet = odds.bets[bet];
    bets.push_back({with_casino_name(bet), percent(of_bet.wins),
                    of_bet.pushes > 0 ? percent(of_bet.pushes) : "",
                    decimal(returns_of(bet, shoe, rules).standard_deviation, 3),
                    plain_decimal(100 * of_bet.house_edge, 4)});
  }
  out << aligned(results) << '\n' << aligned(bets) << '\n' << tr("cli.odds.more") << '\n';
}

// The table's own words, for a page that lists the bets.
void write_words(JsonWriter& json, const Rules& rules, const Odds& odds) {
  json.begin_object();
  for (const Bet bet : bets_of(rules)) {
    json.key(name(bet)).begin_object().field("name", display(bet)).field("pays", pays_text(bet, rules));
    json.field("explanation", explain_bet(bet, rules, odds.bets[bet].house_edge));
    json.key("casino_names").begin_array();
    for (const std::string_view theirs : casino_names(bet)) json.value(theirs);
    json.end_array().end_object();
  }
  json.end_object();
}

Exit run_odds(const Arguments& arguments, Console& console) {
  const Rules rules = arguments.rules(Decks::or_infinite);
  const Composition shoe = shoe_of(arguments, console);
  const Odds odds = or_fail(odds_of(shoe, rules));
  std::vector<Bet> asked;
  for (const std::string& text : arguments.values("--bet"))
    asked.push_back(or_fail(parse_bet(text, rules), "--bet"));
  if (arguments.json()) {
    JsonWriter json;
    write_odds_fields(json.begin_object(), shoe, rules, odds);
    write_words(json.key("words"), rules, odds);
    console.out << json.end_object().take() << '\n';
    return Exit::fine;
  }
  if (!shoe.is_infinite())
    console.out << tr("cli.odds.shoe", shoe.size(), rules.decks * cards_per_deck) << ' ';
  console.out << rules_sentence(rules) << "\n\n";
  if (asked.empty()) print(console.out, shoe, rules, odds);
  for (const Bet& bet : asked) {
    const std::string title = with_casino_name(bet) + "\n" + wins_when_text(bet);
    console.out << returns_text(std::string(trim(title)), returns_table(returns_of(bet, shoe, rules), bet))
                << (&bet == &asked.back() ? "" : "\n");
  }
  return Exit::fine;
}

}  // namespace

Subcommand odds_command() {
  return {"odds", tr("cli.odds.summary"), tr("cli.odds.footer"),
          with_terms({{"--remove", "CARDS", tr("cli.odds.remove"), true},
                      {"--bet", "BET", tr("cli.odds.bet"), true},
                      json_option()},
                     rules_option(), decks_option(Decks::or_infinite)),
          run_odds};
}

}  // namespace baccarat::cli
