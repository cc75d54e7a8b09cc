#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace baccarat {

// The text of a growing record, in a small fraction of its size. A game says the same few hundred phrases
// over and over, so each is kept once and then stands as two bytes.
class Transcript {
public:
  void append(std::string_view text);
  std::string text() const;
  std::size_t bytes_held() const;

private:
  void append_phrase(std::string_view phrase);
  void store(std::string_view bytes);

  std::vector<std::string> phrases_;  // a hash table whose places are the codes
  std::vector<std::string> pieces_;   // of one size, so that growing copies nothing
};

}  // namespace baccarat
