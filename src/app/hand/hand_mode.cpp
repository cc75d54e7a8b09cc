#include "app/hand/hand_mode.hpp"

#include <utility>

#include "json/round_json.hpp"
#include "text/catalogue.hpp"
#include "tutor/worked_hand.hpp"

namespace baccarat {
namespace {

auto worked_hand_in(const GameOptions& options) {
  return worked_hand(options.cards, options.applied_to({}).rules);
}

}  // namespace

void HandMode::start() {
  activity_.reset();
  if (game_.mode() != Mode::hand) return;
  auto steps = worked_hand_in(game_.options().game);
  if (!steps) return game_.fail("cards", steps.error().message);
  begin({ActivityKind::hand, tr("learn.worked-hand"), std::move(*steps)}, true);
  game_.return_to_mode();
}

void HandMode::follow_language() {
  if (!activity_) return;
  if (auto steps = worked_hand_in(game_.options().game))
    activity_->reword(tr("learn.worked-hand"), std::move(*steps));
}

void HandMode::return_to(std::string_view item) {
  if (item != unnamed_item) {
    if (activity_) leave();
  } else if (!activity_) {
    start();
  }
}

std::optional<Error> HandMode::send(std::string_view command) {
  const auto move = parse_move(command, activity_);
  if (!move) return move.error();
  make(*move);
  return std::nullopt;
}

void HandMode::make(Move move) {
  Progress unkept;
  const Change change = apply(move, unkept);
  if (change == Change::none) return;
  if (move.kind == Move::next && activity_->done()) {
    game_.outbox().post(ToHost::event, HostEvent::round,
                        round_json({.round = activity_->walk().scene().round}));
  }
  report(change);
}

void HandMode::leave() {
  activity_.reset();
  game_.leave_mode();
}

}  // namespace baccarat
