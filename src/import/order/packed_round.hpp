#pragma once

#include <string>
#include <string_view>

#include "import/logged_round.hpp"

namespace baccarat::history {

// A history's round in a tenth of its usual memory, for as long as it waits its turn. The bytes never leave
// the program.
std::string packed(const LoggedRound& round);
LoggedRound unpacked(std::string_view bytes);

}  // namespace baccarat::history
