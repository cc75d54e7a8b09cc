#pragma once

#include <bit>
#include <cstdint>
#include <initializer_list>
#include <string_view>

namespace baccarat::ui {

// Names a text in a style, for a cache. It alone names it, so std::hash, which has 32 bits in WebAssembly,
// will not do.
inline std::uint64_t text_key(std::string_view text, bool is_bold, std::initializer_list<float> measures) {
  std::uint64_t key = is_bold ? 1 : 2;
  const auto add = [&key](std::uint32_t part) {
    key = (key ^ part) * 0x9E3779B97F4A7C15;
    key ^= key >> 32U;
  };
  for (const float measure : measures) add(std::bit_cast<std::uint32_t>(measure));
  for (const char c : text) add(static_cast<unsigned char>(c));
  return key;
}

}  // namespace baccarat::ui
