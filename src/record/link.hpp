#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "text/parsed.hpp"

// A share link's fragment is a small record, with its commonest words cut to one character.
namespace baccarat {

inline constexpr std::size_t max_link_bytes = 100'000;

std::string link_of(std::string_view record);

// True of "#replay=…", with or without an address before it.
bool looks_like_link(std::string_view text);
Parsed<std::string> record_in_link(std::string_view link);

}  // namespace baccarat
