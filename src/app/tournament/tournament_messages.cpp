// What a tournament takes from a host page, and gives it.

#include "app/tournament/tournament_mode.hpp"
#include "json/heat_json.hpp"
#include "json/round_json.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"
#include "tournament/referee.hpp"

namespace baccarat {
namespace {

void write_wagers(JsonWriter& json, const tournament::Position& position, bool of_rivals) {
  json.key(of_rivals ? "guest_bets" : "bets").begin_array();
  for (int seat = 1; seat <= seat_count; ++seat) {
    const tournament::Entrant& entrant = position.seat(seat);
    const auto& wager = entrant.wager;
    if ((seat != home_seat) != of_rivals || (!wager && !entrant.has_bet)) continue;
    json.begin_object();
    if (of_rivals) json.field("seat", seat);
    if (wager) json.field("bet", name(wager->on)).field("stake_cents", wager->stake.cents);
    if (!wager || wager->is_secret) json.field("secret", true);
    json.end_object();
  }
  json.end_array();
}

}  // namespace

std::optional<Error> TournamentMode::send(std::string_view text) {
  std::optional<Error> refusal;
  if (equals_ignoring_case(trim(text), "secret")) {
    refusal = change_bet({laid_out_.on, laid_out_.stake, true});
  } else if (const auto command = parse_command(text)) {
    refusal = obey(*command);
  } else {
    const auto words = split_words(text);
    const bool is_bet = !words.empty() && equals_ignoring_case(words[0], "bet");
    refusal = is_bet ? command.error() : Error{tr("heat.commands", cited(text))};
  }
  if (!refusal) tell(std::nullopt);
  return refusal;
}

std::optional<Error> TournamentMode::obey(const Command& command) {
  const Error unknown{tr("heat.commands", cited(to_text(command)))};
  if (command.seat != home_seat) return unknown;
  switch (command.verb) {
    case Verb::bet: {
      const auto on = tournament::result_backed_by(command.bet);
      if (!on) return Error{describe({Objection::not_offered, command.bet})};
      if (!command.amount) return Error{tr("heat.whole-chips")};
      if (laid_out_.stake && laid_out_.on != on) return Error{tr("heat.one-bet", display(laid_out_.on))};
      return change_bet({*on, laid_out_.stake + command.amount, laid_out_.is_secret});
    }
    case Verb::undo: return take_back();
    case Verb::clear: return change_bet({});
    case Verb::deal: return place_bet(laid_out_);
    case Verb::finish:
      if (phase() != Phase::rivals_after && phase() != Phase::dealing)
        return Error{describe({Objection::no_round})};
      press_main();
      return std::nullopt;
    case Verb::next: return go_on();
    default: return unknown;
  }
}

std::optional<Error> TournamentMode::load(std::string_view text) {
  auto loaded = tournament::read_tournament(text);
  if (!loaded) return loaded.error();
  begin(std::move(*loaded));
  flush();
  return std::nullopt;
}

Outgoing TournamentMode::record_reply() const { return {ToHost::reply, Reply::ok, played().record()}; }

void TournamentMode::write_state(JsonWriter& json) const {
  const tournament::Heat& heat = played().heat();
  const bool is_dealing = phase() == Phase::rivals_after || phase() == Phase::dealing;
  write_heat_fields(json, heat);
  json.field("phase", is_dealing ? "dealing" : "betting").field("seed", std::to_string(played().seed()));
  json.field("seat", home_seat).field("chips_cents", heat.standing(home_seat).chips.cents);
  const tournament::Position position = scoreboard_of(heat, laid_out_).position;
  write_wagers(json, position, false);
  write_wagers(json, position, true);
  for (const Side side : both_sides) write_hand_view(json.key(name(side)), played().hands()[side]);
  json.field("call", call()).field("digest", played().digest().text());
}

}  // namespace baccarat
