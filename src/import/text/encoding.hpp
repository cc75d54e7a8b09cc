#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace baccarat::history {

inline constexpr std::string_view utf8_name = "utf-8";

struct Encoding {
  std::string name;
  std::size_t mark_bytes = 0;
};

// The encoding that a byte-order mark names, or else the user. With neither, it is one of the few that have
// always been read unmarked.
Encoding encoding_of(std::string_view start, std::string_view told);

}  // namespace baccarat::history
