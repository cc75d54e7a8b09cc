#include "tutor/figures.hpp"

#include "odds/odds.hpp"
#include "text/catalogue.hpp"
#include "text/language.hpp"
#include "text/strings.hpp"

namespace baccarat {
namespace {

enum class Figure : std::uint8_t { edge, cost, chance, pays, commission, rule, total, result };

constexpr auto figure_names = std::to_array<std::string_view>(
    {"edge", "cost", "chance", "pays", "commission", "rule", "total", "result"});

// The most words that each takes after its name. A bet may have several, as "Dragon 7" has.
constexpr std::array<std::size_t, figure_names.size()> most_arguments{1, 1, 1, 1, 0, 1, 1, 0};

// Each word is a card, or a number of them: "5H", "12x8".
Parsed<Composition> shoe_without(Words words, int decks) {
  std::vector<Card> cards;
  for (const std::string_view word : words) {
    const auto parts = split(word, 'x');
    const auto copies = parts.size() == 1 ? 1 : parse_int(parts.front(), 1, max_decks * cards_per_deck);
    const auto card = parse_card(parts.back());
    if (parts.size() > 2 || !copies || !card) return Error{tr("count.error.without", cited(word))};
    cards.insert(cards.end(), static_cast<std::size_t>(*copies), *card);
  }
  return without(full_shoe(decks), cards);
}

Parsed<std::string> bet_figure(Figure figure, std::string_view argument, Words removed, const Scene& scene) {
  const auto bet = parse_bet(argument, scene.rules);
  if (!bet) return bet.error();
  if (figure == Figure::pays) {
    if (scene.dealt == 0) return Error{tr("lesson.needs-deal")};
    if (!scene.bets[*bet]) return Error{tr("lesson.needs-bet", name(*bet))};
    return explain_with_ground(settle(*bet, scene.bets[*bet], scene.round, scene.rules), scene.round);
  }
  const auto shoe = shoe_without(removed, scene.rules.decks);
  if (!shoe) return shoe.error();
  const auto odds = odds_of(*shoe, scene.rules, {&*bet, 1});
  if (!odds) return odds.error();
  const BetOdds& found = odds->bets[*bet];
  if (figure == Figure::chance) return percent(found.win_chance(), 1);
  return figure == Figure::edge ? percent(found.house_edge, 2) : decimal(found.house_edge * 100, 2);
}

Parsed<std::string> evaluate(std::string_view inside, const Scene& scene) {
  const auto words = split_words(inside);
  const auto index = parse_word(words.empty() ? "" : words[0], figure_names);
  if (!index) return index.error();
  const bool names_bet = *index <= static_cast<int>(Figure::pays);
  if (!names_bet && words.size() > most_arguments[*index] + 1)
    return Error{tr("lesson.extra-word", cited(words.back()))};
  const auto figure = static_cast<Figure>(*index);
  Words rest = Words(words).subspan(1);
  Words removed;
  for (std::size_t i = 1; figure <= Figure::chance && i + 1 < rest.size(); ++i) {
    if (!equals_ignoring_case(rest[i], "without")) continue;
    removed = rest.subspan(i + 1);
    rest = rest.first(i);
  }
  const std::string argument = join(rest, " ");
  if (figure == Figure::commission) {
    return scene.rules.set == RuleSet::standard ? commission_percent(scene.rules) : as_percent("0");
  }
  if (figure == Figure::rule) {
    const auto total = parse_int(argument, 0, lowest_natural - 1);
    if (!total) return Error{tr("lesson.number", cited(argument), 0, lowest_natural - 1)};
    return explain_rule(decision_at({*total, 0}));
  }
  if (figure != Figure::total && figure != Figure::result)
    return bet_figure(figure, argument, removed, scene);
  if (scene.dealt == 0) return Error{tr("lesson.needs-deal")};
  if (figure == Figure::result) return explain_winner(scene.round);
  const auto side = parse_side(argument);
  if (!side) return side.error();
  return std::to_string(hands_after(scene.round, scene.dealt)[*side].shown().total());
}

}  // namespace

std::string percent(double share, int places) { return as_percent(decimal(share * 100, places)); }

Parsed<std::string> fill_figures(std::string_view text, const Scene& scene) {
  std::string filled;
  for (std::size_t open = text.find('{'); open != std::string_view::npos; open = text.find('{')) {
    const std::size_t close = text.find('}', open);
    if (close == std::string_view::npos) return Error{tr("lesson.open-brace", cited(text.substr(open)))};
    const auto figure = evaluate(text.substr(open + 1, close - open - 1), scene);
    if (!figure) return figure.error();
    filled.append(text.substr(0, open)).append(*figure);
    text.remove_prefix(close + 1);
  }
  return filled.append(text);
}

Parsed<int> parse_word(std::string_view text, Words words) {
  if (const auto index = index_of(text, words)) return *index;
  return Error{
      tr(text.empty() ? "lesson.missing-word" : "lesson.unknown-word", cited(text), join(words, ", "))};
}

Parsed<Side> parse_side(std::string_view text) {
  const auto index = parse_word(text, Words(winner_names).first(both_sides.size()));
  if (!index) return index.error();
  return static_cast<Side>(*index);
}

}  // namespace baccarat
