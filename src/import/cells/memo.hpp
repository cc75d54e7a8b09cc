#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "import/cells/words.hpp"

namespace baccarat::history {

// A column of winners, ticks or bets holds the same few spellings over and over. This reads each of them
// once.
template <class T>
class Memo {
public:
  // `read` takes the text after fold().
  template <class Read>
  T operator()(std::string_view cell, Read read) {
    for (const auto& [spelling, value] : known_) {
      if (spelling.size() == cell.size() && spelling.front() == cell.front() && spelling == cell)
        return value;
    }
    const T value = read(fold(cell));
    if (!cell.empty() && known_.size() < most_spellings) known_.emplace_back(cell, value);
    return value;
  }

private:
  static constexpr std::size_t most_spellings = 64;
  std::vector<std::pair<std::string, T>> known_;
};

}  // namespace baccarat::history
