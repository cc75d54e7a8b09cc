#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tutor/exam/hand_in.hpp"

// Every attempt at every paper, as it is stored. docs/record-format.md describes the text.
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

// Nothing unless the line is of this paper.
std::optional<Sitting> read_sitting(std::string_view line, const Paper& paper);
std::string to_text(const Sitting& sitting);

std::vector<Sitting> sittings_at(std::string_view stored, const Paper& paper);

// In place of what was there of the same attempt.
std::string with_sitting(std::string_view stored, const Sitting& sitting);

}  // namespace baccarat
