// The person's hands on a tournament.

#include <algorithm>

#include "app/tournament/tournament_mode.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat {

using tournament::Wager;

bool TournamentMode::has_secret() const {
  return played().heat().seen_by(home_seat).seat(home_seat).has_secret;
}

Wager TournamentMode::coming_bet() const {
  if (laid_out_.stake) return laid_out_;
  Wager least{Winner::banker, played().heat().seen_by(home_seat).least_bet(home_seat), laid_out_.is_secret};
  for (const tournament::PlayedHand& hand : played().played()) {
    const auto& own = hand.position.seat(home_seat).wager;
    if (own && own->on != Winner::tie) least.on = own->on;
  }
  return least;
}

std::optional<Error> TournamentMode::check_can_bet() const {
  if (played().heat().is_done()) return Error{tr("heat.over")};
  if (phase() != Phase::rivals_after && phase() != Phase::dealing) return std::nullopt;
  return Error{tr("heat.is-final")};
}

std::optional<Error> TournamentMode::change_bet(const Wager& wager) {
  if (auto refusal = check_can_bet()) return refusal;
  if (auto refusal = played().heat().check(home_seat, wager)) return refusal;
  hurry();
  if (wager.stake != laid_out_.stake || wager.on != laid_out_.on) laid_out_before_.push_back(laid_out_);
  laid_out_ = wager;
  is_changed_ = true;
  sound_ = Sound::chip;
  const Scoreboard now = scoreboard_of(played().heat(), coming_bet());
  if (!wager.stake && !wager.is_secret) {
    append_part(speech_, tr("say.no-bets"));
  } else {
    append_part(speech_, spoken_bet(now.position.seat(home_seat)));
    append_part(speech_, outlook_text(now));
  }
  return std::nullopt;
}

// After a reload the steps are forgotten, and it takes back the whole stake.
std::optional<Error> TournamentMode::take_back() {
  if (auto refusal = check_can_bet()) return refusal;
  if (laid_out_before_.empty() && !laid_out_.stake) return Error{describe({Objection::nothing_to_undo})};
  std::vector<Wager> earlier = laid_out_before_;
  Wager wager = earlier.empty() ? Wager{} : earlier.back();
  wager.is_secret = laid_out_.is_secret;
  if (!earlier.empty()) earlier.pop_back();
  auto refusal = change_bet(wager);
  laid_out_before_ = std::move(earlier);
  return refusal;
}

std::optional<Error> TournamentMode::place_bet(const Wager& wager) {
  if (auto refusal = check_can_bet()) return refusal;
  if (!wager.stake) return Error{tr("heat.must-bet", home_seat)};
  if (auto refusal = tournament_->bet(home_seat, wager)) return refusal;
  laid_out_ = {};
  laid_out_before_.clear();
  is_changed_ = true;
  sound_ = Sound::chip;
  pause_ = 0.3F;
  return std::nullopt;
}

std::optional<Error> TournamentMode::go_on() {
  tournament::Tournament next = played();
  if (auto refusal = next.go_on()) return refusal;
  begin(std::move(next));
  sound_ = Sound::shuffle;
  say_turn();
  return std::nullopt;
}

void TournamentMode::tell(const std::optional<Error>& refusal) {
  refusal_ = refusal ? refusal->message : "";
  if (refusal) {
    game_.announce(refusal_);
    sound_ = Sound::decline;
  }
  advance(0, 0);
}

void TournamentMode::press_spot(Winner on) {
  const tournament::Position seen = played().heat().seen_by(home_seat);
  const bool moves = laid_out_.stake && laid_out_.on != on;
  const Money stake = std::max(laid_out_.stake + (moves ? Money{} : chip_), seen.least_bet(home_seat));
  lay_out({on, std::min(stake, seen.most_bet(home_seat)), laid_out_.is_secret});
}

void TournamentMode::lay_out(const Wager& wager) { tell(change_bet(wager)); }
void TournamentMode::undo() { tell(take_back()); }
void TournamentMode::toggle_secret() { lay_out({laid_out_.on, laid_out_.stake, !laid_out_.is_secret}); }

void TournamentMode::press_main() {
  switch (phase()) {
    case Phase::welcome:
      begin(played());
      say_turn();
      break;
    case Phase::own_turn: return tell(place_bet(coming_bet()));
    case Phase::rivals_first:
    case Phase::result: hurry(); break;
    case Phase::rivals_after:
    case Phase::dealing:
      while (phase() != Phase::result) make_move();
      break;
    case Phase::summary:
      if (!played().can_go_on()) return start_anew();
      return tell(go_on());
  }
  tell(std::nullopt);
}

bool TournamentMode::press_key(std::string_view key) {
  const char letter = key.size() == 1 ? lower_case(key).front() : '\0';
  // One D too many, at the end of a heat, must not sweep its summary away.
  if (phase() == Phase::summary || (phase() == Phase::welcome && letter != 'd')) return false;
  if (letter >= '1' && letter < static_cast<char>('1' + chips.size())) {
    choose_chip(chips[static_cast<std::size_t>(letter - '1')]);
    return true;
  }
  switch (letter) {
    case 'p': press_spot(Winner::player); return true;
    case 'b': press_spot(Winner::banker); return true;
    case 't': press_spot(Winner::tie); return true;
    case 'd': press_main(); return true;
    case 'u': undo(); return true;
    case 'c': lay_out({.is_secret = laid_out_.is_secret}); return true;
    case 's': toggle_secret(); return true;
    default: return false;
  }
}

}  // namespace baccarat
