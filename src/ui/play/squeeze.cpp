#include "ui/play/squeeze.hpp"

#include "text/catalogue.hpp"
#include "ui/play/bent_card.hpp"

namespace baccarat::ui {
namespace {

constexpr float drag_threshold = 7;
constexpr float share_that_turns = 0.5F;

Command on_card(Verb verb, Side side, int index) { return {.verb = verb, .side = side, .card = index}; }

// From the middle of the card to the part of its rim that a thumb at `start` has hold of.
Point rim_near(CardPose pose, Point start) {
  const Rect bounds = pose.bounds();
  const Point offset = start - pose.centre;
  const float out = std::max({std::abs(offset.x) * 2 / bounds.w, std::abs(offset.y) * 2 / bounds.h, 0.01F});
  return offset * (1 / out);
}

}  // namespace

void Squeeze::drag(Grip& grip, Point pointer, Play& play) {
  const Point moved = pointer - grip.start;
  if (!grip.dragged && length(moved) > drag_threshold) {
    grip.dragged = true;
    play.act(on_card(Verb::look, grip.side, grip.index));
  }
  if (!grip.dragged) return;
  // The rim catches up with the pointer, so that the lifted edge ends up under it. Pulling outwards lifts
  // nothing.
  const Point rim = rim_near(grip.pose, grip.start);
  const Point lead = grip.start - grip.pose.centre - rim;
  const bool inwards = dot(moved, rim) < 0 || length(lead) > grip.pose.width * 0.3F;
  const float along = std::max(dot(lead, moved) / std::max(length(moved), 1.0F), 0.0F);
  grip.pull = inwards ? moved * (1 + std::min(along / std::max(length(moved), 1.0F), 1.0F)) : Point{};
}

bool Squeeze::handle(Ui& ui, Game& game, Side side, int index, CardPose pose) {
  Play& play = game.play();
  if (play.view().hands[side].holder != home_seat) return false;
  const Press press = ui.control({.role = Role::handle,
                                  .id = key_of("card.", name(side)) + std::to_string(index + 1),
                                  .name = tr("squeeze.turn", display(side), index + 1),
                                  .rect = pose.bounds()});
  const bool is_due = !play.session().table().check(on_card(Verb::turn, side, index));
  if (is_due && !grip_ && !game.controls().peeking()) {
    ui.paint.outline(pose.bounds().inset(-3), ui.theme().accent, card_radius(pose.width) + 3, 2);
  }
  const auto is_gripped = [&] { return grip_ && grip_->side == side && grip_->index == index; };
  if (press.held && (!is_gripped() || !grip_->held)) grip_ = Grip{side, index, pose, ui.pointer()};
  bool turns = press.clicked;
  if (grip_ && is_gripped() && grip_->held) {
    grip_->pose = pose;
    if (press.held) drag(*grip_, ui.pointer(), play);
    grip_->held = press.held;
    const bool pulled_over = bend_share(pose, grip_->pull) > share_that_turns && play.peeked(side, index);
    if (grip_->dragged) turns = !press.held && pulled_over;
  }
  if (turns) {
    play.act(on_card(Verb::turn, side, index));
    ui.wake_in(0);
  }
  const auto face = play.peeked(side, index);
  if (face && !is_gripped() && game.controls().peeking()) {
    draw_bent_card(ui.paint, *face, pose, {0, -pose.bounds().h * 0.82F}, true);
    return true;
  }
  return face && is_gripped();
}

void Squeeze::draw(Ui& ui, const Play& play) {
  if (!grip_) return;
  if (!grip_->held) ui.approach(grip_->spring, 0, 0.18F);
  const auto face = play.peeked(grip_->side, grip_->index);
  if (face) draw_bent_card(ui.paint, *face, grip_->pose, grip_->pull * grip_->spring);
  if (grip_->spring == 0 || !play.view().dealing) grip_.reset();
}

}  // namespace baccarat::ui
