#pragma once

#include <string>

#include "cli/io/columns.hpp"
#include "tutor/bet_words.hpp"

namespace baccarat::cli {

inline std::string returns_text(const std::string& title, const ReturnsTable& table) {
  return title + "\n" + aligned(table.rows) + table.summary + "\n";
}

}  // namespace baccarat::cli
