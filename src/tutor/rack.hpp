#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "tutor/scene.hpp"

// The chips that a dealer pays from, and amounts told in them.
namespace baccarat {

// Largest first: the six usual chips and quarters, and others only if this layout cannot be paid without.
std::vector<Money> rack_for(const Scene& scene);

// How many of each of the rack make the amount with the fewest.
std::vector<std::int64_t> counts_in(Money amount, std::span<const Money> rack);

// "2 × 25, 4 × 5, 1 × 0.25"
std::string in_chips(Money amount, const Scene& scene);

// "You paid 75, which is 3.75 too much: 3 × 1, 3 × 0.25."
std::string explain_wrong_payment(Money paid, const Scene& scene);

}  // namespace baccarat
