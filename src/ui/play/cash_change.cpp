#include "ui/play/cash_change.hpp"

#include "art/chips.hpp"

namespace baccarat::ui {

void draw_cash_change(Ui& ui, Money amount, Rect place, Point rack, Point house, float progress) {
  const int count = amount.cents % Money::whole(5).cents == 0 ? 5 : 1;
  const Money each{amount.cents / count};
  const auto stage = [progress](float from, float to) { return ease_out((progress - from) / (to - from)); };
  const float width = std::min(place.w * 0.3F, 112.0F);
  const float pitch = std::min((place.w - width - 16) / 4, width * 0.62F);
  const Point middle = place.centre() - Point{0, 16};

  for (int note = 0; note < count; ++note) {
    const float out = (static_cast<float>(note) - static_cast<float>(count - 1) / 2) * stage(0.16F, 0.38F);
    const Point spread = mix(rack, middle, stage(0, 0.16F)) + Point{out * pitch, std::abs(out) * 3};
    const Point at = mix(spread, house, stage(0.74F, 0.9F));
    const auto since = ui.paint.start();
    draw_banknote(ui.paint, each, Rect::around(at, width, width * 0.46F));
    ui.paint.transform(since, at, out * 0.07F - 0.04F);
    ui.paint.fade(since, 1 - stage(0.8F, 0.92F));
  }
  for (int stack = 0; stack < count && progress > 0.42F; ++stack) {
    const float out = static_cast<float>(stack) - static_cast<float>(count - 1) / 2;
    const float delay = 0.03F * static_cast<float>(stack);
    const Point beside = middle + Point{out * std::min(pitch, 46.0F), width * 0.23F + 28};
    const auto since = ui.paint.start();
    const Point at = mix(mix(house, beside, stage(0.42F + delay, 0.56F + delay)), rack, stage(0.82F, 1));
    draw_stake(ui.paint, each, Rect::around(at, 34, 48));
    ui.paint.fade(since, std::min((progress - 0.42F - delay) * 25, (1 - progress) * 12));
  }
}

}  // namespace baccarat::ui
