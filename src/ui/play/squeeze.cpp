#include "ui/play/squeeze.hpp"

#include "text/catalogue.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/play/bent_card.hpp"

namespace baccarat::ui {
namespace {

constexpr float drag_threshold = 7;
constexpr float widest_card = 300;

// How much of the face shows the pips along each edge, and none further in.
constexpr float share_of_end = 0.3F;
constexpr float share_of_side = 0.42F;
constexpr float share_of_all = 0.72F;

Node handle_of(Side side, int index, CardPose pose) {
  return {.role = Role::handle,
          .id = key_of("card.", name(side)) + std::to_string(index + 1),
          .name = tr("squeeze.turn", display(side), index + 1),
          .rect = pose.bounds()};
}

void turn(Ui& ui, PlayMode& mode, Side side, int index) {
  mode.play().act({.verb = Verb::turn, .side = side, .card = index});
  ui.wake_in(0);
}

// A card bends square to an edge, which is how its pips are counted.
Point nearest_axis(Point moved) {
  if (std::abs(moved.x) > std::abs(moved.y)) return {moved.x > 0 ? 1.0F : -1.0F, 0};
  return {0, moved.y > 0 ? 1.0F : -1.0F};
}

}  // namespace

bool Squeeze::handle(Ui& ui, PlayMode& mode, Side side, int index, CardPose pose) {
  Play& play = mode.play();
  if (play.view().hands[side].holder != home_seat) return false;
  if (mode.squeezer().card() == Squeezer::Held{side, index}) {
    take_up(mode.squeezer().card(), mode);
    home_ = pose;
    ui.paint.outline(pose.bounds(), ui.theme().accent, card_radius(pose.width), 2);
    return true;
  }
  // Beside a close-up it may be too small to press. Its own turn comes next.
  if (pose.width >= touch_size && ui.control(handle_of(side, index, pose)).clicked)
    turn(ui, mode, side, index);
  const auto face = play.peeked(side, index);
  if (!face || !mode.controls().peeking()) return false;
  draw_bent_card(ui.paint, *face, pose, pull_for(pose, {0, -1}, 0.41F), true);
  return true;
}

void Squeeze::take_up(std::optional<Squeezer::Held> card, const PlayMode& mode) {
  const std::size_t cards_seen = mode.play().view().shoe.seen.size();
  if (card == card_ && cards_seen == cards_seen_) return;
  *this = {};
  card_ = card;
  cards_seen_ = cards_seen;
}

bool Squeeze::press_key(PlayMode& mode, std::string_view key) {
  if (!mode.squeezer().card()) return false;
  if (key == "s" || key == "S") {
    step(mode);
  } else if (key == "r" || key == "R") {
    is_rotated_ = !is_rotated_;
  } else {
    return false;
  }
  return true;
}

void Squeeze::step(PlayMode& mode) {
  const auto before = mode.squeezer().bent();
  mode.squeezer().step();
  if (mode.squeezer().bent() != before) share_ = 0;
}

// In a row of their own, or else in the corners beside the card.
void Squeeze::draw_buttons(Ui& ui, PlayMode& mode, Rect& room, Rect row) {
  const Uncovered seen = mode.squeezer().uncovered();
  const std::string next = tr(seen.index   ? "squeeze.finish"
                              : !seen.end  ? "squeeze.end"
                              : !seen.side ? "squeeze.side"
                                           : "squeeze.index");
  const bool has_row = row.h > 0;
  row = has_row ? row.centred(std::min(row.w, 360.0F), touch_size) : Rect{room}.cut_bottom(touch_size);
  const float width =
      has_row ? row.w / 2 - 3 : std::clamp((room.w - room.h / card_aspect) / 2 - 2, touch_size, 64.0F);
  if (!has_row && lies_sideways_ == is_rotated_) room = room.inset(width + 2, 0);
  if (!has_row && lies_sideways_ != is_rotated_) room.cut_bottom(touch_size + 2);
  const std::string rotate = tr("squeeze.rotate");
  if (button(ui, row.cut_left(width),
             {"squeeze.rotate", has_row ? rotate : tr("squeeze.rotate-short"), rotate}))
    is_rotated_ = !is_rotated_;
  if (button(ui, row.cut_right(width), {"squeeze.step", has_row ? next : tr("squeeze.step-short"), next}))
    step(mode);
}

// True if the gesture has turned the card.
bool Squeeze::follow_pointer(Ui& ui, PlayMode& mode, CardPose pose, Press press) {
  Squeezer& squeezer = mode.squeezer();
  if (press.held && !grip_) grip_ = Grip{ui.pointer()};
  if (!grip_) return press.clicked;
  if (!press.held) {
    const bool dragged = std::exchange(grip_, std::nullopt)->dragged;
    return dragged ? share_ > share_with_index : press.clicked;
  }
  const Point moved = ui.pointer() - grip_->start;
  if (!grip_->dragged && length(moved) > drag_threshold) {
    grip_->dragged = true;
    way_ = nearest_axis(moved);
    squeezer.look();
    squeezer.let_go();
  }
  if (!grip_->dragged) return false;
  // The edge runs ahead of the thumb, so that the whole squeeze fits within the card's own length.
  constexpr float lead = 1.5F;
  share_ = bend_share(pose, way_ * (std::max(dot(moved, way_), 0.0F) * lead));
  const bool is_end = (way_.x == 0) == (pose.bounds().h > pose.bounds().w);
  if (share_ > (is_end ? share_of_end : share_of_side) * 0.85F)
    squeezer.uncover(is_end ? Edge::end : Edge::side);
  if (share_ > share_with_index + 0.02F) squeezer.uncover_index();
  return false;
}

void Squeeze::follow_steps(Ui& ui, PlayMode& mode, CardPose pose) {
  const auto bent = mode.squeezer().bent();
  const bool peeks = mode.controls().peeking();
  if (bent || peeks) {
    const bool is_upright = pose.bounds().h > pose.bounds().w;
    way_ = !bent || (bent == Edge::end) == is_upright ? Point{0, -1} : Point{-1, 0};
  }
  const bool shows_all = peeks || (bent && mode.squeezer().uncovered().index);
  ui.approach(share_,
              shows_all           ? share_of_all
              : !bent             ? 0
              : bent == Edge::end ? share_of_end
                                  : share_of_side,
              bent ? 1.4F : 0.3F);
}

void Squeeze::draw(Ui& ui, PlayMode& mode, const FeltLayout& layout) {
  const auto card = mode.squeezer().card();
  take_up(card, mode);
  if (card.has_value() != (layout.close_up.h > 0)) ui.wake_in(0);
  if (!card || layout.close_up.h == 0) return;
  Rect room = layout.close_up;
  lies_sideways_ = room.w > room.h && room.h < 330;
  draw_buttons(ui, mode, room, layout.tray);
  const bool sideways = lies_sideways_ != is_rotated_;
  const float along = sideways ? room.w : room.h;
  const float across = sideways ? room.h : room.w;
  const CardPose near{room.centre(), std::floor(std::min({along / card_aspect, across, widest_card})) - 4,
                      sideways ? pi / 2 : 0};
  if (mode.squeezer().card() != card) return;

  const Press press = ui.control(handle_of(card->side, card->index, near));
  if (follow_pointer(ui, mode, near, press)) return turn(ui, mode, card->side, card->index);
  if (!grip_ || !grip_->dragged) follow_steps(ui, mode, near);

  if (nearness_ == 0) rotation_ = near.angle;
  ui.approach(nearness_, 1, 0.3F);
  ui.approach(rotation_, near.angle, 0.16F);
  const float t = ease_out(nearness_);
  const CardPose from = home_.value_or(near);
  const CardPose pose{mix(from.centre, near.centre, t), mix(from.width, near.width, t),
                      mix(from.angle, rotation_, t)};
  const auto face = mode.squeezer().face();
  if (face && share_ > 0 && t == 1 && rotation_ == near.angle) {
    draw_bent_card(ui.paint, *face, near, pull_for(near, way_, share_));
  } else {
    draw_card(ui.paint, std::nullopt, pose);
  }
}

}  // namespace baccarat::ui
