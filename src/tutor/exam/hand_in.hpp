#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "tutor/exam/paper.hpp"

// What a student hands in, which docs/record-format.md specifies.
namespace baccarat {

inline constexpr int hand_in_version = 1;
inline constexpr std::size_t longest_name = 60;  // in characters
inline constexpr int max_attempts = 9999;
inline constexpr int max_test_seconds = 100'000'000;

struct HandIn {
  Paper paper;
  std::string name;
  int attempt = 1;  // at this paper, in that browser
  int seconds = 0;
  std::vector<Answer> answers;  // one for each question

  bool operator==(const HandIn&) const = default;
};

// One line of ASCII, in which blanks mean nothing.
std::string to_text(const HandIn& hand_in);

// Ends the other fields with their check.
std::string with_check(const std::string& fields);

struct FoundHandIn {
  std::int64_t line = 1;
  Parsed<HandIn> hand_in;
};

// Every hand-in in a text, however it has been wrapped or quoted, and whatever lies between them.
std::vector<FoundHandIn> find_hand_ins(std::string_view text);

// Why these answers cannot have been given to the paper's questions, if they cannot.
std::optional<Error> check_answers(const HandIn& hand_in, std::span<const Step> questions);

}  // namespace baccarat
