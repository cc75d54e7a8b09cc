#pragma once

#include <optional>

#include "art/canvas.hpp"
#include "rules/card.hpp"

// The faces and backs of cards.
namespace baccarat::art {

inline constexpr float card_aspect = 1.4F;

struct CardPose {
  Point centre;
  float width = 0;
  float angle = 0;

  // The rect that it covers, when upright or on its side.
  Rect bounds() const;
};

inline Rect upright_card(Point centre, float width) {
  return Rect::around(centre, width, width * card_aspect);
}
inline float card_radius(float width) { return width * 0.075F; }

// Upright, with no shadow. A card of unknown suit has plain spots.
void draw_face(Canvas& canvas, Card card, Point centre, float width, float index_opacity = 1);
void draw_back(Canvas& canvas, Point centre, float width);

// `turned` runs from 0, face down, to 1, face up.
void draw_card(Canvas& canvas, std::optional<Card> face, CardPose pose, float turned = 1);

}  // namespace baccarat::art
