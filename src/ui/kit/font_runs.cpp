#include "ui/kit/font_runs.hpp"

#include "text/clusters.hpp"
#include "text/font.hpp"
#include "text/utf8.hpp"

namespace baccarat::ui {
namespace {

constexpr std::size_t longest_shaped_run = 72;  // in bytes

bool is_other_latin(char32_t code) {
  return (code > U'ž' && code < 0x370) || (code >= 0x1E00 && code < 0x1F00);
}

}  // namespace

FontRuns::FontRuns(std::string_view line) : rest_(line) {
  while (!line.empty()) {
    const char32_t code = take_code(line);
    has_other_latin_ = has_other_latin_ || is_other_latin(code);
    has_chinese_ = has_chinese_ || is_ideographic(code);
  }
}

bool FontRuns::is_shaped(std::string_view cluster) const {
  if (length_of_character(cluster) == 0) return false;
  if (!font_covers(cluster)) return true;
  // Vietnamese in two fonts would look like a ransom note, and Chinese has its own forms of some signs.
  const char32_t code = first_code(cluster);
  if (has_other_latin_ && code > ' ' && code <= U'ž') return true;
  return has_chinese_ && (code == U'“' || code == U'”' || code == U'…' || code == U'—');
}

FontRuns::Run FontRuns::take() {
  const std::string_view whole = rest_;
  const std::string_view first = take_cluster(rest_);
  if (is_ideographic(first_code(first))) return {first, true};
  const bool shaped = is_shaped(first);
  std::size_t length = first.size();
  for (std::string_view after = rest_; !after.empty(); rest_ = after) {
    const std::string_view cluster = take_cluster(after);
    if (is_shaped(cluster) != shaped || is_ideographic(first_code(cluster))) break;
    if (shaped && length >= longest_shaped_run) break;
    length += cluster.size();
  }
  return {whole.substr(0, length), shaped};
}

}  // namespace baccarat::ui
