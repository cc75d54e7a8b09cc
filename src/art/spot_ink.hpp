#pragma once

#include "art/theme.hpp"
#include "rules/definition.hpp"

namespace baccarat::art {

// A bet is printed in the colour of the result that it needs, or else of the hand that it is about.
inline Colour spot_ink(const Theme& theme, Bet bet) {
  const Definition& definition = definition_of(bet);
  if (definition.needs) return theme.felt_ink[*definition.needs];
  return definition.side() ? theme.felt_ink[*definition.side()] : theme.felt_text;
}

}  // namespace baccarat::art
