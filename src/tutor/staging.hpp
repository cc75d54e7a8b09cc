#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "text/parsed.hpp"
#include "tutor/step.hpp"

// The lines of a lesson that work on the scene.
namespace baccarat {

enum class Direction : std::uint8_t { rules, deal, turn, draw, finish, bet, results, show, point, clear };

inline constexpr auto direction_names = std::to_array<std::string_view>(
    {"rules", "deal", "turn", "draw", "finish", "bet", "results", "show", "point", "clear"});

std::optional<Error> direct(Scene& scene, Direction direction, std::string_view arguments);

// The step for a `quiz` line.
Parsed<Step> stage_quiz(const Scene& scene, std::string_view arguments);

}  // namespace baccarat
