#include "app/options.hpp"

#include "rules/drawing.hpp"
#include "rules/own_bets.hpp"
#include "rules/pays.hpp"
#include "table/command.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat {
namespace {

template <class T>
Parsed<T> parse_choice(std::string_view text, Words names) {
  if (const auto index = index_of(text, names)) return static_cast<T>(*index);
  return Error{tr("option.choice", cited(text), join(names, ", "))};
}

Parsed<ThemeChoice> parse_theme(std::string_view text) {
  if (equals_ignoring_case(text, "auto")) return ThemeChoice::system;
  if (equals_ignoring_case(text, "high-contrast")) return ThemeChoice::contrast;
  return parse_choice<ThemeChoice>(text, theme_names);
}

Parsed<std::uint64_t> parse_seed(std::string_view text) {
  if (const auto seed = parse_unsigned(text)) return *seed;
  return Error{tr("option.seed", cited(text))};
}

Parsed<std::vector<Card>> parse_shoe(std::string_view text) {
  auto cards = parse_cards(text);
  if (cards && cards->size() > max_scripted_cards) {
    return Error{tr("error.too-many-cards", cards->size(), max_scripted_cards)};
  }
  return cards;
}

Parsed<HousePays> parse_pays(std::string_view text, OwnBets own) {
  const auto rules = with_pays({.own_bets = own}, text);
  if (!rules) return rules.error();
  return rules->house_pays;
}

}  // namespace

Settings GameOptions::applied_to(Settings settings) const {
  settings.kind = table.value_or(settings.kind);
  settings.rules.set = rules.value_or(settings.rules.set);
  if (decks > 0) settings.rules.decks = *decks;
  if (own_bets != OwnBets::none) settings = with_own_bets(settings, own_bets);
  if (!side_bets.empty()) (void)set_side_bets(settings, side_bets);  // check() has passed it
  settings.rules.house_pays = pays.value_or(settings.rules.house_pays);
  for (const Bet priced : bets_of(settings.rules)) {
    if (pays && is_side_bet(priced) && pays_of(priced, {.house_pays = *pays}) != pays_of(priced, {}))
      settings.offered[priced] = true;
  }
  settings.cut = cut.value_or(settings.cut);
  return settings;
}

std::optional<Error> set_option(Options& options, std::string_view name, std::string_view value) {
  GameOptions& game = options.game;
  if (name == "source") game.source = value;
  if (name == "bets-source") return assign(game.own_bets, take_up_bets(value));
  value = trim(value);
  if (name == "embedded") options.embedded = value != "0";
  if (name == "lesson") game.lesson = value;
  if (name == "drill") game.drill = value;
  if (name == "src") game.src = value;
  if (name == "bet") game.bet = value;
  if (name == "side-bets") game.side_bets = lower_case(value);
  if (name == "test") game.test = value;
  if (name == "lang") options.has_language = !value.empty();
  if (value.empty()) return std::nullopt;
  if (name == "mode") return assign(game.mode, parse_choice<Mode>(value, mode_names));
  if (name == "cards") return assign(game.cards, parse_shoe(value));
  if (name == "seed") return assign(game.seed, parse_seed(value));
  if (name == "rules") return assign(game.rules, parse_rule_set(value));
  if (name == "decks") return assign(game.decks, parse_decks_or_infinite(value));
  if (name == "chips") return assign(game.chips, parse_money_up_to(max_table_amount, value));
  if (name == "table") return assign(game.table, parse_choice<TableKind>(value, table_kind_names));
  if (name == "theme") return assign(options.theme, parse_theme(value));
  if (name == "speed") return assign(options.speed, parse_choice<Speed>(value, speed_names));
  if (name == "pays") return assign(game.pays, parse_pays(value, game.own_bets));
  if (name == "cut") return assign(game.cut, parse_cut(value));
  if (name == "road") return assign(game.road, parse_road(value));
  if (name == "results") return assign(game.results, parse_results(value));
  return options.colours.set(name, value);
}

void NextOptions::take(std::string_view name, std::string_view value) {
  const auto error = set_option(options, name, value);
  if (name == "pays") pays = value;
  if (name == "bets-source") (void)set_option(options, "pays", pays);
  if (name == "pays") return;
  if (error && !fault) refuse(name == "bets-source" ? "bets" : name, error->message);
}

std::optional<OptionFault> NextOptions::check() const {
  if (fault) return fault;
  const GameOptions& game = options.game;
  const auto house_pays = parse_pays(pays, game.own_bets);
  if (!trim(pays).empty() && !house_pays) return OptionFault{"pays", house_pays.error().message};
  const auto bet = parse_bet(game.bet, {.own_bets = game.own_bets});
  if (game.mode == Mode::odds && !game.bet.empty() && !bet) return OptionFault{"bet", bet.error().message};
  Settings table{.rules = {.own_bets = game.own_bets}};
  if (const auto error = game.side_bets.empty() ? std::nullopt : set_side_bets(table, game.side_bets))
    return OptionFault{"side-bets", error->message};
  if (game.decks == infinite_decks && game.mode != Mode::odds && game.mode != Mode::replay)
    return OptionFault{"decks", parse_decks(decks_text(infinite_decks)).error().message};
  if (game.mode == Mode::play && !game.cards.empty() && !play_round(game.cards))
    return OptionFault{"cards", tr("option.too-few-cards", game.cards.size())};
  if (game.mode == Mode::roads && game.results.empty())
    return OptionFault{"results", tr("option.no-results")};
  return std::nullopt;
}

}  // namespace baccarat
