#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace baccarat {

// Where a reader is in a lesson that they have not left by its end.
struct Bookmark {
  std::string digest;  // of the lesson's text, so that an edited lesson begins again
  int position = 0;
  std::int64_t milliseconds = 0;
  std::vector<int> answers;  // the scored choice at each question so far

  bool operator==(const Bookmark&) const = default;
};

std::string digest_of_lesson(std::string_view text);

// The bookmarks of the latest lessons, as they are stored. docs/record-format.md describes the text.
class Bookmarks {
public:
  // Text of another version is not read, and is_writable() is then false so that it is left alone.
  explicit Bookmarks(std::string_view text = {});

  bool is_writable() const { return is_writable_; }
  std::string text() const;

  const Bookmark* find(std::string_view digest) const;

  // These are true if anything changed.
  bool set(Bookmark bookmark);
  bool remove(std::string_view digest);

private:
  std::vector<Bookmark> bookmarks_;  // oldest first
  bool is_writable_ = true;
};

}  // namespace baccarat
