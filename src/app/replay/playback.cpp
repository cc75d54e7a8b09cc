#include "app/replay/playback.hpp"

#include <algorithm>
#include <utility>

#include "app/play/calls.hpp"
#include "audit/file_json.hpp"
#include "text/catalogue.hpp"

namespace baccarat {
namespace {

constexpr int all_cards = 2 * Hand::max_size;

}  // namespace

void Playback::begin_at(int index) {
  moment_ = moment_at(timeline_, index, all_cards);
  has_moved_ = playing_ = false;
  tell_round();
}

void Playback::tell_round() {
  if (!game_.options().embedded) game_.outbox().post(ToHost::viewed_round, std::to_string(moment_.index));
}

void Playback::keep_place() {
  moment_ = moment_at(timeline_, std::min(moment_.index, timeline_.rounds() - 1), moment_.cards);
}

std::string Playback::place() const {
  return tr("viewer.place", Count(moment_.index + 1), Count(timeline_.rounds()));
}

void Playback::show(int index, int cards, bool announces) {
  const Moment before =
      std::exchange(moment_, moment_at(timeline_, std::clamp(index, 0, timeline_.rounds() - 1), cards));
  has_moved_ = true;
  if (before.index != moment_.index) tell_round();
  if (before.index == moment_.index && before.cards == moment_.cards) return;
  if (moment_.finished) {
    JsonWriter json;
    history::write_file_round(json, moment_.round);
    game_.outbox().post(ToHost::event, HostEvent::round, json.take());
  }
  if (announces) announce(before);
}

void Playback::announce(const Moment& before) {
  const bool same_round = before.index == moment_.index;
  if (moment_.cards > 0) game_.sound(Sound::card);
  std::string words = same_round ? "" : place() + ".";
  for (const Side side : both_sides) {
    const HandView& hand = moment_.hands[side];
    if (hand.size > 0 && (!same_round || moment_.finished || hand.size != before.hands[side].size))
      append_part(words, spoken(side, hand));
  }
  if (moment_.finished || moment_.cards == 0) append_part(words, moment_.call);
  for (const Settlement& bet : moment_.bets) {
    if (!moment_.finished) break;
    // A history's payout may be wrong, and then the rules do not explain it.
    append_part(words, moment_.round.at_table ? explain_settlement(bet, moment_.round.noted.cards)
                                              : describe_bet(bet, true));
  }
  append_part(words, moment_.problems);
  game_.announce(std::move(words));
}

void Playback::step_card(int direction) {
  playing_ = false;
  if (direction > 0 ? at_end() : at_start()) return;
  const bool leaves_round = direction > 0 ? moment_.finished : moment_.cards == 0;
  if (leaves_round) {
    show(moment_.index + direction, direction > 0 ? 0 : all_cards, true);
  } else {
    show(moment_.index, moment_.cards + direction, true);
  }
}

void Playback::step_round(int direction) {
  playing_ = false;
  const int index = moment_.index + (direction > 0 && !moment_.finished ? 0 : direction);
  show(index, index < 0 ? 0 : all_cards, true);
}

void Playback::go_to(int index, bool announces) {
  playing_ = false;
  show(index, all_cards, announces);
}

void Playback::set_playing(bool playing) {
  playing_ = playing;
  // A file opens on a finished round, so that there is something to see. Playing begins with its cards.
  if (playing && (at_end() || !has_moved_)) show(0, 0, false);
  wait_ = 0.4;
}

void Playback::advance(double seconds) {
  if (!playing_ || (wait_ -= seconds) > 0) return;
  const double pace = time_scale(game_.preferences().speed);
  const int index = moment_.index + (moment_.finished ? 1 : 0);
  const int cards = pace == 0 ? all_cards : moment_.finished ? 0 : moment_.cards + 1;
  // A screen reader could not keep up with every card.
  show(index, cards, cards >= cards_in(timeline_.round(std::min(index, timeline_.rounds() - 1)).noted));
  wait_ = std::max(pace, 0.2) * (moment_.finished ? 2.4 : 0.65);
  playing_ = !at_end();
}

}  // namespace baccarat
