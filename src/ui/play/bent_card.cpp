#include "ui/play/bent_card.hpp"

#include <imgui.h>

#include <array>
#include <cfloat>
#include <vector>

namespace baccarat::ui {
namespace {

// A triangle, perhaps cut by two lines.
struct Polygon {
  std::array<ImDrawVert, 5> corners;
  std::size_t count = 0;

  std::size_t size() const { return count; }
  const ImDrawVert& operator[](std::size_t i) const { return corners[i]; }
  void push_back(const ImDrawVert& vertex) {
    if (count < corners.size()) corners[count++] = vertex;
  }
};

Point position(const ImDrawVert& vertex) { return {vertex.pos.x, vertex.pos.y}; }

ImDrawVert between(const ImDrawVert& a, const ImDrawVert& b, float t) {
  return {{mix(a.pos.x, b.pos.x, t), mix(a.pos.y, b.pos.y, t)},
          {mix(a.uv.x, b.uv.x, t), mix(a.uv.y, b.uv.y, t)},
          mix(Colour{a.col}, Colour{b.col}, t).packed};
}

// The part of a convex polygon where dot(position, normal) is at least `least`.
Polygon clipped(const Polygon& polygon, Point normal, float least) {
  Polygon kept;
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    const ImDrawVert& next = polygon[(i + 1) % polygon.size()];
    const float here = dot(position(polygon[i]), normal) - least;
    const float there = dot(position(next), normal) - least;
    if (here >= 0) kept.push_back(polygon[i]);
    if ((here >= 0) != (there >= 0)) kept.push_back(between(polygon[i], next, here / (here - there)));
  }
  return kept;
}

// The card lies flat up to a line, goes round a half cylinder, and comes back flat over itself, face up.
class Roll {
public:
  // Its corners' places among the list's vertices, and how far past the line it starts and ends.
  struct Triangle {
    std::array<unsigned, 3> corners{};
    float near = FLT_MAX;
    float far = -FLT_MAX;
  };

  Roll(Painter& paint, Point way, float line, float radius)
      : list_(paint.list()), way_(way), line_(line), radius_(radius) {}

  // Lifts what was drawn since `since` off the list. Its vertices stay there, for draw() to read.
  std::vector<Triangle> lift(Painter::Start since) {
    std::vector<Triangle> triangles(static_cast<std::size_t>(list_.IdxBuffer.Size - since.index) / 3);
    const auto start = static_cast<unsigned>(since.index);
    for (ImDrawCmd& command : list_.CmdBuffer) {
      const unsigned first = std::max(command.IdxOffset, start);
      for (unsigned i = first; i < command.IdxOffset + command.ElemCount; ++i) {
        Triangle& triangle = triangles[(i - start) / 3];
        const unsigned corner = command.VtxOffset + list_.IdxBuffer.Data[i];
        const float along = past(list_.VtxBuffer.Data[corner]);
        triangle.corners[(i - start) % 3] = corner;
        triangle.near = std::min(triangle.near, along);
        triangle.far = std::max(triangle.far, along);
      }
      command.ElemCount = std::min(command.ElemCount, first - command.IdxOffset);
      command.IdxOffset = std::min(command.IdxOffset, start);
    }
    list_.IdxBuffer.shrink(since.index);
    return triangles;
  }

  // Draws the strip of `triangles` that lies between two distances past the line.
  void draw(const std::vector<Triangle>& triangles, float from, float to, Point shift = {}) {
    for (const auto& [places, near, far] : triangles) {
      // Most are wholly outside, and clipping would be the greater part of the frame's work.
      if (far < from || near > to) continue;
      const ImDrawVert* vertices = list_.VtxBuffer.Data;
      Polygon strip{{vertices[places[0]], vertices[places[1]], vertices[places[2]]}, 3};
      if (far > to) strip = clipped(strip, way_, line_ - to);
      if (near < from) strip = clipped(strip, way_ * -1, from - line_);
      const int corners = static_cast<int>(strip.size());
      if (corners < 3) continue;
      list_.PrimReserve((corners - 2) * 3, corners);
      for (int i = 2; i < corners; ++i) {
        for (const int corner : {0, i - 1, i})
          list_.PrimWriteIdx(static_cast<ImDrawIdx>(list_._VtxCurrentIdx + corner));
      }
      for (int i = 0; i < corners; ++i) emit(strip[i], shift);
    }
  }

  // The curved part, between two angles.
  void draw_curve(const std::vector<Triangle>& triangles, float from, float to) {
    constexpr int strips = 3;
    const float step = (to - from) * radius_ / strips;
    for (int i = 0; i < strips; ++i) {
      draw(triangles, from * radius_ + step * static_cast<float>(i),
           from * radius_ + step * static_cast<float>(i + 1));
    }
  }

private:
  float past(const ImDrawVert& vertex) const { return line_ - dot(position(vertex), way_); }

  void emit(const ImDrawVert& vertex, Point shift) {
    const float along = past(vertex);
    const float rise = along <= 0 || along >= pi * radius_ ? 0 : std::sin(along / radius_);
    const float travel = along <= 0 ? 0 : along - radius_ * rise + std::max(along - pi * radius_, 0.0F);
    const Point p = position(vertex) + way_ * travel + shift;
    Colour shaded{vertex.col};
    if (rise > 0) shaded = mix(shaded, Colour{vertex.col & 0xFF000000}, 0.38F * rise * rise);
    list_.PrimWriteVtx({p.x, p.y}, vertex.uv, shaded.packed);
  }

  ImDrawList& list_;
  Point way_;
  float line_;
  float radius_;
};

// From the card's centre to its farthest corner, measured along `way`.
float reach(CardPose pose, Point way) {
  const Rect bounds = pose.bounds();
  return (std::abs(way.x) * bounds.w + std::abs(way.y) * bounds.h) / 2;
}

}  // namespace

float bend_share(CardPose pose, Point pull) {
  const float distance = length(pull);
  return distance < 1 ? 0 : clamp01(distance / (4 * reach(pose, pull * (1 / distance))));
}

Point pull_for(CardPose pose, Point way, float share) { return way * (share * 4 * reach(pose, way)); }

void draw_bent_card(Painter& paint, Card face, CardPose pose, Point pull, bool with_index) {
  constexpr float far = 1e4F;
  if (length(pull) < 1) return draw_card(paint, std::nullopt, pose);
  const Point way = pull * (1 / length(pull));
  const float share = bend_share(pose, pull);
  const float distance = std::min(share, 0.85F) * 4 * reach(pose, way);
  // Once the edge has crossed the card, the card slides back instead, so that it covers nothing else.
  pose.centre = pose.centre - way * std::max(distance - 2 * reach(pose, way), 0.0F);
  const float radius = std::min(pose.width * 0.07F, distance / pi);
  Roll roll(paint, way, dot(pose.centre, way) - reach(pose, way) + (distance + pi * radius) / 2, radius);

  const auto layer = [&](Point scale, auto draw) {
    const auto since = paint.start();
    draw();
    paint.transform(since, pose.centre, pose.angle, scale);
    return roll.lift(since);
  };
  const Rect outline = upright_card(pose.centre, pose.width);
  const auto shadow = layer({1, 1}, [&] { paint.shadow(outline, card_radius(pose.width), 9, 0.42F); });
  const auto back = layer({1, 1}, [&] { draw_back(paint, pose.centre, pose.width); });
  const float index_opacity = with_index ? 1 : (share - share_with_index) * 30;
  // The face is underneath, so it starts mirrored and the roll puts it right.
  const auto front = layer({-1, 1}, [&] { draw_face(paint, face, pose.centre, pose.width, index_opacity); });

  roll.draw(shadow, -far, radius, {0, 2});
  roll.draw(back, -far, 0);
  roll.draw_curve(back, 0, pi / 2);
  roll.draw(shadow, pi * radius, far, way * 4 + Point{0, 3});
  roll.draw_curve(front, pi / 2, pi);
  roll.draw(front, pi * radius, far);
}

}  // namespace baccarat::ui
