#include "app/play/play.hpp"

#include <algorithm>

#include "app/play/calls.hpp"
#include "app/play/guests.hpp"
#include "odds/odds.hpp"
#include "rules/casino_names.hpp"
#include "table/shuffle.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"
#include "tutor/bet_words.hpp"

namespace baccarat {
namespace {

constexpr float ceremony_stage_seconds = 1.7F;
constexpr float reading_seconds = 2.6F;
constexpr int free_hands_at_once = 6;  // a column of the bead plate
constexpr float free_hand_seconds = 1.3F;
constexpr std::size_t most_unseen_events = 200;

struct Beat {
  float pause = 0;
  std::optional<Sound> sound;
};

Beat beat_of(const Event& event, const View& view) {
  const auto for_home_seat = [&event](Sound sound) {
    return event.seat == home_seat ? Beat{0, sound} : Beat{};
  };
  switch (event.what) {
    case Happening::chips_bought: return for_home_seat(Sound::cash);
    case Happening::bets_changed: return {0.2F, Sound::chip};
    case Happening::no_more_bets: return {0.5F};
    case Happening::hand_given: return {0.9F};
    case Happening::cut_card_out: return {1.0F, Sound::card};
    case Happening::card_dealt: return {event.index < 2 ? 0.26F : 0.7F, Sound::card};
    case Happening::card_turned:
      return {view.hands[event.side].first_face_down() ? 0.25F : 0.8F, Sound::flip};
    case Happening::decided: return {0.7F};
    case Happening::round_over: return {reading_seconds};
    case Happening::bet_settled: return for_home_seat(Sound::chips);
    default: return {};
  }
}

// An author's scripted cards run out, but they were never a shoe.
bool has_summary(const View& view) {
  return view.shoe.finished && view.shoe.burn_card && !view.shoe.results.empty();
}

}  // namespace

Play::Play(Outbox& outbox, const Preferences& preferences, std::uint64_t entropy)
    : outbox_(outbox), preferences_(preferences), entropy_(entropy), session_(outbox) {}

void Play::open(const GameOptions& options, const std::optional<Settings>& chosen) {
  const Settings usual = options.applied_to({});
  session_.start(chosen.value_or(usual));
  if (options.chips) session_.apply({.verb = Verb::buy, .amount = *options.chips});
  if (options.seed) session_.apply({.verb = Verb::shuffle, .seed = options.seed});
  if (!options.cards.empty()) session_.apply({.verb = Verb::stack, .cards = options.cards});
  if (view().shoe.finished) shuffle();
  // A reload would not find such a table in the options.
  if (chosen && *chosen != usual) session_.keep();
  take_up();
}

std::optional<Error> Play::resume(std::string_view saved) {
  if (auto fault = session_.resume_saved(saved)) return fault;
  take_up();
  return std::nullopt;
}

std::optional<Error> Play::load(std::string_view record) {
  if (auto fault = session_.load_record(record)) return fault;
  take_up();
  return std::nullopt;
}

void Play::take_up() {
  ceremony_ = Ceremony::none;
  declined_ = false;
  free_hands_ = 0;
  shows_free_hand_ = false;
  ending_ = has_summary(view()) && view().seat(home_seat).taken ? ShoeEnd::due : ShoeEnd::none;
  pause_ = view().dealing ? 1.5F : 0.6F;
  peeked_ = {};
  collected_ = {};
  collected_early_ = false;
  voiced_.clear();
  events_.clear();
  speech_.clear();
  sound_ = {};
  call_ = call_for(view());
}

std::optional<Refusal> Play::act(const Command& command) {
  const Verb verb = command.verb;
  free_hands_ = 0;
  const bool needs_shoe = verb == Verb::deal || verb == Verb::bet || verb == Verb::repeat;
  const auto obstacle = session_.table().check(command);
  if (needs_shoe && view().shoe.finished && (!obstacle || obstacle->objection == Objection::needs_shoe))
    shuffle();
  if (verb == Verb::deal && !session_.table().check(command)) {
    ceremony_ = Ceremony::none;
    while (const auto move = guest_move()) run(*move);
    pause_ = 0;
  }
  std::optional<Refusal> refusal;
  if (verb == Verb::shuffle && !command.seed && !command.shoe && !view().dealing) {
    shuffle();
  } else {
    refusal = run(command);
  }
  if (view().shoe.finished && verb == Verb::table) shuffle();
  if (!refusal) session_.keep();
  if (!refusal && verb == Verb::bet) latest_bet_ = command.bet;
  advance(0);
  return refusal;
}

void Play::change_settings(const Settings& settings) {
  const bool other_table = settings.kind != view().settings.kind;
  const bool refused =
      act({.verb = Verb::table, .options = change_text(view().settings, settings)}).has_value();
  if (!refused && other_table && !view().shoe.results.empty()) act({.verb = Verb::shuffle});
}

void Play::deal_free_hands() {
  if (view().dealing || total(view().seat(home_seat).bets)) return;
  if (view().shoe.finished) shuffle();
  ceremony_ = Ceremony::none;
  free_hands_ = free_hands_at_once;
  pause_ = 0;
  session_.keep();
  advance(0);
}

void Play::deal_free_hand() {
  while (const auto leaving = guest_leaving(view(), guest_seed())) run(*leaving);
  const bool was_dealt = !run({.verb = Verb::deal}) && !run({.verb = Verb::finish});
  free_hands_ = was_dealt && !view().shoe.finished ? free_hands_ - 1 : 0;
  shows_free_hand_ = was_dealt;
  pause_ = free_hand_seconds;
}

void Play::begin_squeeze(Side side, int index) {
  flush();
  if (!run({.verb = Verb::look, .side = side, .card = index})) speech_.clear();
  advance(0);
}

void Play::follow_language() {
  declined_ = false;
  if (ceremony_ == Ceremony::none) call_ = call_for(view());
}

void Play::shuffle() {
  Command command{.verb = Verb::shuffle};
  if (!session_.table().last_shuffle().seed) command.seed = entropy_ = Random(entropy_, 0).next();
  run(command);
}

std::optional<Refusal> Play::run(const Command& command) {
  // The engine takes such a bet, since records with one must still replay.
  const bool is_hopeless =
      command.verb == Verb::bet && !session_.table().check(command) && !winnable()[command.bet];
  const Response response =
      is_hopeless ? Response{Refusal{Objection::not_offered, command.bet}} : session_.apply(command);
  if (response.refusal) {
    decline(*response.refusal);
    return response.refusal;
  }
  const bool was_dealing = command.verb == Verb::next || command.verb == Verb::finish;
  const Money collected_before = collected_;
  for (const Event& event : response.events) react(event);
  if (collected_ > collected_before && !was_dealing) collected_early_ = true;
  if (events_.size() > most_unseen_events) events_.clear();
  events_.insert(events_.end(), response.events.begin(), response.events.end());

  const bool guest_between_rounds = command.seat != home_seat && !view().dealing;
  if (guest_between_rounds || ceremony_ != Ceremony::none) return std::nullopt;
  declined_ = false;
  say(command.verb == Verb::buy     ? tr("call.change", display(command.amount))
      : command.verb == Verb::leave ? tr("call.goodbye")
                                    : call_for(view()));
  const bool settled = !response.events.empty() && !is_by_seat(command.verb) && view().finished_round;
  if (settled && !view().seat(home_seat).settlements.empty()) {
    const auto& settlements = view().seat(home_seat).settlements;
    Money net;
    for (const Settlement& settlement : settlements) net += settlement.net;
    if (net > Money{} && command.verb != Verb::table) sound_ = Sound::win;
    append_part(speech_, tr("say.chips", display(view().seat(home_seat).chips)));
  }
  return std::nullopt;
}

// A dealer at work stops for each objection once, or tapping could hold up a deal for ever.
void Play::decline(const Refusal& refusal) {
  if (std::ranges::find(voiced_, refusal.objection) != voiced_.end()) return;
  voiced_.push_back(refusal.objection);
  declined_ = true;
  call_.clear();
  say(describe(refusal));
  sound_ = Sound::decline;
  pause(reading_seconds);
}

void Play::react(const Event& event) {
  const Beat beat = beat_of(event, view());
  pause(beat.pause);
  if (beat.sound) sound_ = beat.sound;
  if (event.what == Happening::round_over) say(call_for(view()));
  append_part(speech_, spoken(event, view()));
  if (event.what == Happening::no_more_bets) {
    peeked_ = {};
    collected_ = {};
    shows_free_hand_ = false;
  }
  if (event.what == Happening::shoe_finished && has_summary(view())) ending_ = ShoeEnd::due;
  if (event.what == Happening::new_shoe || (event.what == Happening::seat_left && event.seat == home_seat))
    ending_ = ShoeEnd::none;
  if (event.what == Happening::commission_collected && event.seat == home_seat) collected_ = event.amount;
  if (event.what == Happening::seat_left && event.seat == home_seat) collected_ = {};
  if (!collected_ || (event.what == Happening::bets_changed && event.seat == home_seat))
    collected_early_ = false;
  if (event.what == Happening::card_turned) peeked_[event.side][event.index].reset();
  if (event.what == Happening::card_seen && event.seat == home_seat)
    peeked_[event.side][event.index] = event.card;
  if (event.what == Happening::new_shoe)
    set_ceremony(view().shoe.burn_card ? Ceremony::shuffle : Ceremony::none);
}

void Play::set_ceremony(Ceremony ceremony) {
  ceremony_ = ceremony;
  declined_ = false;
  pause_ = ceremony == Ceremony::none ? 0 : ceremony_stage_seconds;
  const Card turned = view().shoe.burn_card.value_or(Card{});
  switch (ceremony) {
    case Ceremony::none: return say(call_for(view()));
    case Ceremony::shuffle: sound_ = Sound::shuffle; return say(tr("call.shuffle"));
    case Ceremony::cut: sound_ = Sound::card; return say(tr("call.cut", view().settings.cut_in_shoe()));
    case Ceremony::burn:
      sound_ = Sound::flip;
      return say(tr("call.burn", spoken(turned), burn_count(turned.value())));
  }
}

int Play::regular_in(int seat) const { return baccarat::regular_in(view(), guest_seed(), seat); }

// Under unusual limits a guest may want what the table would refuse.
std::optional<Command> Play::guest_move() const {
  auto move = guest_bet(view(), guest_seed());
  if (move && session_.table().check(*move)) move.reset();
  return move;
}

std::optional<Command> Play::next_move() const {
  // Guests leave their results on show until the person bets again.
  if (!view().dealing) return shows_results(view()) ? std::nullopt : guest_move();
  const Command step{.verb = Verb::next};
  return session_.table().check(step) ? guest_handling(view(), guest_seed()) : step;
}

void Play::make_move() {
  pause_ = 0;
  if (ceremony_ != Ceremony::none) {
    set_ceremony(ceremony_ == Ceremony::burn ? Ceremony::none
                                             : static_cast<Ceremony>(static_cast<int>(ceremony_) + 1));
  } else if (deals_free_hands()) {
    deal_free_hand();
  } else if (const auto move = next_move()) {
    run(*move);
  } else if (ending_ == ShoeEnd::due) {
    ending_ = ShoeEnd::shown;
  }
}

std::optional<float> Play::next_move_in() const {
  if (ceremony_ == Ceremony::none && ending_ != ShoeEnd::due && !deals_free_hands() && !next_move())
    return std::nullopt;
  return std::max(pause_, 0.0F) * time_scale(preferences_.speed);
}

void Play::advance(float seconds) {
  const float scale = time_scale(preferences_.speed);
  pause_ = scale > 0 ? std::max(pause_ - seconds / scale, 0.0F) : 0;
  while (next_move_in() == 0.0F) make_move();
  if (!next_move_in()) pause_ = 0;
  if (!next_move_in() || (!view().dealing && ceremony_ == Ceremony::none)) voiced_.clear();
  flush();
}

void Play::skip_ahead() {
  if (ending_ == ShoeEnd::due) make_move();
  while (ceremony_ != Ceremony::none || deals_free_hands() || (view().dealing && next_move())) make_move();
  advance(0);
}

const ByBet<bool>& Play::winnable() const {
  const Rules& rules = view().settings.rules;
  if (std::exchange(winnable_under_, rules) != rules) {
    for (const Bet bet : bets_of(rules)) winnable_[bet] = can_win(bet, rules);
  }
  return winnable_;
}

Settings Play::on_offer() const {
  Settings settings = view().settings;
  for (const Bet bet : bets_of(settings.rules))
    settings.offered[bet] = settings.offered[bet] && winnable()[bet];
  return settings;
}

std::string Play::call() const {
  if (!collected_early_ || declined_) return call_;
  std::string call = tr("say.commission", display(collected_));
  append_part(call, call_);
  return call;
}

std::string Play::tip() const {
  if (deals_free_hands()) return tr("tip.free-hands", free_hands_);
  if (declined_ || ceremony_ != Ceremony::none) return "";
  // A spot has no room to say what wins it.
  if (!view().dealing && is_side_bet(latest_bet_) && view().seat(home_seat).bets[latest_bet_])
    return tr("widget.titled", with_casino_name(latest_bet_), wins_when_text(latest_bet_));
  return tip_for(view(), collected_);
}

float Play::ceremony_progress() const { return std::clamp(1 - pause_ / ceremony_stage_seconds, 0.0F, 1.0F); }

void Play::say(std::string call) {
  if (call == call_) return;
  append_part(speech_, call);
  call_ = std::move(call);
}

// One announcement and one sound for each moment, however many moves fell into it.
void Play::flush() {
  if (!speech_.empty()) outbox_.post(ToHost::announce, "", std::exchange(speech_, {}));
  if (const auto sound = std::exchange(sound_, {})) outbox_.post(ToHost::sound, *sound);
}

}  // namespace baccarat
