#include "platform/rasteriser.hpp"

#include <doctest/doctest.h>
#include <imgui.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

using namespace baccarat;

namespace {

constexpr int side = 16;

struct Canvas {
  std::array<std::uint32_t, 256> pixels{};
  std::array<std::uint32_t, 4> texels{IM_COL32_WHITE, 0x00FFFFFF, IM_COL32_WHITE, 0x00FFFFFF};
  PixelBounds clip{0, 0, side, side};

  Canvas() { pixels.fill(IM_COL32_BLACK); }

  void fill(const ImDrawVert& a, const ImDrawVert& b, const ImDrawVert& c) {
    fill_triangle({pixels.data(), side, side}, clip, {texels.data(), 2, 2}, a, b, c);
  }

  int red_at(int x, int y) const { return static_cast<int>(pixels[y * side + x] & 0xFFU); }
};

}  // namespace

TEST_CASE_FIXTURE(Canvas, "A fan of translucent triangles covers each pixel exactly once") {
  const auto corner = [](int step) {
    const float angle = static_cast<float>(step % 37) * 6.2831853F / 37;
    return ImDrawVert{
        {7.5F + 40 * std::cos(angle), 8.5F + 40 * std::sin(angle)}, {}, IM_COL32(200, 0, 0, 128)};
  };
  for (int step = 0; step < 37; ++step)
    fill({{7.5F, 8.5F}, {}, corner(0).col}, corner(step), corner(step + 1));
  CHECK(std::ranges::count(pixels, IM_COL32(101, 0, 0, 255)) == side * side);
}

TEST_CASE_FIXTURE(Canvas, "Colours shade evenly between corners, within the clip rectangle") {
  clip.bottom = 1;
  fill({{0, 0}, {}, IM_COL32_BLACK}, {{16, 0}, {}, IM_COL32(160, 0, 0, 255)}, {{0, 999}, {}, IM_COL32_BLACK});
  for (int x = 0; x < side; ++x) CHECK(std::abs(red_at(x, 0) - (10 * x + 5)) <= 1);
  CHECK(red_at(8, 1) == 0);
}

TEST_CASE_FIXTURE(Canvas, "A texture is filtered, and tints the corners' colour") {
  const ImU32 red = IM_COL32(200, 0, 0, 255);
  fill({{0.5F, 0}, {0, 0}, red}, {{16.5F, 0}, {1, 0}, red}, {{0.5F, 999}, {0, 1}, red});
  CHECK(red_at(2, 0) == 200);
  CHECK(std::abs(red_at(8, 0) - 100) <= 1);
  CHECK(red_at(14, 0) <= 1);
}

TEST_CASE_FIXTURE(Canvas,
                  "Corners that are far away, in line or not numbers stay inside the clip rectangle") {
  clip = {4, 4, 8, 8};
  const float odd[] = {-1e30F, 6, 1e30F, std::numeric_limits<float>::quiet_NaN()};
  for (const float x : odd) {
    for (const float y : odd)
      fill({{x, y}, {x, y}, IM_COL32_WHITE}, {{0, 0}, {}, IM_COL32_WHITE}, {{16, 16}, {}, 0});
  }
  for (int i = 0; i < side * side; ++i) {
    const bool inside = i % side / 4 == 1 && i / side / 4 == 1;
    if (!inside) CHECK(pixels[i] == IM_COL32_BLACK);
  }
}
