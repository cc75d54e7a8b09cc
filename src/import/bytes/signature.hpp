#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace baccarat::history {

// What the first bytes of a file say that it is. This many are enough.
inline constexpr std::size_t signature_bytes = 100;

bool is_zip(std::string_view start);

// Names a format that is not read, and says what to do with it.
std::optional<std::string> refusal_of(std::string_view start);

}  // namespace baccarat::history
