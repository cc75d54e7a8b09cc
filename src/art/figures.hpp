#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "art/svg.hpp"
#include "roads/roads.hpp"
#include "table/settings.hpp"

// Pictures for an article, each with the words that go under it.
namespace baccarat::art {

// The shape of a social card, 1200 by 630.
inline constexpr Point card_size{720, 378};

// About four shoes. A figure leaves out no mark, so it widens with the results.
inline constexpr std::size_t most_results_in_figure = 300;

struct Figure {
  Svg picture;
  Point size = card_size;
  std::string title;
  std::vector<std::string> explanation;         // paragraphs, which say all that the picture shows
  std::vector<std::vector<std::string>> table;  // or else these rows do, under a row of headings

  std::string svg(Sizing sizing = Sizing::own) const;
};

// The round that these cards deal, in shoe order. Each bet adds a row under it.
Parsed<Figure> hand_figure(std::span<const Card> cards, const Rules& rules, const Theme& theme,
                           std::span<const Settlement> bets = {});

// All five roads, or `only` one.
Parsed<Figure> roads_figure(std::span<const Result> results, std::optional<Road> only, const Theme& theme);

Figure chart_figure(const Theme& theme);

// The pays and house edges of the bets that a table offers, and its felt with their spots.
Figure bets_figure(const Settings& table, const Theme& theme);
Figure layout_figure(const Settings& table, const Theme& theme);

}  // namespace baccarat::art
