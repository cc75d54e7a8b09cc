#include "import/text/lines.hpp"

#include <algorithm>
#include <utility>

#include "import/limits.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat::history {

const std::string* Lines::peek(std::size_t ahead) {
  while (waiting_.size() <= ahead) {
    if (!read_line()) return nullptr;
  }
  return &waiting_[ahead];
}

void Lines::drop(std::size_t count) {
  for (; count > 0; --count, ++number_) waiting_.pop_front();
}

bool Lines::read_line() {
  std::string line;
  while (true) {
    if (piece_.empty()) piece_ = source_.next();
    if (piece_.empty()) {
      if (line.empty() || source_.failure()) return false;
      break;
    }
    const std::size_t end = piece_.find('\n');
    line += piece_.substr(0, end);
    piece_.remove_prefix(end == std::string_view::npos ? piece_.size() : end + 1);
    if (line.size() > max_line_bytes) {
      source_.fail(tr("history.long-line", number_ + std::ssize(waiting_), with_thousands(max_line_bytes)));
      piece_ = {};
      return false;
    }
    if (end != std::string_view::npos) break;
  }
  waiting_.push_back(std::move(line));
  return true;
}

}  // namespace baccarat::history
