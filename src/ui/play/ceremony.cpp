#include "ui/play/ceremony.hpp"

#include "art/cards.hpp"
#include "text/catalogue.hpp"
#include "ui/kit/widgets.hpp"

namespace baccarat::ui {
namespace {

constexpr Colour cut_card_colour = rgb(0xF2C230);

// Two halves that part and riffle together, twice.
void draw_shuffle(Painter& paint, Point centre, float width, float progress) {
  constexpr int cards = 12;
  const float cycle = progress < 0.5F ? progress * 2 : progress * 2 - 1;
  for (int i = 0; i < cards; ++i) {
    const float order = static_cast<float>(i) / cards;
    const float apart = ease_out(cycle * 4) * (1 - ease_out((cycle - 0.3F - order * 0.5F) * 5));
    const float side = i % 2 == 0 ? -1 : 1;
    draw_card(paint, std::nullopt,
              {centre + Point{side * apart * width * 0.85F, 6 - order * 14}, width, side * apart * -0.22F});
  }
}

// The pack from the side: its halves change places, then the cut card goes in near the end.
void draw_cut(Painter& paint, Point centre, float width, float progress) {
  constexpr int leaves = 44;
  const Rect pack = Rect::around(centre + Point{0, width * 0.15F}, width * 2.8F, width * 0.8F);
  const float swapped = ease_out(progress * 2);
  for (int i = 0; i < leaves; ++i) {
    const bool front = i < leaves / 2;
    const Rect leaf = pack.column(i, leaves).moved(pack.w * swapped * (front ? 0.5F : -0.5F),
                                                   front ? -std::sin(swapped * pi) * width * 0.45F : 0);
    paint.fill(leaf, i % 2 == 0 ? rgb(0xFDFBF3) : rgb(0xDDD6C4));
  }
  const float lowered = ease_out(progress * 2.5F - 1.2F);
  paint.fill({pack.right() - pack.w * 0.06F, pack.y - 8 - (1 - lowered) * width * 0.4F, 5, pack.h + 8},
             cut_card_colour.faded(lowered * 3), 2);
}

void draw_burn(Painter& paint, Rect area, float width, Card turned, float progress) {
  const int count = burn_count(turned.value());
  const float step = std::min(width * 0.24F, (area.w - 2.3F * width) / static_cast<float>(count));
  const Point first{area.centre().x - (1.15F * width + step * static_cast<float>(count - 1)) / 2,
                    area.centre().y};
  draw_card(paint, turned, {first, width}, clamp01(progress * 5));
  for (int i = 0; i < count; ++i) {
    const float arrived = ease_out((progress - 0.2F - 0.045F * static_cast<float>(i)) * 6);
    const auto since = paint.start();
    draw_card(paint, std::nullopt,
              {first + Point{1.15F * width + step * static_cast<float>(i) + (1 - arrived) * 40, 0}, width});
    paint.fade(since, arrived * 2);
  }
}

}  // namespace

void draw_ceremony(Ui& ui, Rect area, Play& play) {
  const Rect skip = area.cut_right(64).cut_bottom(touch_size);
  if (area.w > 400) area.cut_left(64);
  const float width = std::floor(std::min({area.h / card_aspect - 14, area.w / 3.1F, 100.0F}));
  const float progress = ui.animates() ? play.ceremony_progress() : 1;
  if (ui.animates()) ui.wake_in(0);
  if (play.ceremony() == Ceremony::shuffle) draw_shuffle(ui.paint, area.centre(), width, progress);
  if (play.ceremony() == Ceremony::cut) draw_cut(ui.paint, area.centre(), width, progress);
  if (play.ceremony() == Ceremony::burn)
    draw_burn(ui.paint, area, width, play.view().shoe.burn_card.value_or(Card{}), progress);
  if (button(ui, skip, {"play.skip-shuffle", tr("shoe.skip"), tr("shoe.skip-name")})) play.skip_ahead();
}

void draw_shoe(Ui& ui, Rect rect, const ShoeView& shoe) {
  const Rect place = rect.cut_right(76);
  const Point centre{place.centre().x, place.y + 18};
  if (shoe.cut_card_out) ui.paint.fill(Rect::around(centre + Point{-12, 3}, 42, 30), cut_card_colour, 3);
  for (const float depth : {4.0F, 2.0F, 0.0F})
    draw_card(ui.paint, std::nullopt, {centre + Point{depth, -depth / 2}, 30, pi / 2});
  label(ui, {place.x, place.y + 38, place.w, 16}, tr("shoe.cards", shoe.cards_left),
        {12, ui.theme().felt_muted, false, Align::centre});
}

}  // namespace baccarat::ui
