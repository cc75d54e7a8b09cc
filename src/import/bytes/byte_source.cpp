#include "import/bytes/byte_source.hpp"

#include <utility>

#include "import/limits.hpp"

namespace baccarat::history {

ByteSource bytes_of(std::string_view whole) {
  return [whole]() mutable {
    const std::string_view piece = whole.substr(0, sample_bytes);
    whole.remove_prefix(piece.size());
    return piece;
  };
}

std::string take_start(const ByteSource& source, std::size_t bytes) {
  std::string start;
  while (start.size() < bytes) {
    const std::string_view piece = source();
    if (piece.empty()) break;
    start += piece;
  }
  return start;
}

ByteSource with_start(std::string start, ByteSource rest) {
  return [start = std::move(start), rest = std::move(rest), is_first = true]() mutable {
    return std::exchange(is_first, false) ? std::string_view(start) : rest();
  };
}

}  // namespace baccarat::history
