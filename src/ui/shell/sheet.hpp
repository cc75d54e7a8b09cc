#pragma once

#include <cstdint>

namespace baccarat::ui {

// The dialogs that the person opens. One that leads to others returns which is open after it.
enum class Sheet : std::uint8_t { none, menu, settings, tables, own_table, side_bets, glossary, guests };

}  // namespace baccarat::ui
