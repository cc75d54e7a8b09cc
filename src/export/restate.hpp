#pragma once

#include "import/logged_round.hpp"

namespace baccarat::history {

// A record's round comes as the table played it again, and its false result lines follow as problems. This
// puts back what such a line says. False if the problem has no such line about this round.
bool restate(LoggedRound& round, const Problem& problem);

}  // namespace baccarat::history
