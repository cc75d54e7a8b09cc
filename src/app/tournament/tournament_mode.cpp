#include "app/tournament/tournament_mode.hpp"

#include <algorithm>
#include <utility>

#include "app/play/calls.hpp"
#include "json/round_json.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"
#include "tournament/referee.hpp"
#include "tournament/rivals.hpp"

namespace baccarat {
namespace {

using tournament::Tournament;

// A hand then takes about nine seconds, which leaves seven to think in a heat of five minutes.
constexpr float rival_seconds = 0.32F;
constexpr float no_more_bets_seconds = 0.5F;
constexpr float card_seconds = 0.18F;
constexpr float total_seconds = 0.65F;
constexpr float result_seconds = 2.4F;
constexpr float resuming_seconds = 1.2F;

// Few enough to read out.
constexpr std::uint64_t tournament_seeds = 1'000'000'000;

constexpr std::string_view own_item = "tournament";
constexpr std::string_view challenge_item = "challenge";

}  // namespace

void TournamentMode::start() {
  // Where nothing is saved, new options begin afresh.
  if (tournament_ && !game_.my_games().has_store()) store_ = {};
  tournament_.reset();
  challenge_.reset();
  if (game_.mode() != Mode::tournament) return;
  challenge_ = game_.options().game.seed;
  take_up();
}

bool TournamentMode::receive(const Incoming& message) {
  if (message.topic != ToApp::stored || !message.is(Store::tournaments)) return false;
  const auto before = store_.game(key());
  store_.read(message.body);
  // Another tab has played on. This one's dealer waits, so that the two do not deal against each other.
  if (const auto now = store_.game(key()); tournament_ && now && now != before) take_up();
  return true;
}

void TournamentMode::open() {
  if (!tournament_) take_up();
  game_.open_mode(Mode::tournament);
}

void TournamentMode::leave() {
  if (game_.front() == Mode::tournament) game_.leave_mode();
}

std::string TournamentMode::open_item() const { return std::string(challenge_ ? challenge_item : own_item); }

void TournamentMode::return_to(std::string_view item) {
  if (item != own_item && item != challenge_item) return leave();
  const bool is_seeded = item == challenge_item && game_.mode() == Mode::tournament;
  const auto wanted = is_seeded ? game_.options().game.seed : std::nullopt;
  if (std::exchange(challenge_, wanted) != wanted) tournament_.reset();
  open();
}

std::string TournamentMode::key() const {
  return challenge_ ? std::to_string(*challenge_) : std::string(TournamentStore::own_key);
}

void TournamentMode::take_up() {
  const auto saved = store_.game(key());
  Parsed<Tournament> resumed = saved ? tournament::read_tournament(saved->record) : Error{};
  begin(resumed ? std::move(*resumed)
                : Tournament(challenge_ ? *challenge_ : game_.fresh_seed() % tournament_seeds));
  is_changed_ = false;
  is_welcome_ = !resumed;
  if (!saved) return;
  if (!resumed) {
    damage_ = tr("heat.damaged", resumed.error().message);
    return store_.set_aside(key());
  }
  pause_ = resuming_seconds;
  if (!played().heat().check(home_seat, saved->laid_out)) laid_out_ = saved->laid_out;
}

void TournamentMode::begin(Tournament tournament) {
  tournament_ = std::move(tournament);
  play_out();
  is_welcome_ = false;
  result_.reset();
  damage_.clear();
  laid_out_ = {};
  laid_out_before_.clear();
  refusal_.clear();
  speech_.clear();
  pause_ = no_more_bets_seconds;
  is_changed_ = true;
}

void TournamentMode::start_anew() {
  if (challenge_ && game_.options().embedded) return restart_challenge();
  // A challenge must not cost the person a tournament of their own that is under way.
  const bool was_challenge = std::exchange(challenge_, std::nullopt).has_value();
  if (was_challenge) take_up();
  if (!was_challenge || is_welcome_ || (played().heat().is_done() && !played().can_go_on()))
    begin(Tournament(game_.fresh_seed() % tournament_seeds));
  say_turn();
  advance(0, 0);
}

void TournamentMode::restart_challenge() {
  begin(Tournament(challenge_.value_or(played().seed())));
  say_turn();
  advance(0, 0);
}

void TournamentMode::share_challenge() {
  game_.outbox().post(ToHost::share, "", "?mode=tournament&seed=" + std::to_string(played().seed()));
}

void TournamentMode::save_record() {
  game_.outbox().post(ToHost::download, "tournament.bacc", played().record());
}

void TournamentMode::save() {
  store_.keep(key(), {played().record(), laid_out_});
  if (auto text = store_.text()) game_.outbox().post(ToHost::store, Store::tournaments, std::move(*text));
}

TournamentMode::Phase TournamentMode::phase() const {
  const tournament::Heat& heat = played().heat();
  if (is_welcome_) return Phase::welcome;
  if (result_) return Phase::result;
  if (heat.is_done()) return Phase::summary;
  if (played().is_dealing()) return Phase::dealing;
  if (heat.to_bet() == home_seat) return Phase::own_turn;
  return heat.seen_by(home_seat).seat(home_seat).has_bet ? Phase::rivals_after : Phase::rivals_first;
}

Scoreboard TournamentMode::board() const {
  return result_ ? *result_ : scoreboard_of(played().heat(), laid_out_);
}

BySide<HandView> TournamentMode::hands() const {
  if (result_) return hands_after(result_cards_, cards_used(result_cards_));
  return played().is_dealing() ? played().hands() : BySide<HandView>{};
}

bool TournamentMode::has_move() const {
  return phase() != Phase::welcome && phase() != Phase::own_turn && phase() != Phase::summary;
}

std::optional<double> TournamentMode::next_move_in() const {
  if (!has_move()) return std::nullopt;
  return pause_ * time_scale(game_.preferences().speed);
}

void TournamentMode::advance(double /*now*/, float elapsed) {
  const float scale = time_scale(game_.preferences().speed);
  pause_ = scale > 0 ? std::max(pause_ - elapsed / scale, 0.0F) : 0;
  while (next_move_in() == 0.0) make_move();
  flush();
}

void TournamentMode::hurry() {
  is_changed_ = std::exchange(is_welcome_, false) || is_changed_;
  while (phase() == Phase::result || phase() == Phase::rivals_first) make_move();
  flush();
}

void TournamentMode::make_move() {
  refusal_.clear();
  is_changed_ = true;
  const tournament::Heat& heat = played().heat();
  if (result_) {
    result_.reset();
    pause_ = rival_seconds;
  } else if (played().is_dealing()) {
    return deal_step();
  } else if (const auto seat = heat.to_bet()) {
    play_turn(*tournament_, tournament::skill_in(heat.stage()));
    append_part(speech_,
                tr("widget.titled", seat_text(*seat), spoken_bet(heat.seen_by(home_seat).seat(*seat))));
    sound_ = Sound::chip;
    pause_ = heat.to_bet() ? rival_seconds : no_more_bets_seconds;
  } else {
    tournament_->deal();
    append_part(speech_, call());
    pause_ = card_seconds;
  }
  say_turn();
}

void TournamentMode::deal_step() {
  const std::string before = call();
  const std::vector<Event> events = tournament_->next();
  if (!played().is_dealing()) return end_hand();
  pause_ = call() == before ? card_seconds : total_seconds;
  if (call() != before) append_part(speech_, call());
  for (const Event& event : events) {
    if (event.what == Happening::card_dealt) sound_ = Sound::card;
    if (event.what == Happening::card_turned) sound_ = Sound::flip;
  }
}

void TournamentMode::end_hand() {
  const tournament::PlayedHand& hand = played().played().back();
  const tournament::Stacks after = hand.position.stacks_if(hand.winner());
  result_ = scoreboard_after(played().heat(), hand);
  result_cards_ = hand.played.round;
  sound_ = after[home_seat] > hand.position.seat(home_seat).chips ? Sound::win : Sound::chips;
  pause_ = result_seconds;
  game_.outbox().post(ToHost::event, HostEvent::round, round_json(hand.played));
  append_part(speech_, call());
  append_part(speech_, tip());
  play_out();
  const tournament::Heat& heat = played().heat();
  const tournament::Standing& own = heat.standing(home_seat);
  if (heat.is_done()) store_.note({heat.stage(), own.place, own.chips});
}

// Nobody is kept waiting through hands that they have no part in.
void TournamentMode::play_out() {
  const tournament::Heat& heat = played().heat();
  while (!heat.is_done() && !heat.seen_by(home_seat).seat(home_seat).chips) {
    while (heat.to_bet()) play_turn(*tournament_, tournament::skill_in(heat.stage()));
    tournament_->deal();
    tournament_->finish();
  }
}

// One save and one sound for each moment, however many moves fell into it. Bets are read out together, since
// they come faster than they can be said.
void TournamentMode::flush() {
  if (std::exchange(is_changed_, false)) save();
  if (const auto sound = std::exchange(sound_, {})) game_.sound(*sound);
  const bool is_betting = phase() == Phase::rivals_first || phase() == Phase::rivals_after;
  if (!speech_.empty() && !is_betting) game_.announce(std::exchange(speech_, {}));
}

}  // namespace baccarat
