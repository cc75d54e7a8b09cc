#include "ui/panels/hands.hpp"

#include "app/play/calls.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat::ui {
namespace {

constexpr float slide_seconds = 0.34F;
constexpr float flip_seconds = 0.32F;

void draw_empty_place(Ui& ui, CardPose pose, float opacity) {
  ui.paint.outline(pose.bounds(), ui.theme().felt_line.faded(opacity), card_radius(pose.width), 1.5F);
}

CardPose between(CardPose from, CardPose to, float share) {
  return {mix(from.centre, to.centre, share), mix(from.width, to.width, share), from.angle};
}

// `thirds` is how far each hand's third card has come.
CardPose pose_of(const HandPlaces& places, Side side, int index, BySide<float> thirds) {
  if (index == 2) return places.cards[index];
  return between(between(places.cards[index], places.facing_third[index], thirds[other(side)]),
                 places.beside_third[index], thirds[side]);
}

Rect bounds_of(const HandPlaces& places, Side side, const BySide<HandView>& hands) {
  const auto third = [](const HandView& hand) { return hand.size == Hand::max_size ? 1.0F : 0.0F; };
  const BySide<float> thirds{third(hands.player), third(hands.banker)};
  Rect all = pose_of(places, side, 0, thirds).bounds();
  for (int index = 1; index < std::max(hands[side].size, 2); ++index) {
    const Rect card = pose_of(places, side, index, thirds).bounds();
    const float left = std::min(all.x, card.x);
    all = {left, all.y, std::max(all.right(), card.right()) - left,
           std::max(all.bottom(), card.bottom()) - all.y};
  }
  return all;
}

}  // namespace

void HandsPanel::move(Ui& ui, const BySide<HandView>& hands) {
  float earlier = 1;  // cards that come together still leave the shoe one after another
  for (int index = 0; index < Hand::max_size; ++index) {
    for (const Side side : both_sides) {
      Motion& motion = motion_[side][index];
      const auto& face = hands[side].faces[index];
      if (index >= hands[side].size || (motion.face && motion.face != face)) motion = {};
      if (index >= hands[side].size) continue;
      motion.face = face;
      if (snap_) motion = {1, face ? 1.0F : 0.0F, face};
      if (earlier > 0.3F) ui.approach(motion.arrived, 1, slide_seconds);
      if (face && motion.arrived == 1 && motion.away < 0.5F) ui.approach(motion.turned, 1, flip_seconds);
      earlier = motion.arrived;
    }
  }
  snap_ = false;
}

void HandsPanel::draw(Ui& ui, Rect area, const BySide<HandView>& hands, const HandsOptions& options) {
  move(ui, hands);
  const auto places = lay_out_hands(area, options.with_captions);
  const Winner winner = winner_of(hands.player.shown().total(), hands.banker.shown().total());
  if (area.w >= 520) {
    const float top = places.player.heading.y + 12;
    ui.paint.fill({area.centre().x, top, 1, places.player.cards[0].bounds().bottom() - top},
                  ui.theme().felt_line.faded(0.5F));
  }
  for (const Side side : both_sides) {
    const HandView& hand = hands[side];
    const HandPlaces& place = places[side];
    const bool won = options.finished && winner != win_for(other(side));
    draw_heading(ui, place.heading, side, hand, options.hide_total[side], won);
    const std::string& caption = options.captions[side];
    const TextStyle small{place.caption.h - 6, ui.theme().felt_muted, false, Align::centre};
    ui.paint.text(ui.paint.fits(caption, small, place.caption.w) ? place.caption : place.long_caption,
                  caption, small);
    std::string description = spoken(side, hand, !options.hide_total[side]);
    append_part(description, options.captions[side]);
    ui.note(Role::image, bounds_of(place, side, hands), std::move(description), key_of("hand.", name(side)));
    for (int index = 0; index < 2; ++index) {
      if (motion_[side][index].arrived < 1 || motion_[side][index].away > 0)
        draw_empty_place(ui, place.cards[index], 0.35F);
    }
    if (options.points_at == side)
      ui.paint.outline(bounds_of(place, side, hands).inset(-5), ui.theme().accent, 12, 3);
  }
  for (const Side side : both_sides) {
    const Point shoe = options.shoe.value_or(Point{area.right(), area.y - 20});
    draw_cards(ui, side, places[side], hands[side].size, shoe, options);
  }
}

void HandsPanel::draw_heading(Ui& ui, Rect rect, Side side, const HandView& hand, bool hide_total, bool won) {
  const Theme& theme = ui.theme();
  // The total follows the picture, so that it never runs ahead of a card that is still turning.
  Hand seen;
  for (int index = 0; index < hand.shown().size() && motion_[side][index].turned > 0.5F; ++index)
    seen.add(hand.shown()[index]);
  const bool has_total = seen.size() >= 2;
  const float radius = std::min(rect.h / 2 - 3, 19.0F);
  const std::string title = in_capitals(display(side));
  const TextStyle style{rect.h > 30 ? 15.0F : 13.0F, theme.felt_text, true, Align::left,
                        rect.w > 140 ? 1.8F : 0.8F};
  const float title_width = ui.paint.width_of(title, style);
  Rect row = rect.centred(title_width + (has_total ? 9 + 2 * radius : 0), rect.h).moved(0, -2);
  ui.paint.text(row.cut_left(title_width + 1, 8), title, style);
  if (!has_total) return;
  if (won && seen.size() == hand.size) ui.paint.disc(row.centre(), radius + 3, theme.accent);
  ui.paint.disc(row.centre(), radius, theme.solid[side]);
  ui.paint.text(row.centre(), hide_total ? "?" : std::to_string(seen.total()),
                {radius * 1.25F, white, true, Align::centre});
}

void HandsPanel::draw_cards(Ui& ui, Side side, const HandPlaces& places, int count, Point shoe,
                            const HandsOptions& options) {
  const bool asks = options.asks_third == side && count < Hand::max_size;
  BySide<float> thirds;
  for (const Side each : both_sides)
    thirds[each] = options.asks_third == each ? 1 : ease_out(motion_[each][2].arrived);
  for (int index = 0; index < count; ++index) {
    Motion& motion = motion_[side][index];
    CardPose pose = pose_of(places, side, index, thirds);
    const bool is_held = options.held_at[side] && !motion.face && motion.arrived == 1;
    if (is_held) motion.held_at = *options.held_at[side] + Point{index == 1 ? 14.0F : -14.0F, 0};
    ui.approach(motion.away, is_held ? 1 : 0, slide_seconds);
    const float away = motion.away * motion.away * (3 - 2 * motion.away);
    pose = {mix(pose.centre, motion.held_at, away), mix(pose.width, 38, away),
            mix(pose.angle, index == 1 ? 0.15F : -0.15F, away)};
    if (motion.arrived == 1 && !motion.face && options.on_face_down &&
        options.on_face_down(side, index, pose))
      continue;
    const float t = ease_out(motion.arrived);
    const auto since = ui.paint.start();
    draw_card(ui.paint, motion.face, pose, motion.turned);
    if (options.is_past)
      ui.paint.fill(pose.bounds(), ui.theme().felt_edge.faded(0.45F), card_radius(pose.width));
    ui.paint.transform(since, pose.centre, (1 - t) * -0.9F, Point{1, 1} * mix(0.4F, 1, t),
                       (shoe - pose.centre) * (1 - t));
    ui.paint.fade(since, motion.arrived * 8);
  }
  if (!asks) return;
  const CardPose third = places.cards[2];
  ui.paint.fill(third.bounds(), ui.theme().felt_edge, card_radius(third.width));
  draw_empty_place(ui, third, 1);
  ui.paint.text(third.centre, "?", {third.width * 0.4F, ui.theme().felt_text, true, Align::centre});
}

}  // namespace baccarat::ui
