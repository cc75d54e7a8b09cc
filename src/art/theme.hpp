#pragma once

#include <cstdint>
#include <optional>

#include "rules/round.hpp"
#include "text/colours.hpp"

// Colours, and the themes that are made of them.
namespace baccarat::art {

struct Colour {
  std::uint32_t packed = 0;  // 0xAABBGGRR

  constexpr explicit operator bool() const { return packed >> 24U != 0; }
  Colour faded(float opacity) const;
};

constexpr Colour rgb(std::uint32_t hex) {
  return {0xFF000000 | (hex & 0xFFU) << 16U | (hex & 0xFF00U) | hex >> 16U};
}

inline constexpr Colour white = rgb(0xFFFFFF);
inline constexpr Colour black = rgb(0x000000);

Colour mix(Colour a, Colour b, float t);

// WCAG's ratio, from 1 to 21.
float contrast(Colour a, Colour b);

struct Tints {
  Colour player;
  Colour banker;
  Colour tie;

  Colour operator[](Winner winner) const;
  Colour operator[](Side side) const { return (*this)[win_for(side)]; }
};

struct Theme {
  Colour background;
  Colour panel;
  Colour raised;  // buttons and cells on a panel
  Colour line;
  Colour text;
  Colour muted;
  Colour accent;       // a fill
  Colour on_accent;    // text on that fill
  Colour accent_text;  // the accent as text or a line on a panel
  Colour good;         // text on a panel
  Colour bad;
  Tints ink;  // text and bars on a panel

  Colour felt;
  Colour felt_edge;
  Colour rail;
  Colour felt_text;
  Colour felt_muted;
  Colour felt_line;
  Tints felt_ink;  // text on the felt

  Colour paper;  // of cards and roads
  Tints solid;   // marks on paper, and fills under white text
};

Theme dark_theme();
Theme light_theme();
Theme contrast_theme();

// A host's colours bring text colours that can be read on them.
Theme with_host_colours(Theme theme, const HostColours& colours);

}  // namespace baccarat::art
