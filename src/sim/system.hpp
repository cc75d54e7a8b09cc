#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "text/catalogue.hpp"

namespace baccarat {

enum class System : std::uint8_t {
  flat,
  martingale,
  paroli,
  fibonacci,
  dalembert,
  labouchere,
  one_three_two_six,
  follow,
  oppose,
};

inline constexpr auto system_names = std::to_array<std::string_view>(
    {"flat", "martingale", "paroli", "fibonacci", "dalembert", "labouchere", "1-3-2-6", "follow", "oppose"});

constexpr std::string_view name(System system) { return system_names[static_cast<std::size_t>(system)]; }
inline std::string display(System system) { return tr(key_of("system.", name(system))); }

}  // namespace baccarat
