#pragma once

#include <functional>
#include <string_view>

namespace baccarat::history {

// Gives the next piece of a file, which lasts until the next call, and nothing at its end.
using ByteSource = std::function<std::string_view()>;
ByteSource bytes_of(std::string_view whole);

}  // namespace baccarat::history
