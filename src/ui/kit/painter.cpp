#include "ui/kit/painter.hpp"

#include <imgui.h>
#include <imgui_internal.h>

#include <cfloat>
#include <utility>

#include "text/clusters.hpp"
#include "text/font.hpp"
#include "ui/kit/font_runs.hpp"
#include "ui/kit/shaped_runs.hpp"
#include "ui/kit/text_key.hpp"

namespace baccarat::ui {
namespace {

ImVec2 vec(Point p) { return {p.x, p.y}; }

// ImGui 1.92.8 swapped the last two arguments.
void stroke_path(ImDrawList& list, Colour colour, float thickness, ImDrawFlags flags = ImDrawFlags_None) {
#if IMGUI_VERSION_NUM >= 19280
  list.PathStroke(colour.packed, thickness, flags);
#else
  list.PathStroke(colour.packed, flags, thickness);
#endif
}

// ImGui sizes a font by its whole height, which for Inter is this many ems.
float imgui_size(const TextStyle& style) { return std::max(std::round(style.size * 1.21F), 4.0F); }

Shaper::Font system_font(const TextStyle& style, float pixels_per_unit) {
  return {std::clamp(std::round(style.size * pixels_per_unit * 4) / 4, 3.0F, 600.0F), style.bold};
}

ImFont* load_font(std::string_view bytes) {
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  config.RasterizerMultiply = 1.1F;
  // ImGui takes the data as mutable, but only reads it.
  void* data = const_cast<char*>(bytes.data());
  return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(data, static_cast<int>(bytes.size()), 18, &config);
}

}  // namespace

Painter::Painter(Shaper& shaper)
    : regular_(load_font(embedded::font_regular())),
      bold_(load_font(embedded::font_bold())),
      shaped_(std::make_unique<ShapedRuns>(shaper)) {}

Painter::~Painter() = default;

void Painter::set_language(std::string_view tag) {
  shaped_->set_language(tag);
  widths_.fill({});
  for (KnownWrap& known : wraps_) known.key = 0;
}

void Painter::begin_frame(ImDrawList* list, float pixels_per_unit) {
  list_ = list;
  shaped_->begin_frame();
  pixels_per_unit_ = pixels_per_unit;
  list->_FringeScale = 1 / pixels_per_unit;
  list->Flags &= ~ImDrawListFlags_AntiAliasedLinesUseTex;
  list->_Data->SetCircleTessellationMaxError(0.25F / pixels_per_unit);
  regular_->CurrentRasterizerDensity = bold_->CurrentRasterizerDensity = pixels_per_unit;
}

void Painter::fill(Rect rect, Colour colour, float radius) {
  if (rect.w <= 0 || rect.h <= 0) return;
  const ImVec2 low{snapped(rect.x), snapped(rect.y)};
  const float pixel = 1 / pixels_per_unit_;
  const ImVec2 high{std::max(snapped(rect.right()), low.x + pixel),
                    std::max(snapped(rect.bottom()), low.y + pixel)};
  list_->AddRectFilled(low, high, colour.packed, radius);
}

void Painter::outline(Rect rect, Colour colour, float radius, float thickness) {
  const float half = thickness / 2;
  list_->PathRect({snapped(rect.x) + half, snapped(rect.y) + half},
                  {snapped(rect.right()) - half, snapped(rect.bottom()) - half},
                  std::max(radius - half, 0.0F));
  stroke_path(*list_, colour, thickness, ImDrawFlags_Closed);
}

// Rings that go from the rounded outline to an ellipse, since a fan from the centre would show its diagonals.
void Painter::glow(Rect rect, Colour centre, Colour edge, float radius) {
  if (centre.packed == edge.packed) return fill(rect, edge, radius);
  // The rings cover all but a tenth at each side, and a pixel that is filled twice costs twice.
  const float across = std::min(std::max(rect.w / 10, 2 * radius), rect.w);
  const float down = std::min(std::max(rect.h / 10, 2 * radius), rect.h);
  for (const Rect side : {Rect(rect).cut_left(across), Rect(rect).cut_right(across), Rect(rect).cut_top(down),
                          Rect(rect).cut_bottom(down)})
    fill(side, edge, radius);
  constexpr int spokes = 40;
  constexpr int rings = 6;
  list_->PrimReserve(spokes * rings * 6, spokes * (rings + 1));
  const unsigned first = list_->_VtxCurrentIdx;
  for (int ring = 0; ring <= rings; ++ring) {
    const float t = static_cast<float>(ring) / rings;
    const Colour colour = mix(centre, edge, t * t * (3 - 2 * t));
    for (int spoke = 0; spoke < spokes; ++spoke) {
      const Point way = direction(2 * pi * static_cast<float>(spoke) / spokes);
      const float squareness =
          1 / std::sqrt(std::sqrt(way.x * way.x * way.x * way.x + way.y * way.y * way.y * way.y));
      const float reach = t * mix(1, squareness, t) / 2;
      const Point p = rect.centre() + Point{way.x * (rect.w - 4), way.y * (rect.h - 4)} * reach;
      list_->PrimWriteVtx(vec(p), list_->_Data->TexUvWhitePixel, colour.packed);
      if (ring == rings) continue;
      const int here = ring * spokes + spoke;
      const int beside = ring * spokes + (spoke + 1) % spokes;
      for (const int corner : {here, beside, beside + spokes, here, beside + spokes, here + spokes}) {
        list_->PrimWriteIdx(static_cast<ImDrawIdx>(first + corner));
      }
    }
  }
}

void Painter::shadow(Rect rect, float radius, float spread, float opacity) {
  const float fringe = list_->_FringeScale;
  list_->_FringeScale = spread;  // a wide anti-aliasing fringe is a blur
  list_->AddRectFilled({rect.x, rect.y}, {rect.right(), rect.bottom()}, black.faded(opacity).packed,
                       std::max(radius, spread / 2));
  list_->_FringeScale = fringe;
}

void Painter::disc(Point centre, float radius, Colour colour) {
  list_->AddCircleFilled(vec(centre), radius, colour.packed);
}

void Painter::ring(Point centre, float radius, Colour colour, float thickness) {
  list_->AddCircle(vec(centre), radius + 0.5F, colour.packed, 0, thickness);
}

void Painter::arc(Point centre, float radius, float from, float to, Colour colour, float thickness) {
  list_->PathArcTo(vec(centre), radius, from, to, 2 + static_cast<int>(std::abs(to - from) * 5));
  stroke_path(*list_, colour, thickness);
}

void Painter::polyline(std::span<const Point> points, Colour colour, float thickness) {
  for (const Point point : points) list_->PathLineTo(vec(point));
  stroke_path(*list_, colour, thickness);
}

void Painter::polygon(std::span<const Point> points, Colour colour, Point origin, float scale) {
  float twice_area = 0;
  std::size_t right_turns = 0;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const Point next = points[(i + 1) % points.size()];
    twice_area += points[i].x * next.y - next.x * points[i].y;
    const Point edge = next - points[i];
    const Point onward = points[(i + 2) % points.size()] - next;
    if (edge.x * onward.y > edge.y * onward.x) ++right_turns;
  }
  // ImGui smooths the edges of clockwise shapes only.
  for (std::size_t i = 0; i < points.size(); ++i) {
    list_->PathLineTo(vec(origin + points[twice_area >= 0 ? i : points.size() - 1 - i] * scale));
  }
  // Most turn one way only, and need not be cut into triangles.
  if (right_turns == 0 || right_turns == points.size()) return list_->PathFillConvex(colour.packed);
  list_->PathFillConcave(colour.packed);
}

// Smoothed edges would show as seams between the slices, so only the outline is smoothed.
void Painter::band(std::span<const Point> lower, std::span<const Point> upper, Colour colour) {
  const ImDrawListFlags flags = std::exchange(list_->Flags, list_->Flags & ~ImDrawListFlags_AntiAliasedFill);
  for (std::size_t i = 1; i < lower.size(); ++i) {
    for (const Point corner : {upper[i - 1], upper[i], lower[i], lower[i - 1]})
      list_->PathLineTo(vec(corner));
    list_->PathFillConvex(colour.packed);
  }
  list_->Flags = flags;
  for (const auto edge : {lower, upper}) polyline(edge, colour, 1.2F);
}

std::span<const std::uint32_t> Painter::word_starts(std::string_view text) {
  return shaped_->word_starts(text);
}

float Painter::own_width(std::string_view run, const TextStyle& style) {
  return font(style)->CalcTextSizeA(imgui_size(style), FLT_MAX, 0, run.data(), run.data() + run.size()).x;
}

float Painter::shaped_width(std::string_view run, const TextStyle& style) {
  return shaped_->advance(run, system_font(style, pixels_per_unit_)) / pixels_per_unit_;
}

// Layout asks for the same few hundred widths, and the same few dozen paragraphs, in every frame.
float Painter::width_of(std::string_view text, const TextStyle& style) {
  if (text.empty()) return 0;
  const std::uint64_t key = text_key(text, style.bold, {style.size, style.tracking, pixels_per_unit_});
  KnownWidth& known = widths_[key % widths_.size()];
  if (known.key != key) known = {key, measure(text, style)};
  return known.width;
}

Canvas::Wrapped Painter::wrapped(std::string_view text, const TextStyle& style, float width) {
  const std::uint64_t key = text_key(text, style.bold, {style.size, style.tracking, pixels_per_unit_, width});
  KnownWrap& known = wraps_[key % wraps_.size()];
  if (known.key != key) {
    known.key = key;
    known.text = text;
    known.block = Canvas::wrapped(known.text, style, width);
  }
  Wrapped block = known.block;
  for (std::string_view& line : block.lines) line = text.substr(line.data() - known.text.data(), line.size());
  return block;
}

float Painter::measure(std::string_view text, const TextStyle& style) {
  if (font_covers(text)) {
    const int gaps =
        style.tracking == 0 ? 0 : ImTextCountCharsFromUtf8(text.data(), text.data() + text.size()) - 1;
    return own_width(text, style) + static_cast<float>(gaps) * style.tracking;
  }
  float width = 0;
  for (FontRuns runs(text); !runs.empty();) {
    const FontRuns::Run run = runs.take();
    width += run.is_shaped ? shaped_width(run.text, style) : own_width(run.text, style);
  }
  return width;
}

// `pen` is on the baseline.
void Painter::draw_own(Point pen, std::string_view run, const TextStyle& style) {
  const float size = imgui_size(style);
  const float top = pen.y - font(style)->GetFontBaked(size)->Ascent;
  const Start since = start();
  font(style)->RenderText(list_, size, {0, 0}, style.colour.packed, {-1e6F, -1e6F, 1e6F, 1e6F}, run.data(),
                          run.data() + run.size());
  transform(since, {}, 0, {1, 1}, {snapped(pen.x), top});
}

// Gives its width.
float Painter::draw_shaped(Point pen, std::string_view run, const TextStyle& style) {
  const auto [advance, ink, first_corner, last_corner] =
      shaped_->picture(run, system_font(style, pixels_per_unit_));
  if (ink.w == 0) return advance / pixels_per_unit_;
  const Point origin{snapped(pen.x), pen.y};
  const float pixel = 1 / pixels_per_unit_;
  list_->PrimReserve(6, 4);
  list_->PrimRectUV(vec(origin + Point{ink.x, ink.y} * pixel),
                    vec(origin + Point{ink.right(), ink.bottom()} * pixel), vec(first_corner),
                    vec(last_corner), style.colour.packed);
  return advance / pixels_per_unit_;
}

void Painter::text(Point anchor, std::string_view text, const TextStyle& style) {
  const float margin = 200;  // cards are drawn first and turned or moved afterwards
  if (anchor.y + margin < list_->GetClipRectMin().y || anchor.y - margin > list_->GetClipRectMax().y) return;
  const float share = style.align == Align::left ? 0 : style.align == Align::centre ? 0.5F : 1;
  // ImGui rounds the ascent up to a whole unit. Placing the baseline ourselves centres capitals at every
  // size.
  Point pen{anchor.x - (share > 0 ? width_of(text, style) * share : 0),
            snapped(anchor.y + imgui_size(style) * 0.3F)};
  if (font_covers(text)) {
    while (!text.empty()) {
      const std::string_view run = style.tracking == 0 ? std::exchange(text, {}) : take_cluster(text);
      draw_own(pen, run, style);
      if (!text.empty()) pen.x += own_width(run, style) + style.tracking;
    }
    return;
  }
  for (FontRuns runs(text); !runs.empty();) {
    const FontRuns::Run run = runs.take();
    if (run.is_shaped) {
      pen.x += draw_shaped(pen, run.text, style);
    } else {
      draw_own(pen, run.text, style);
      pen.x += own_width(run.text, style);
    }
  }
}

Painter::Start Painter::start() const { return {list_->VtxBuffer.Size, list_->IdxBuffer.Size}; }

void Painter::transform(Start since, Point pivot, float angle, Point scale, Point shift) {
  const Point turn = angle == 0 ? Point{1, 0} : direction(angle);
  for (int i = since.position; i < list_->VtxBuffer.Size; ++i) {
    ImVec2& position = list_->VtxBuffer.Data[i].pos;
    const Point p{(position.x - pivot.x) * scale.x, (position.y - pivot.y) * scale.y};
    position = vec(pivot + shift + Point{p.x * turn.x - p.y * turn.y, p.x * turn.y + p.y * turn.x});
  }
}

void Painter::fade(Start since, float opacity) {
  for (int i = since.position; i < list_->VtxBuffer.Size && opacity < 1; ++i) {
    ImU32& colour = list_->VtxBuffer.Data[i].col;
    colour = Colour{colour}.faded(opacity).packed;
  }
}

}  // namespace baccarat::ui
