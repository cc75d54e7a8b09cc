#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "odds/composition.hpp"
#include "rules/bets.hpp"
#include "table/view.hpp"

// The exact chances and house edge of every bet.
namespace baccarat {

struct BetOdds {
  // Ordered six-card sequences, held exactly. They are a mean, and so need not be whole, for a bet that
  // depends on the unknown suit or rank of a removed card.
  double wins = 0;
  double pushes = 0;
  double losses = 0;
  double house_edge = 0;  // per unit staked, pushes included

  double win_chance() const { return wins / (wins + pushes + losses); }
};

// The next round from a shoe.
struct Odds {
  std::int64_t sequences = 0;
  std::array<std::int64_t, winner_names.size()> by_winner{};
  ByBet<BetOdds> bets;

  std::int64_t combinations(Winner winner) const { return by_winner[static_cast<std::size_t>(winner)]; }
  ByBet<double> house_edges() const;
};

// An error for fewer than six cards. The shoe, and not `rules.decks`, says what can be dealt.
Parsed<Odds> odds_of(const Composition& shoe, const Rules& rules);

// For those bets and Player alone, which is quicker.
Parsed<Odds> odds_of(const Composition& shoe, const Rules& rules, std::span<const Bet> bets);

// For a full shoe.
ByBet<double> house_edges(const Rules& rules);

// False for a bet that no full shoe can win, such as Suited pair from one deck.
bool can_win(Bet bet, const Rules& rules);

// The terms that the odds depend on: "Decks: 8. Standard rules, with 5% commission. Tie pays 8 to 1."
std::string rules_sentence(const Rules& rules);

// All that has not been face up in this shoe, so burned and face-down cards too. An error if a scripted shoe
// has shown more copies of a card than the table's decks hold.
Parsed<Composition> unseen_cards(const View& view);

// Takes the face-up cards of `hands` out of `shoe`, for a round that has no table.
Parsed<Composition> without(Composition shoe, const BySide<HandView>& hands);

struct Chances {
  double player = 0;
  double banker = 0;
  double tie = 0;
};

// How the round on the felt will end. `unseen` must no longer hold the face-up cards. Nothing if it has too
// few to fill six places, or no round fits the hands.
std::optional<Chances> win_chances(const Composition& unseen, const BySide<HandView>& hands);

}  // namespace baccarat
