#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "table/view.hpp"

// The big table's other seats. They act by ordinary commands, and on nothing but the view and a seed, so a
// resumed game goes on as it would have and no guest can know a card.
namespace baccarat {

enum class Habit : std::uint8_t { banker, player, follow, oppose, double_up, tie };

inline constexpr auto habit_names =
    std::to_array<std::string_view>({"banker", "player", "follow", "oppose", "double-up", "tie"});

// The same few regulars come and go in every game, so that their habits can be learnt.
inline constexpr int regular_count = 12;

// Which of them has that seat, if it is taken.
int regular_in(const View& view, std::uint64_t seed, int seat);
Habit habit_of(int regular);

// A guest whose stay is over.
std::optional<Command> guest_leaving(const View& view, std::uint64_t seed);

// What a guest wants to do next before this round: leave, buy in or bet.
std::optional<Command> guest_bet(const View& view, std::uint64_t seed);

// What a guest does with the cards that the table is waiting for.
std::optional<Command> guest_handling(const View& view, std::uint64_t seed);

}  // namespace baccarat
