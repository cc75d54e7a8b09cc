#pragma once

#include <cstdint>
#include <optional>

#include "table/view.hpp"

// The big table's other seats. They act by ordinary commands, and on nothing but the view and a seed, so a
// resumed game goes on as it would have and no guest can know a card.
namespace baccarat {

// The next buy-in or bet that a guest wants to make before this round.
std::optional<Command> guest_bet(const View& view, std::uint64_t seed);

// What a guest does with the cards that the table is waiting for.
std::optional<Command> guest_handling(const View& view, std::uint64_t seed);

}  // namespace baccarat
