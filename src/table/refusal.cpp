#include "table/refusal.hpp"

#include <array>

#include "text/catalogue.hpp"

namespace baccarat {

std::string_view name(Objection objection) {
  static constexpr auto names = std::to_array<std::string_view>(
      {"cash-from-hand",   "no-more-bets",       "both-hands-first",  "player-hand-first", "not-your-hand",
       "malformed",        "no-such-seat",       "not-seated",        "bad-amount",        "no-chips",
       "not-enough-chips", "chips-owed",         "not-offered",       "over-maximum",      "under-minimum",
       "no-bet",           "nothing-to-undo",    "nothing-to-repeat", "round-in-progress", "no-round",
       "nothing-to-turn",  "waiting-for-holder", "needs-shoe",        "needs-seed"});
  static_assert(names.size() == static_cast<std::size_t>(Objection::needs_seed) + 1);
  return names[static_cast<std::size_t>(objection)];
}

std::string describe(const Refusal& refusal) {
  return tr(key_of("refusal.", name(refusal.objection)), display(refusal.bet), display(refusal.amount));
}

}  // namespace baccarat
