#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace baccarat::history {

inline constexpr std::string_view utf8_name = "utf-8";

// The encoding in which a file starts with a byte-order mark, or empty.
std::string_view marked_encoding(std::string_view start);

struct Encodings {
  enum class Ground : std::uint8_t {
    none,         // the user must say which
    usual,        // UTF-8, which needs none
    words,        // the game's words show in the first, and in no other
    same_rounds,  // they show in none
  };

  Ground ground = Ground::usual;
  std::vector<std::string> names{std::string(utf8_name)};  // likeliest first, and never empty
};

// For bytes whose encoding nothing names. If they are not UTF-8, they are read in each encoding of the
// manual.
Encodings encodings_of(std::string_view bytes, bool is_last);

}  // namespace baccarat::history
