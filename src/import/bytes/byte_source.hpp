#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

namespace baccarat::history {

// Gives the next piece of a file, which lasts until the next call, and nothing at its end.
using ByteSource = std::function<std::string_view()>;
ByteSource bytes_of(std::string_view whole);

// Takes pieces until it has `bytes` or more, or the file ends.
std::string take_start(const ByteSource& source, std::size_t bytes);

// The whole file again, after take_start().
ByteSource with_start(std::string start, ByteSource rest);

}  // namespace baccarat::history
