#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "tutor/exam/hand_in.hpp"

// The latest go at each paper, as it is stored. docs/teaching.md describes the text.
namespace baccarat {

struct Sitting {
  HandIn work;
  std::int64_t started = 0;  // in milliseconds since 1970
  int position = 0;          // a question from 0, or their number for the page after the last
  bool is_finished = false;

  bool operator==(const Sitting&) const = default;
};

// Text of another version is left alone.
bool can_store_sittings(std::string_view stored);

// The part of a stored line that says whose attempt it is, which one, and at what paper.
std::string_view attempt_in(std::string_view line);

std::optional<Sitting> find_sitting(std::string_view stored, const Paper& paper);

// In place of any other at the same paper.
std::string with_sitting(std::string_view stored, const Sitting& sitting);

}  // namespace baccarat
