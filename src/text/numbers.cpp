#include "text/numbers.hpp"

#include <algorithm>
#include <cmath>

#include "text/catalogue.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace baccarat {
namespace {

// Chinese and Korean keyboards type wide forms, and Thai has digits of its own.
std::string narrowed(std::string_view text) {
  std::string narrow;
  while (!text.empty()) {
    char32_t code = take_code(text);
    if (code >= U'！' && code <= U'～') code -= U'！' - U'!';
    if (code >= U'๐' && code <= U'๙') code -= U'๐' - U'0';
    if (code == U'。') code = U'.';
    if (code == U'\u00A0' || code == U'\u202F' || code == U'\u3000') code = U' ';
    append_utf8(narrow, code);
  }
  return narrow;
}

bool is_digits(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

}  // namespace

// The catalogue writes a sample of each, since a mark alone could be a blank.
NumberStyle NumberStyle::current() {
  const auto mark_in = [](std::string sample) {
    std::erase_if(sample, [](char c) { return c >= '0' && c <= '9'; });
    return sample;
  };
  return {mark_in(tr("format.ten-thousand")), mark_in(tr("format.half")),
          mark_in(tr("format.thousand")).empty() ? 10'000U : 1000U};
}

std::string NumberStyle::whole(std::uint64_t number) const {
  std::string text = std::to_string(number);
  for (std::size_t end = text.size(); end > 3 && number >= least_grouped; end -= 3)
    text.insert(end - 3, group);
  return text;
}

std::string NumberStyle::decimal(double number, int places) const {
  std::uint64_t scale = 1;
  for (int i = 0; i < places; ++i) scale *= 10;
  const double size = std::abs(number) * static_cast<double>(scale);
  if (!(size < 9e18)) return "–";
  const auto scaled = static_cast<std::uint64_t>(std::round(size));
  std::string text = std::string(number < 0 && scaled > 0 ? minus : "") + whole(scaled / scale);
  if (places > 0) text += point + std::to_string(scale + scaled % scale).substr(1);
  return text;
}

std::optional<std::string> NumberStyle::read(std::string_view typed) const {
  const std::string text(trim(narrowed(typed)));
  const std::string group_mark = narrowed(group);
  // A phone's keypad has only its own language's point. Before one or two digits, neither mark can be a
  // group's.
  const std::size_t last = text.find_last_of(".,");
  const bool has_point =
      last != std::string::npos && (text.substr(last, 1) == point || text.size() - last <= 3);
  const std::string fraction = has_point ? text.substr(last + 1) : "";
  std::string rest = text.substr(0, has_point ? last : text.size());
  std::string digits;
  while (!group_mark.empty() && rest.size() > 3 + group_mark.size() &&
         rest.compare(rest.size() - 3 - group_mark.size(), group_mark.size(), group_mark) == 0 &&
         (!has_point || text.substr(last, 1) != group_mark)) {
    digits.insert(0, rest.substr(rest.size() - 3));
    rest.resize(rest.size() - 3 - group_mark.size());
  }
  const bool is_well_grouped = digits.empty() || (rest.size() <= 3 && !rest.starts_with('0'));
  digits.insert(0, rest.empty() && !fraction.empty() ? "0" : rest);
  if (!is_well_grouped || !is_digits(digits) || !(fraction.empty() || is_digits(fraction)))
    return std::nullopt;
  return fraction.empty() ? digits : digits + "." + fraction;
}

std::string plain_decimal(double number, int places) {
  return NumberStyle{.group = "", .minus = "-"}.decimal(number, places);
}

}  // namespace baccarat
