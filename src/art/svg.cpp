#include "art/svg.hpp"

#include <vector>

#include "art/markup.hpp"
#include "text/catalogue.hpp"
#include "text/clusters.hpp"
#include "text/font.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace baccarat::art {
namespace {

// With no more decimals than it needs.
std::string number(float value, int places = 2) {
  std::string text = plain_decimal(std::isfinite(value) ? value : 0, places);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text;
}

using art::attribute;
std::string attribute(std::string_view name, float value) { return attribute(name, number(value)); }

std::string pair(Point point) { return number(point.x) + "," + number(point.y); }

// `part` is "fill" or "stroke".
std::string coloured(const std::string& part, Colour colour) {
  std::string hex = "#";
  for (const unsigned shift : {4U, 0U, 12U, 8U, 20U, 16U})
    hex += "0123456789abcdef"[colour.packed >> shift & 15U];
  const float opacity = static_cast<float>(colour.packed >> 24U) / 255;
  return attribute(part, hex) + (opacity < 1 ? attribute(part + "-opacity", opacity) : "");
}

std::string rectangle(Rect rect, float radius) {
  const float rounding = std::min({radius, rect.w / 2, rect.h / 2});
  return "<rect" + attribute("x", rect.x) + attribute("y", rect.y) + attribute("width", rect.w) +
         attribute("height", rect.h) + (rounding > 0 ? attribute("rx", rounding) : "");
}

std::string circle(Point centre, float radius) {
  return "<circle" + attribute("cx", centre.x) + attribute("cy", centre.y) +
         attribute("r", std::max(radius, 0.0F));
}

std::string point_list(std::span<const Point> points, Point origin = {}, float scale = 1) {
  std::string list;
  for (const Point point : points) append_part(list, pair(origin + point * scale));
  return attribute("points", list);
}

// In ems, about as Inter and the Noto fonts have them. Marks take no room.
float advance_of(std::string_view cluster) {
  const char32_t code = first_code(cluster);
  if (is_ideographic(code) || is_hangul(code) || code >= 0x1F000) return 1;
  if (code == U'\u200B' || code == U'\u2060') return 0;
  if (code == U'เ') return 0.31F;
  if (cluster.ends_with("ำ")) return 1.05F;
  const char c = cluster.front();
  if (std::string_view(" .,:;'!|()Ifijlrt").find(c) != std::string_view::npos) return 0.31F;
  if (std::string_view("MWmw%").find(c) != std::string_view::npos) return 0.9F;
  return c >= 'A' && c <= 'Z' ? 0.68F : 0.6F;
}

// A viewer with no fallback of its own, or with one that takes Japanese forms for Chinese, needs these named.
std::string font_families(std::string_view text) {
  constexpr std::u32string_view traditional_signs = U"莊閒點補數對張這個們為與";
  bool has_chinese = false;
  bool has_korean = false;
  bool has_thai = false;
  bool is_traditional = false;
  while (!text.empty()) {
    const char32_t code = take_code(text);
    has_chinese = has_chinese || is_ideographic(code);
    is_traditional = is_traditional || traditional_signs.find(code) != std::u32string_view::npos;
    has_korean = has_korean || is_hangul(code);
    has_thai = has_thai || needs_dictionary(code);
  }
  std::string families = "Inter, Helvetica, Arial, ";
  if (has_thai) families += "'Noto Sans Thai', Thonburi, 'Leelawadee UI', Loma, ";
  if (has_korean) families += "'Noto Sans CJK KR', 'Apple SD Gothic Neo', 'Malgun Gothic', ";
  if (has_chinese && is_traditional) families += "'Noto Sans CJK TC', 'PingFang TC', 'Microsoft JhengHei', ";
  if (has_chinese) families += "'Noto Sans CJK SC', 'PingFang SC', 'Microsoft YaHei', ";
  return families + "sans-serif";
}

float tracking_of(std::string_view text, const TextStyle& style) {
  return font_covers(text) ? style.tracking : 0;
}

}  // namespace

std::string Svg::document(Point size, std::string_view title, std::string_view description,
                          Sizing sizing) const {
  return R"(<svg xmlns="http://www.w3.org/2000/svg" role="img" font-family=")" + font_families(body_) + '"' +
         (sizing == Sizing::own ? attribute("width", size.x) + attribute("height", size.y) : "") +
         attribute("xml:lang", tr("format.tag")) +
         attribute("viewBox", "0 0 " + number(size.x) + " " + number(size.y)) + ">\n<title>" +
         escaped(title) + "</title>\n<desc>" + escaped(description) + "</desc>\n" + body_ + "</svg>\n";
}

void Svg::add_filled(const std::string& shape, Colour colour) {
  if (colour) body_ += shape + coloured("fill", colour) + "/>\n";
}

void Svg::add_stroked(const std::string& shape, Colour colour, float thickness) {
  if (!colour) return;
  body_ += shape + attribute("fill", "none") + coloured("stroke", colour) +
           attribute("stroke-width", thickness) + "/>\n";
}

void Svg::fill(Rect rect, Colour colour, float radius) {
  if (rect.w > 0 && rect.h > 0) add_filled(rectangle(rect, radius), colour);
}

void Svg::outline(Rect rect, Colour colour, float radius, float thickness) {
  const Rect middle = rect.inset(thickness / 2);
  if (middle.w > 0 && middle.h > 0) add_stroked(rectangle(middle, radius - thickness / 2), colour, thickness);
}

// Faint layers in place of a blur, which would need an id and would print as a bitmap.
void Svg::shadow(Rect rect, float radius, float spread, float opacity) {
  constexpr int layers = 4;
  for (int layer = 0; layer < layers; ++layer) {
    const float growth = spread * ((static_cast<float>(layer) + 0.5F) / layers - 0.5F);
    fill(rect.inset(-growth), black.faded(opacity / layers), std::max(radius, spread / 2) + growth);
  }
}

void Svg::disc(Point centre, float radius, Colour colour) { add_filled(circle(centre, radius), colour); }

void Svg::ring(Point centre, float radius, Colour colour, float thickness) {
  add_stroked(circle(centre, radius), colour, thickness);
}

// In two halves, so that neither is more than half a turn, and a whole turn does not vanish.
void Svg::arc(Point centre, float radius, float from, float to, Colour colour, float thickness) {
  std::string path = "M" + pair(centre + direction(from) * radius);
  for (const float angle : {(from + to) / 2, to}) {
    path += "A" + pair({radius, radius}) + (to > from ? " 0 0 1 " : " 0 0 0 ") +
            pair(centre + direction(angle) * radius);
  }
  add_stroked("<path" + attribute("d", path), colour, thickness);
}

void Svg::polyline(std::span<const Point> points, Colour colour, float thickness) {
  add_stroked("<polyline" + point_list(points), colour, thickness);
}

void Svg::polygon(std::span<const Point> points, Colour colour, Point origin, float scale) {
  add_filled("<polygon" + point_list(points, origin, scale), colour);
}

void Svg::band(std::span<const Point> lower, std::span<const Point> upper, Colour colour) {
  std::vector<Point> around(upper.begin(), upper.end());
  around.insert(around.end(), lower.rbegin(), lower.rend());
  polygon(around, colour, {}, 1);
}

void Svg::text(Point anchor, std::string_view text, const TextStyle& style) {
  constexpr float half_capital_height = 0.363F;
  if (text.empty() || !style.colour) return;
  body_ += "<text" + attribute("x", anchor.x) + attribute("y", anchor.y + style.size * half_capital_height) +
           attribute("font-size", style.size) + coloured("fill", style.colour);
  if (style.bold) body_ += attribute("font-weight", "600");
  if (style.align != Align::left)
    body_ += attribute("text-anchor", style.align == Align::centre ? "middle" : "end");
  if (tracking_of(text, style) != 0) body_ += attribute("letter-spacing", style.tracking);
  body_ += ">" + escaped(text) + "</text>\n";
}

float Svg::width_of(std::string_view text, const TextStyle& style) {
  const float tracking = tracking_of(text, style);
  float width = 0;
  while (!text.empty()) {
    width += advance_of(take_cluster(text)) * style.size;
    if (!text.empty()) width += tracking;
  }
  return width;
}

void Svg::group(Start since, const std::string& attributes) {
  body_.insert(since.position, "<g" + attributes + ">\n") += "</g>\n";
}

void Svg::transform(Start since, Point pivot, float angle, Point scale, Point shift) {
  constexpr int fine = 4;  // an error in a factor grows with the distance from the origin
  const Point across = direction(angle) * scale.x;
  const Point down = Point{-std::sin(angle), std::cos(angle)} * scale.y;
  std::string matrix;
  for (const float factor : {across.x, across.y, down.x, down.y}) matrix += number(factor, fine) + " ";
  matrix += pair(pivot + shift - across * pivot.x - down * pivot.y);
  if (matrix != "1 0 0 1 0,0") group(since, attribute("transform", "matrix(" + matrix + ")"));
}

void Svg::fade(Start since, float opacity) {
  if (opacity < 1) group(since, attribute("opacity", clamp01(opacity)));
}

}  // namespace baccarat::art
