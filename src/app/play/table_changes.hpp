#pragma once

#include "app/game.hpp"

// What a person can press that ends a shoe or a visit. Each asks first, unless nothing would be given up.
namespace baccarat {

void offer_new_shoe(Game& game);
void offer_to_leave(Game& game);
void offer_settings(Game& game, const Settings& settings);

}  // namespace baccarat
