#include "art/chips.hpp"

#include <array>

#include "text/catalogue.hpp"

namespace baccarat::art {
namespace {

struct ChipKind {
  int value;
  Colour body;
  Colour marks;
  Colour text;
};

constexpr std::array<ChipKind, 7> kinds{{{5000, rgb(0x8A4B22), white, white},
                                         {1000, rgb(0xF08A24), rgb(0x3A2A08), rgb(0x241A04)},
                                         {500, rgb(0x6B3FB0), white, white},
                                         {100, rgb(0x22252D), white, white},
                                         {25, rgb(0x15854B), white, white},
                                         {5, rgb(0xC42836), white, white},
                                         {1, rgb(0xEFEADC), rgb(0x3B6BC0), rgb(0x22252D)}}};

constexpr ChipKind silver{0, rgb(0xAEB4BC), rgb(0xAEB4BC), rgb(0x22252D)};

// Of a chip seen from the side, as shares of its width.
constexpr float face_depth = 0.4F;
constexpr float chip_thickness = 0.15F;

const ChipKind& kind_for(Money amount) {
  for (const ChipKind& kind : kinds) {
    if (amount >= Money::whole(kind.value)) return kind;
  }
  return silver;
}

// The outline of a disc that lies on `foot`, or with no thickness its face.
void draw_cylinder(Canvas& canvas, Point foot, float radius, float thickness, Colour colour) {
  static const auto rim = [] {
    std::array<Point, 20> points;
    for (std::size_t i = 0; i < points.size(); ++i) {
      const Point way = direction(2 * pi * (static_cast<float>(i) + 0.5F) / points.size());
      points[i] = {way.x, way.y * face_depth};
    }
    return points;
  }();
  auto points = rim;
  for (Point& point : points) point.y -= point.y < 0 ? thickness / radius : 0;
  canvas.polygon(points, colour, foot, radius);
}

// Each chip of a stack is turned a little from the last, so that they can be counted.
void draw_edge(Canvas& canvas, const ChipKind& kind, Point foot, float radius, float thickness, int level) {
  const float seam = std::min(thickness * 0.25F, 1.0F);
  draw_cylinder(canvas, foot, radius, thickness, mix(kind.body, black, 0.6F));
  draw_cylinder(canvas, foot - Point{0, seam}, radius, thickness - seam, mix(kind.body, black, 0.1F));
  const auto on_rim = [&](float angle, float height) {
    const Point way = direction(angle) * radius;
    return foot + Point{way.x, way.y * face_depth - height};
  };
  for (const float first : {0.3F, 1.25F, 2.2F}) {
    const float from = first + 0.2F * static_cast<float>(level * 2 % 3);
    const float to = from + 0.26F;
    canvas.polygon({on_rim(from, seam), on_rim(to, seam), on_rim(to, thickness), on_rim(from, thickness)},
                   kind.marks);
  }
}

void draw_value(Canvas& canvas, const ChipKind& kind, Money amount, Point centre, float radius) {
  const bool in_thousands = amount && amount.cents % Money::whole(1000).cents == 0;
  const std::string text = in_thousands
                               ? tr("chip.thousands", amount.cents / Money::whole(1000).cents)
                               : display(amount, {.group = "", .point = NumberStyle::current().point});
  TextStyle style{std::round(radius * 0.66F), kind.text, true, Align::centre};
  Rect place = Rect::around(centre, radius * 1.22F, radius);
  // An amount too long for the chip's face lies across it, on a tag.
  if (canvas.width_of(text, style) > place.w && !canvas.fits(text, style, place.w)) {
    style.size = std::max(style.size - 2, least_readable_size);
    place = Rect::around(centre, canvas.width_of(text, style) + 4, style.size + 4);
    canvas.fill(place, kind.body, 4);
  }
  canvas.text(place, text, style);
}

void draw_tagged(Canvas& canvas, Money amount, Rect place, const std::string& text, Colour ground,
                 Colour ink) {
  const TextStyle style{place.w >= 28 ? 12.0F : 10.0F, ink, true, Align::centre};
  const Rect tag =
      place.cut_bottom(style.size + 2, -2).centred(canvas.width_of(text, style) + 8, style.size + 2);
  draw_stack(canvas, amount, place);
  canvas.fill(tag, ground, tag.h / 2);
  canvas.text(tag.centre(), text, style);
}

}  // namespace

void draw_chip(Canvas& canvas, Money value, Point centre, float radius) {
  canvas.shadow(Rect::around(centre + Point{0, radius * 0.18F}, 2 * radius, 2 * radius), radius, 5, 0.35F);
  const ChipKind& kind = kind_for(value);
  canvas.disc(centre + Point{0, radius * 0.11F}, radius, mix(kind.body, black, 0.5F));
  canvas.disc(centre, radius, kind.body);
  for (int mark = 0; mark < 6; ++mark) {
    const float angle = 0.26F + static_cast<float>(mark) * pi / 3;
    canvas.arc(centre, radius * 0.88F, angle - 0.17F, angle + 0.17F, kind.marks, radius * 0.2F);
  }
  canvas.ring(centre, radius * 0.67F, kind.marks.faded(0.75F), 1);
  draw_value(canvas, kind, value, centre, radius);
}

std::vector<Chips> chips_in(Money amount) {
  std::vector<Chips> chips;
  while (amount > Money{}) {
    const int value = kind_for(amount).value;
    const Money each = value > 0 ? Money::whole(value) : amount;
    chips.push_back({each, amount.cents / each.cents});
    amount.cents %= each.cents;
  }
  return chips;
}

std::vector<Chips> cut_into_piles(std::span<const Chips> chips) {
  std::vector<Chips> piles;
  for (const auto [each, count] : chips) {
    const std::int64_t cut = each == Money::whole(25) || each == Money::whole(500) ? 4 : 5;
    for (std::int64_t left = count; left > 0; left -= cut) piles.push_back({each, std::min(left, cut)});
  }
  return piles;
}

void draw_stack(Canvas& canvas, std::span<const Chips> chips, Rect place) {
  constexpr std::int64_t most_drawn = 20;
  std::int64_t all = 0;
  for (const Chips& run : chips) all += run.count;
  if (all == 0) return;
  const float radius = place.w / 2;
  const float thickness =
      std::clamp((place.h - place.w * face_depth) / static_cast<float>(std::min(all, most_drawn)), 0.5F,
                 std::max(place.w * chip_thickness, 0.5F));
  Point foot{place.centre().x, place.bottom() - radius * face_depth};
  draw_cylinder(canvas, foot + Point{0, 1}, radius + 1.5F, 0, black.faded(0.3F));
  // What is left out is the largest chips, of which one stays.
  std::int64_t spare = std::max<std::int64_t>(all - most_drawn, 0);
  int level = 0;
  for (const Chips& run : chips) {
    const std::int64_t hidden = std::min(spare, run.count - 1);
    spare -= hidden;
    for (std::int64_t chip = hidden; chip < run.count; ++chip, foot.y -= thickness)
      draw_edge(canvas, kind_for(run.each), foot, radius, thickness, level++);
  }
  const ChipKind& top = kind_for(chips.back().each);
  draw_cylinder(canvas, foot, radius, 0, mix(top.body, white, 0.12F));
  draw_cylinder(canvas, foot, radius * 0.68F, 0, top.marks.faded(0.8F));
  draw_cylinder(canvas, foot, radius * 0.56F, 0, top.body);
}

void draw_stack(Canvas& canvas, Money amount, Rect place) { draw_stack(canvas, chips_in(amount), place); }

void draw_stake(Canvas& canvas, Money amount, Rect place) {
  draw_tagged(canvas, amount, place, display(amount), rgb(0x0D1F19), white);
}

void draw_winnings(Canvas& canvas, Money amount, Rect place) {
  draw_tagged(canvas, amount, place, display_signed(amount), rgb(0xF0C868), rgb(0x241A04));
}

void draw_piles(Canvas& canvas, std::span<const Chips> piles, Rect place) {
  constexpr float pitch = 1.1F;
  const int count = static_cast<int>(piles.size());
  if (count == 0) return;
  const float width =
      std::min(place.w / (pitch * static_cast<float>(count)), place.h / (face_depth + 5 * chip_thickness));
  const Rect row = place.centred(width * pitch * static_cast<float>(count), place.h);
  for (int i = 0; i < count; ++i)
    draw_stack(canvas, piles.subspan(i, 1), row.column(i, count).centred(width, row.h));
}

void draw_marker(Canvas& canvas, Money owed, Point centre, float radius) {
  canvas.disc(centre + Point{0, 1.5F}, radius, black.faded(0.4F));
  canvas.disc(centre, radius, rgb(0xF4EFDD));
  canvas.ring(centre, radius - 1.5F,
              kind_for(owed).marks.packed == white.packed ? kind_for(owed).body : kind_for(owed).marks, 1.5F);
  const std::int64_t whole = owed.cents / 100;
  const std::string text = whole == 0     ? "<1"
                           : whole < 1000 ? std::to_string(whole)
                                          : tr("chip.thousands", whole / 1000);
  canvas.text(centre, text, {radius * (text.size() > 2 ? 0.78F : 0.95F), rgb(0x22252D), true, Align::centre});
}

void draw_banknote(Canvas& canvas, Money value, Rect rect) {
  constexpr Colour ink = rgb(0x24503A);
  canvas.shadow(rect.moved(0, 2), 3, 5, 0.35F);
  canvas.fill(rect, mix(rgb(0xE4EBD3), kind_for(value).body, 0.16F), 3);
  canvas.outline(rect.inset(3), ink.faded(0.7F), 2);
  for (const float x : {rect.x + 7, rect.right() - 7}) {
    for (const float y : {rect.y + 7, rect.bottom() - 7}) canvas.disc({x, y}, 1.6F, ink);
  }
  canvas.text(rect.inset(7, 0), display(value), {std::round(rect.h * 0.38F), ink, true, Align::centre});
}

}  // namespace baccarat::art
