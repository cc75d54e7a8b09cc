#pragma once

#include "app/preferences.hpp"
#include "art/theme.hpp"

// The art's colours and shapes, as the screens use them.
namespace baccarat::ui {

using namespace art;

// High contrast takes no colours from a host.
Theme make_theme(ThemeChoice choice, const HostColours& colours = {});

}  // namespace baccarat::ui
