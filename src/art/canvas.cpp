#include "art/canvas.hpp"

#include "art/line_breaks.hpp"
#include "text/clusters.hpp"
#include "text/font.hpp"

namespace baccarat::art {
namespace {

float pitch_of(const TextStyle& style) { return std::round(style.size * 1.22F); }

float block_height(std::size_t lines, const TextStyle& style) {
  return static_cast<float>(lines) * pitch_of(style);
}

bool has_dictionary_words(std::string_view text) {
  if (font_covers(text)) return false;
  while (!text.empty()) {
    if (needs_dictionary(first_code(take_cluster(text)))) return true;
  }
  return false;
}

// Finds where the lines of one text end.
struct LineFinder {
  struct End {
    std::size_t offset = 0;
    bool cuts_word = false;
  };

  // The line has at least one cluster, and otherwise ends by `limit`.
  End end_of_line(std::size_t start, std::size_t limit) const {
    std::size_t last_break = start;
    std::size_t offset = start;
    char32_t before = 0;
    float used = 0;
    for (std::string_view rest = text.substr(start); !rest.empty() && rest.front() != '\n';) {
      const std::string_view cluster = take_cluster(rest);
      const char32_t code = first_code(cluster);
      const bool is_latin = std::max(before, code) < 0x300;
      const bool may_break = code == ' '
                                 ? !is_unit_of(before, rest)
                                 : !is_latin && may_break_before(cluster, before, word_start_at(offset));
      if (may_break && !(needs_dictionary(code) && is_within_compound(text, offset))) last_break = offset;
      used += canvas.width_of(cluster, style);
      if ((used > width || offset + cluster.size() > limit) && offset > start)
        return last_break > start ? End{last_break} : End{offset, true};
      offset += cluster.size();
      before = code;
    }
    return {offset};
  }

  // Shaped text is not always as wide as the sum of its clusters.
  End checked_end_of_line(std::size_t start) const {
    for (End end = end_of_line(start, text.size());;) {
      const std::string_view line = text.substr(start, end.offset - start);
      if (font_covers(line) || canvas.width_of(line, style) <= width) return end;
      const End earlier = end_of_line(start, end.offset - 1);
      if (earlier.offset == end.offset) return end;
      end = earlier;
    }
  }

  WordStart word_start_at(std::size_t offset) const {
    if (word_starts.empty()) return WordStart::unknown;
    return std::binary_search(word_starts.begin(), word_starts.end(), offset) ? WordStart::yes
                                                                              : WordStart::no;
  }

  Canvas& canvas;
  std::string_view text;
  TextStyle style;
  float width = 0;
  std::span<const std::uint32_t> word_starts;
};

}  // namespace

void Canvas::fill(Rect rect, Colour colour) { fill(rect, colour, 0); }

void Canvas::outline(Rect rect, Colour colour, float radius) { outline(rect, colour, radius, 1); }

void Canvas::line(Point from, Point to, Colour colour, float thickness) {
  polyline(std::initializer_list<Point>{from, to}, colour, thickness);
}

void Canvas::polygon(std::initializer_list<Point> points, Colour colour, Point origin, float scale) {
  polygon(std::span(points.begin(), points.size()), colour, origin, scale);
}

void Canvas::transform(Start since, Point pivot, float angle, Point scale) {
  transform(since, pivot, angle, scale, {});
}

Canvas::Wrapped Canvas::wrapped(std::string_view text, const TextStyle& style, float width) {
  LineFinder finder{*this, text, style, width, {}};
  if (has_dictionary_words(text)) finder.word_starts = word_starts(text);
  Wrapped block;
  for (std::size_t start = 0; start < text.size();) {
    const LineFinder::End end = finder.checked_end_of_line(start);
    block.lines.push_back(text.substr(start, end.offset - start));
    block.cuts_word = block.cuts_word || end.cuts_word;
    start = end.offset;
    if (start < text.size() && (text[start] == ' ' || text[start] == '\n')) ++start;
  }
  return block;
}

std::vector<std::string_view> Canvas::wrap(std::string_view text, const TextStyle& style, float width) {
  return wrapped(text, style, width).lines;
}

float Canvas::height_of(std::string_view text, const TextStyle& style, float width) {
  return static_cast<float>(wrap(text, style, width).size()) * style.line_height();
}

std::string Canvas::shortened(std::string_view text, const TextStyle& style, float width) {
  if (width_of(text, style) <= width) return std::string(text);
  std::string shown = "…";
  for (std::string_view rest = text; !rest.empty();) {
    take_cluster(rest);
    std::string longer = std::string(text.substr(0, text.size() - rest.size())) + "…";
    if (width_of(longer, style) > width) break;
    shown = std::move(longer);
  }
  return shown;
}

bool Canvas::fits(std::string_view text, TextStyle style, float width) {
  style.size = least_readable_size;
  return width_of(text, style) <= width;
}

void Canvas::note_fit(std::string_view text, float wanted_size, float size, bool overflows) {
  if (misfits_ != nullptr && (overflows || size < std::min(wanted_size, least_readable_size)))
    misfits_->push_back({std::string(text), size, overflows});
}

void Canvas::place_line(Rect rect, std::string_view line, const TextStyle& style) {
  const float x = style.align == Align::left     ? rect.x
                  : style.align == Align::centre ? rect.centre().x
                                                 : rect.right();
  text(Point{x, rect.centre().y}, line, style);
}

void Canvas::place_block(Rect rect, const Wrapped& block, const TextStyle& style) {
  Rect rest = rect.centred(rect.w, block_height(block.lines.size(), style));
  for (const std::string_view line : block.lines) text(rest.cut_top(pitch_of(style)), line, style);
}

void Canvas::text(Rect rect, std::string_view text, TextStyle style) {
  TextStyle stacked = style;
  const float wanted_size = style.size;
  float width = width_of(text, style);
  while (style.size > 7 && width > rect.w) {
    style.size -= 1;
    style.tracking *= 0.7F;
    width = width_of(text, style);
  }
  const bool is_much_smaller = style.size < std::max(wanted_size * 0.8F, least_readable_size);
  stacked.tracking = 0;
  for (; is_much_smaller && stacked.size > style.size && stacked.size >= least_readable_size;
       stacked.size -= 1) {
    if (block_height(2, stacked) > rect.h) continue;
    const Wrapped block = wrapped(text, stacked, rect.w);
    if (block.lines.size() == 2 && !block.cuts_word) return place_block(rect, block, stacked);
  }
  note_fit(text, wanted_size, style.size, !text.empty() && width > rect.w + 0.5F);
  place_line(rect, text, style);
}

float Canvas::lines(Rect rect, std::string_view text, const TextStyle& style) {
  const float top = rect.y;
  const float room = rect.h;
  for (const std::string_view line : wrap(text, style, rect.w))
    this->text(rect.cut_top(style.line_height()), line, style);
  note_fit(text, style.size, style.size, rect.y - top > room + style.size / 2);
  return rect.y - top;
}

void Canvas::fitted_lines(Rect rect, std::string_view text, TextStyle style) {
  const float wanted_size = style.size;
  Wrapped block = wrapped(text, style, rect.w);
  const auto is_too_tall = [&] { return block_height(block.lines.size(), style) > rect.h; };
  while (style.size > least_readable_size && (is_too_tall() || block.cuts_word)) {
    style.size = std::max(style.size - 1, least_readable_size);
    block = wrapped(text, style, rect.w);
  }
  note_fit(text, wanted_size, style.size, is_too_tall() || block.cuts_word);
  // Centred, a scrap on a second line looks like a mistake.
  if (style.align == Align::centre && block.lines.size() == 2 &&
      width_of(block.lines[1], style) < rect.w / 5) {
    Wrapped even = wrapped(text, style, rect.w * 0.75F);
    if (even.lines.size() == 2 && !even.cuts_word) block = std::move(even);
  }
  place_block(rect, block, style);
}

}  // namespace baccarat::art
