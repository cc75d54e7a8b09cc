// What the dealer of a tournament says.

#include "app/play/calls.hpp"
#include "app/tournament/tournament_mode.hpp"
#include "text/catalogue.hpp"
#include "text/language.hpp"
#include "text/strings.hpp"
#include "tutor/explain.hpp"

namespace baccarat {

std::string TournamentMode::call() const {
  if (declined()) return refusal_;
  if (phase() == Phase::dealing || phase() == Phase::result)
    return call_for(hands(), phase() == Phase::result);
  if (phase() == Phase::summary) return verdict();
  if (phase() == Phase::welcome) return tr("heat.title");
  const auto seat = played().heat().to_bet();
  return !seat ? tr("call.no-more-bets") : seat == home_seat ? turn_call() : tr("heat.betting", *seat);
}

std::string TournamentMode::turn_call() const {
  const int after = played().heat().seen_by(home_seat).count_to_bet() - 1;
  return after == 0 ? tr("heat.you-last") : tr("heat.your-bet", Count(after));
}

std::string TournamentMode::tip() const {
  if (declined()) return "";
  const Scoreboard now = board();
  if (now.result) {
    const tournament::Standing& own = now.home();
    return own.chips ? tr("heat.you-are", place_text(own.place), display(own.chips)) : tr("heat.no-chips");
  }
  if (now.is_play_off) return tr("heat.play-off");
  if (now.position.hands_left == 1) return tr("heat.last-hand");
  if (!can_bet()) return "";
  return played().played().empty() ? tr("heat.how") : last_result();
}

// With no pause between hands, this is all that is seen of the last.
std::string TournamentMode::last_result() const {
  const tournament::PlayedHand& hand = played().played().back();
  const Money gain = played().heat().standing(home_seat).chips - hand.position.seat(home_seat).chips;
  return tr("heat.before", explain_winner(hand.played.round), display_signed(gain));
}

std::string TournamentMode::verdict() const {
  const tournament::Heat& heat = played().heat();
  if (!heat.is_through(home_seat)) return tr("heat.lost", place_text(heat.standing(home_seat).place));
  return tr(key_of("heat.won.", name(heat.stage())));
}

std::string TournamentMode::best_text() const {
  const auto best = store_.best();
  if (!best) return "";
  return tr("heat.best", display(best->stage), place_text(best->place), display(best->chips));
}

void TournamentMode::say_turn() {
  if (phase() == Phase::summary) append_part(speech_, verdict());
  if (phase() != Phase::own_turn) return;
  const Scoreboard now = board();
  append_part(speech_, tr("widget.titled", progress_text(now), turn_call()));
  if (now.position.hands_left == 1) append_part(speech_, tip());
}

}  // namespace baccarat
