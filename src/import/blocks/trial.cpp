#include "import/blocks/trial.hpp"

#include <algorithm>

#include "import/rounds/faults.hpp"
#include "text/catalogue.hpp"

namespace baccarat::history {

void Trial::take(LoggedRound& round, const Clues& clues) {
  const NotedRound& noted = round.noted;
  if (!round.flaws.empty() && !first_flaw)
    first_flaw = tr("record.at-line", round.line, round.flaws[0].message);
  if (!noted.winner() && round.flaws.empty()) return;  // a further bet
  rounds.push_back(noted);
  ledger.wins.add(noted);
  ++(noted.winner() ? results : unreadable);
  if (!noted.winner()) return;
  pay.add(round);
  const Proof proof = round.has(Side::player) ? Proof::hands
                      : clues.is_announced    ? Proof::announced
                                              : Proof::named;
  if (noted.winner() != Winner::tie || proof != Proof::named)
    proofs.emplace_back(proof, noted.winner().value_or(Winner::tie));
  with_hands += round.has(Side::player) && round.has(Side::banker) ? 1 : 0;

  with_cards += noted.has_cards() ? 1 : 0;
  const int own_facts = (noted.has_cards() ? cards_used(noted.cards) : 0) +
                        (noted.stated_total.player && noted.stated_total.banker ? 2 : 0) +
                        (noted.stated_winner ? 1 : 0);
  facts += own_facts;
  if (count_faults(noted) > 0 || !round.flaws.empty()) {
    ++faults;
  } else {
    booked += own_facts + (clues.time || clues.number ? 1 : 0);
  }
}

bool Trial::explains(bool is_named) const {
  if (results == 0 || (ledger.owed * 4 > results && !(is_named && with_hands > 0))) return false;
  // Ties alone are all that we know of some other way to write results.
  if (ledger.wins.right[static_cast<std::size_t>(Winner::tie)] == results && with_hands == 0 &&
      without_result() > 1)
    return false;
  // Winners alone cannot be checked, so many that cannot be read mean that the rest may be something else
  // too.
  if (is_named) return with_hands > 0 ? unreadable <= 10 * results : 2 * unreadable <= results;
  // Any page about baccarat has a sentence or two that read as a result.
  const std::int64_t remarks =
      without_result() + ledger.passed_over[static_cast<std::size_t>(Aside::title)].count;
  return 2 * unreadable <= results && remarks <= (with_hands > 0 || results > 3 ? 20 : 3) * results;
}

bool Trial::has_strays() const {
  return std::ranges::any_of(std::array{Proof::named, Proof::announced}, [this](Proof weak) {
    int strays = 0;
    int alone = 0;
    int echoes = 0;
    for (std::size_t i = 0; i < proofs.size(); ++i) {
      if (proofs[i].first != weak) continue;
      ++strays;
      alone += i == 0 || proofs[i - 1].first > weak ? 1 : 0;
      echoes +=
          i > 0 && proofs[i - 1].first == Proof::hands && proofs[i - 1].second == proofs[i].second ? 1 : 0;
    }
    return strays > 3 && alone * 6 > strays * 5 &&
           (strays * 5 > std::ssize(proofs) * 2 || echoes * 4 > strays * 3);
  });
}

bool Trial::has_sound_cards() const {
  // Among many rows of numbers, a few obey the rules by chance.
  if (without_result() > 2 * results) return false;

  return with_cards * 2 > results && fits_the_rules(faults + unreadable, results + unreadable);
}

}  // namespace baccarat::history
