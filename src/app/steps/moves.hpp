#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "app/steps/activity.hpp"
#include "tutor/exam/hand_in.hpp"

// What a person or a host page can do at a step.
namespace baccarat {

struct Move {
  enum Kind : std::uint8_t { choose, enter, next, back, restart };

  Kind kind = next;
  int choice = 0;
  Money amount;  // that was entered
};

// What "choose …" names, if the question takes that. An amount is written plainly, whatever the language.
std::optional<Answer> answer_in(std::string_view command, const Step& step);

// Why a "choose …" that named nothing failed, if its amount was written for people.
std::optional<Error> comma_fault(std::string_view command);

// A host page's command, if the activity can take it now.
Parsed<Move> parse_move(std::string_view text, const std::optional<Activity>& activity);

}  // namespace baccarat
