#pragma once

#include "app/game.hpp"

// What a person can press that ends a shoe or a visit. Each asks first, unless nothing would be given up.
namespace baccarat {

// From any tab, and from under the tournament.
void return_to_table(Game& game);

void offer_new_shoe(Game& game);
void offer_to_leave(Game& game);
void offer_settings(Game& game, const Settings& settings);

// A house's rules stay behind with the house, and the person's own come along.
void offer_table(Game& game, TableKind kind);

}  // namespace baccarat
