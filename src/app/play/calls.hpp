#pragma once

#include <span>
#include <string>

#include "table/event.hpp"
#include "table/view.hpp"

// What the dealer says. All of it comes from the view, so it cannot give a card away.
namespace baccarat {

// The call for the cards as they lie: "Player has one. Your cards, Banker." or "Banker wins, seven over
// five."
std::string call_for(const BySide<HandView>& hands, bool finished);

// The same during a round, and an invitation between rounds.
std::string call_for(const View& view);

// The point of manners or procedure that matters now, or nothing. `collected` has just left the home seat's
// commission box.
std::string tip_for(const View& view, Money collected = {});

// The last round is still the news: the home seat has not bet on the next.
bool shows_results(const View& view);

// Who has a hand and why: "Seat 2: largest bet".
std::string holder_caption(const View& view, Side side);

// What a screen reader says for an event, beyond the call. Often nothing.
std::string spoken(const Event& event, const View& view);

// "Player: 9 of hearts, a card face down."
std::string spoken(Side side, const HandView& hand, bool with_total = true);

}  // namespace baccarat
