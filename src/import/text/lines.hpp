#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "import/text/text_source.hpp"

namespace baccarat::history {

// The lines of a text, with a look ahead for cells that span several.
class Lines {
public:
  explicit Lines(TextSource& source) : source_(source) {}

  // The next `count` lines, or as many as there are within max_line_bytes, without the last line end. Nothing
  // past the end. The text lasts until the next peek.
  std::optional<std::string_view> peek(std::size_t count = 1);
  // Moves past `lines`, which are whole lines from the start of what was peeked.
  void drop(std::string_view lines, std::int64_t count = 1);

  // Of the next line, from 1.
  std::int64_t number() const { return number_; }

private:
  TextSource& source_;
  std::string buffer_;
  std::size_t start_ = 0;
  std::int64_t number_ = 1;
};

}  // namespace baccarat::history
