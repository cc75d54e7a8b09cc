#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "odds/odds.hpp"
#include "tutor/bet_words.hpp"

namespace baccarat {

// The Odds screen without the screen: the table's shoe or a copy to edit, and its odds as the cards left it.
class ShoeOdds {
public:
  struct Moment {
    std::size_t cards_seen = 0;
    ByBet<double> edges;
    bool is_whole = true;  // false where the bets that are slow to count were left out

    bool has(Bet bet) const;
  };

  bool is_live() const { return live_; }

  // A copy with changes, which watching the table would lose.
  bool is_edited() const { return edited_; }

  // Shows what has been seen of the table's shoe. Quick when nothing has changed.
  void watch(const View& view);
  void watch(const Rules& rules, const std::vector<Card>& seen);

  // Each of these leaves the table's shoe alone, and goes on with a copy.
  void edit() { live_ = false; }
  void edit(const Rules& rules, const std::vector<Card>& removed);
  void set_rules(const Rules& rules);  // fills the shoe, if those decks cannot spare what is out
  void take_out(Rank rank, int copies);
  void put_back(Rank rank);
  void deal_rounds(int rounds, std::uint64_t seed);

  bool can_take_out(Rank rank) const;
  bool can_put_back(Rank rank) const;
  bool can_deal() const;
  bool can_spare_removed(int decks) const;

  const Rules& rules() const { return rules_; }
  const std::vector<Card>& removed() const { return removed_; }
  const Composition& shoe() const { return shoe_; }

  // An error if these cards cannot have come from this shoe, or leave too few.
  const Parsed<Odds>& odds() const { return odds_; }

  // Quick when nothing has changed. There must be odds.
  const Returns& returns(Bet bet) const;

  // From the full shoe to now, every few cards. Empty where there are no odds.
  const std::vector<Moment>& trail() const { return trail_; }

private:
  void show(const Rules& rules, const std::vector<Card>& removed);
  void extend_trail();

  bool live_ = true;
  bool edited_ = false;
  Rules rules_;
  std::vector<Card> removed_;
  Composition shoe_;
  Parsed<Odds> odds_ = Error{};
  std::vector<Moment> trail_;
  mutable std::optional<Bet> returns_for_;
  mutable Returns returns_;
};

// How a bet's cost has moved, as the chart shows it.
std::string trail_text(const ShoeOdds& model, Bet bet);

}  // namespace baccarat
