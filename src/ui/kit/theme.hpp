#pragma once

#include <cstdint>
#include <optional>

#include "app/preferences.hpp"
#include "art/theme.hpp"

namespace baccarat::ui {

using namespace art;

// High contrast takes no colours from a host.
Theme make_theme(ThemeChoice choice, std::optional<std::uint32_t> felt = {},
                 std::optional<std::uint32_t> accent = {});

}  // namespace baccarat::ui
