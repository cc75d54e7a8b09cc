#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>

#include "import/text/text_source.hpp"

namespace baccarat::history {

// The lines of a text, with a look ahead for cells that span several.
class Lines {
public:
  explicit Lines(TextSource& source) : source_(source) {}

  // Nothing past the end. The line stays in place until it is dropped.
  const std::string* peek(std::size_t ahead = 0);
  void drop(std::size_t count = 1);

  // Of the line that peek(0) gives, from 1.
  std::int64_t number() const { return number_; }

private:
  bool read_line();

  TextSource& source_;
  std::string_view piece_;
  std::deque<std::string> waiting_;
  std::int64_t number_ = 1;
};

}  // namespace baccarat::history
