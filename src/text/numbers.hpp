#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace baccarat {

// How a language writes numbers.
struct NumberStyle {
  std::string group = ",";
  std::string point = ".";
  std::uint64_t least_grouped = 1000;
  std::string_view minus = "−";

  // The language's, from the catalogue. The default is English, for what must never change.
  static NumberStyle current();

  std::string whole(std::uint64_t number) const;
  std::string decimal(double number, int places) const;

  // What a person has typed, as plain digits and perhaps a full stop. Nothing if it is no such number.
  std::optional<std::string> read(std::string_view typed) const;
};

// For files that programs read: no groups, a full stop, and a hyphen for a minus.
std::string plain_decimal(double number, int places);

}  // namespace baccarat
