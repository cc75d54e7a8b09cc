#pragma once

#include <string>
#include <string_view>

#include "import/logged_round.hpp"

// A LoggedRound is several hundred bytes, so a million of them wait in this form, at about thirty bytes and
// ten more for each bet. It keeps what the viewer shows: no flaws, slips, other columns or guests' bets. It
// is never stored, and both ends are one build.
namespace baccarat::history {

// `place` is how many rounds of its shoe came before it.
void pack_round(std::string& packed, const LoggedRound& round, int place);

// Each is about the round at the start of `packed`. Unpacking leaves it unnumbered.
std::size_t packed_size(std::string_view packed);
int unpack_place(std::string_view packed);
LoggedRound unpack_round(std::string_view packed);

}  // namespace baccarat::history
