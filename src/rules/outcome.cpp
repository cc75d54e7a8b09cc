#include "rules/outcome.hpp"

namespace baccarat {

Outcome outcome_of(const Round& round) {
  return {{round.player.total(), round.banker.total()},
          {round.player.size(), round.banker.size()},
          result_of(round).pair,
          round.player.has_suited_pair() || round.banker.has_suited_pair(),
          round.player.has_pair() && round.banker.has_pair() && round.player[0].rank == round.banker[0].rank,
          round};
}

}  // namespace baccarat
