#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "table/settings.hpp"

// The settings that well-known casinos use.
namespace baccarat {

enum class House : std::uint8_t { macau, las_vegas, london };

inline constexpr auto house_names = std::to_array<std::string_view>({"macau", "las-vegas", "london"});

// The rules and side bets that are typical there. The kind of table and its limits stay, and own bets
// can be offered again.
Settings as_in(House house, const Settings& settings);

// The house that has just these rules and side bets.
std::optional<House> house_of(const Settings& settings);

}  // namespace baccarat
