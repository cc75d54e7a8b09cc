#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "import/reader.hpp"

namespace baccarat::history {

// Reads a file into messages for Timeline::take. It sends all but the last, and returns that.
std::string build_timeline(ByteSource bytes, const ReadOptions& options,
                           const std::function<void(std::string_view)>& send);

}  // namespace baccarat::history
