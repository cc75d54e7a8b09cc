#include "ui/steps/chips_page.hpp"

#include "ui/kit/widgets.hpp"

namespace baccarat::ui {

ChipsPlaces lay_out_chips_page(Ui& ui, Rect area, const Scene& scene, float bar_height, float footer_height) {
  constexpr float spacing = 6;
  constexpr float room_for_words = 110;
  ChipsPlaces places;
  const bool is_beside = area.w >= 520 && area.w > area.h;
  const float padding = area.w >= 900 ? 20 : 8;
  // Room for six chips in a row, or where the felt can spare it, for seven.
  const float width = (area.w >= 640 ? 7 : 6) * touch_size + 2 * padding + (area.w >= 900 ? 50 : 1);
  Rect column = is_beside ? panel(ui, area.cut_right(width, gap), padding) : area.inset(4, 0);
  places.bar = area.cut_top(bar_height, 4);
  if (!is_beside) column.cut_bottom(4);
  if (footer_height > 0) places.footer = column.cut_bottom(footer_height, spacing);
  places.rack = column.cut_bottom(rack_height(scene, column.w), spacing);
  places.felt = area;
  if (!is_beside) {
    const float shared = column.bottom() - area.y;
    places.felt.h = std::max(std::min(shared - room_for_words, shared * 0.68F), least_layout_height);
    column.cut_top(places.felt.bottom() + spacing - column.y);
  }
  places.words = column;
  return places;
}

void draw_cut_payment(Ui& ui, Rect words, float top, const Payment& payment) {
  constexpr std::int64_t most_chips = 60;
  const float height = std::min(words.bottom() - top - gap, 64.0F);
  const std::vector<art::Chips> chips = payment.stacked();
  const auto is_few = [](const art::Chips& run) { return run.count <= most_chips; };
  if (height >= 32 && std::ranges::all_of(chips, is_few))
    art::draw_piles(ui.paint, art::cut_into_piles(chips), words.cut_bottom(height + 4).cut_top(height));
}

void announce_payment(Game& game, const Payment& payment) {
  game.sound(Sound::chip);
  game.announce(display(payment.total()));
}

}  // namespace baccarat::ui
