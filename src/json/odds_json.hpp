#pragma once

#include "json/json_writer.hpp"
#include "odds/odds.hpp"
#include "odds/returns.hpp"

// Each adds fields to the object that is open.
namespace baccarat {

// `rules`, `decks`, `tie_pays`, `commission_basis_points`, and `own_bets` and `pays` where there are any.
void write_rules_fields(JsonWriter& json, const Rules& rules);

// `standard_deviation`, and `tiers` with one for each way to win.
void write_returns_fields(JsonWriter& json, const Returns& returns);

// The rules', then `cards`, `sequences`, `combinations` and `bets`.
void write_odds_fields(JsonWriter& json, const Composition& shoe, const Rules& rules, const Odds& odds);

}  // namespace baccarat
