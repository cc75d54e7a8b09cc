#include "tournament/tournament.hpp"

#include <cassert>
#include <utility>

#include "table/shuffle.hpp"
#include "text/catalogue.hpp"

namespace baccarat::tournament {
namespace {

// A seed's streams from 1 up are its shoes.
constexpr std::uint64_t button_stream = 0;

// The heat holds bets to its own minimum, which a short stack may go under.
Settings tournament_table() {
  return *with_options({}, "big rules=even-money tie=" + std::to_string(tie_pays) +
                               " side-bets=none limits=1-" + to_text(max_table_amount));
}

}  // namespace

Tournament::Tournament(std::uint64_t seed) : seed_(seed), recorder_(tournament_table()) {
  lines_ = recorder_.take_lines();
  note(std::string(tournament_note) + " " + std::to_string(tournament_version));
  begin(Stage::heat);
}

std::optional<Error> Tournament::bet(int seat, const Wager& wager) {
  if (auto refusal = heat_.bet(seat, wager)) return refusal;
  if (wager.is_secret) note(secret_note);
  run({.verb = Verb::bet, .seat = seat, .bet = bet_on(wager.on), .amount = wager.stake});
  return std::nullopt;
}

std::optional<Error> Tournament::deal() {
  if (heat_.is_done()) return Error{tr("heat.over")};
  if (is_dealing()) return Error{describe({Objection::round_in_progress})};
  if (const auto seat = heat_.to_bet()) return Error{tr("heat.must-bet", *seat)};
  run({.verb = Verb::deal});
  // The dealer turns every card: who held a hand would give a secret bet away.
  for (const Side side : both_sides) {
    if (const int holder = hands()[side].holder; holder != dealer)
      run({.verb = Verb::pass, .seat = holder, .side = side});
  }
  return std::nullopt;
}

std::optional<Error> Tournament::go_on() {
  if (!can_go_on()) return Error{tr("heat.no-next")};
  begin(heat_.stage() == Stage::heat ? Stage::semi_final : Stage::final);
  return std::nullopt;
}

std::vector<Event> Tournament::next() {
  std::vector<Event> events = run({.verb = Verb::next});
  if (!is_dealing()) end_hand();
  return events;
}

void Tournament::finish() {
  if (!is_dealing()) return;
  run({.verb = Verb::finish});
  end_hand();
}

std::vector<Event> Tournament::run(const Command& command) {
  Response response = recorder_.apply(command);
  assert(!response.refusal);
  lines_ += recorder_.take_lines();
  return std::move(response.events);
}

void Tournament::note(std::string_view words) { lines_.append("#: ").append(words) += '\n'; }

void Tournament::begin(Stage stage) {
  const auto stages_before = static_cast<std::uint64_t>(stage);
  Random buttons(seed_, button_stream);
  for (std::uint64_t i = 0; i < stages_before; ++i) buttons.next();
  heat_ = Heat(stage, buttons.below(seat_count) + 1);
  played_.clear();
  shuffle(stages_before + 1);
  give_fresh_chips();
  count_shoe();
}

void Tournament::shuffle(std::uint64_t shoe) { run({.verb = Verb::shuffle, .seed = seed_, .shoe = shoe}); }

void Tournament::give_fresh_chips() {
  const Position position = heat_.seen_by(home_seat);
  for (int seat = 1; seat <= seat_count; ++seat) {
    if (recorder_.view().seat(seat).taken) run({.verb = Verb::leave, .seat = seat});
    if (const Money chips = position.seat(seat).chips)
      run({.verb = Verb::buy, .seat = seat, .amount = chips});
  }
}

void Tournament::count_shoe() {
  chances_ = win_chances(*unseen_cards(recorder_.view()), {}).value_or(Chances{});
}

void Tournament::end_hand() {
  PlayedHand& hand = played_.emplace_back(
      PlayedHand{heat_.hand(), heat_.is_play_off(), {}, chances_, played_round(recorder_.view())});
  hand.position = heat_.settle(hand.winner());
  if (heat_.is_done()) return;
  // Only a very long play-off gets this far. Each stage has every third shoe of the seed.
  if (recorder_.view().shoe.finished)
    shuffle(recorder_.table().last_shuffle().shoe.value_or(0) + stage_names.size());
  if (heat_.is_play_off()) give_fresh_chips();
  count_shoe();
}

}  // namespace baccarat::tournament
