#include "art/portraits.hpp"

#include <array>

namespace baccarat::art {
namespace {

enum class Hair : std::uint8_t { cropped, flowing, bun, bald, hat };
enum class Accessory : std::uint8_t { none, glasses, beard };

struct Likeness {
  std::uint32_t skin;
  std::uint32_t hair;
  std::uint32_t coat;
  Hair style;
  Accessory accessory = Accessory::none;
};

constexpr std::array<Likeness, 12> likenesses{
    {{0xF1C9A0, 0x1D1B22, 0xC42836, Hair::bun},
     {0xB57A4E, 0x26201C, 0x2E5FA8, Hair::cropped, Accessory::beard},
     {0xF6D3B8, 0xB5502A, 0x1F7A5A, Hair::flowing},
     {0x8A5636, 0x8A8A90, 0xD79A1E, Hair::bald, Accessory::glasses},
     {0xE8B98C, 0x4A3526, 0x4A5568, Hair::hat},
     {0xC98F62, 0x1D1B22, 0x7B3FA0, Hair::flowing, Accessory::glasses},
     {0xF3CDB0, 0xA9A9B2, 0x6B3550, Hair::bun, Accessory::glasses},
     {0xEBC096, 0x1D1B22, 0x22252D, Hair::cropped},
     {0x74462B, 0x1D1B22, 0xE06A2B, Hair::bun},
     {0xF0C4A4, 0x96949C, 0x35506B, Hair::bald, Accessory::beard},
     {0xDDA678, 0xA82A48, 0x167C8A, Hair::hat, Accessory::glasses},
     {0xF6D8BC, 0xD2A032, 0x2E5FA8, Hair::flowing}}};

}  // namespace

void draw_portrait(Canvas& canvas, int person, Point centre, float radius) {
  constexpr Colour ink = rgb(0x22252D);
  const Likeness& who = likenesses[static_cast<std::size_t>(person) % likenesses.size()];
  const Colour hair = rgb(who.hair);
  const auto at = [&](float x, float y) { return centre + Point{x, y} * radius; };
  const auto bar = [&](float y, float width, float height) {
    canvas.fill(Rect::around(at(0, y), width * radius, height * radius), hair, 0.2F * radius);
  };
  const Point head = at(0, -0.06F);
  canvas.disc(centre, radius, mix(rgb(who.coat), white, 0.74F));
  if (who.style == Hair::flowing) bar(0.2F, 1.26F, 0.9F);
  if (who.style == Hair::bun) canvas.disc(at(0, -0.7F), 0.25F * radius, hair);
  canvas.polygon(
      {{-0.7F, 0.71F}, {-0.3F, 0.44F}, {0.3F, 0.44F}, {0.7F, 0.71F}, {0.38F, 0.93F}, {0, 1}, {-0.38F, 0.93F}},
      rgb(who.coat), centre, radius);
  canvas.disc(head, 0.55F * radius, rgb(who.skin));
  if (who.style == Hair::hat) {
    bar(-0.58F, 0.94F, 0.44F);
    bar(-0.38F, 1.5F, 0.16F);
  } else if (who.style != Hair::bald) {
    canvas.arc(head, 0.5F * radius, pi, 2 * pi, hair, 0.28F * radius);
  }
  if (who.accessory == Accessory::beard)
    canvas.arc(head, 0.45F * radius, 0.3F, pi - 0.3F, hair, 0.26F * radius);
  for (const float side : {-0.22F, 0.22F}) {
    canvas.disc(at(side, -0.04F), 0.07F * radius, ink);
    if (who.accessory == Accessory::glasses)
      canvas.ring(at(side, -0.04F), 0.17F * radius, ink, 0.06F * radius);
  }
  canvas.arc(at(0, 0.06F), 0.2F * radius, 0.8F, pi - 0.8F, ink.faded(0.7F), 0.05F * radius);
}

}  // namespace baccarat::art
