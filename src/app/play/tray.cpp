#include "app/play/tray.hpp"

#include <algorithm>
#include <array>

namespace baccarat {
namespace {

constexpr std::array denominations{1, 5, 25, 100, 500, 1000, 5000};
constexpr std::size_t tray_size = 5;
constexpr Money usual_chip = Money::whole(25);

}  // namespace

std::vector<Money> chips_for(const Settings& settings) {
  std::vector<Money> chips{settings.minimum};
  Money top_up;
  for (const int value : denominations) {
    const Money chip = Money::whole(value);
    if (chip < settings.minimum) top_up = chip;
    if (chip > settings.minimum && chip <= settings.maximum && chips.size() < tray_size)
      chips.push_back(chip);
  }
  // One chip under the minimum is of use where it can raise a bet.
  if (top_up && settings.minimum + top_up <= settings.maximum && chips.size() < tray_size)
    chips.insert(chips.begin(), top_up);
  return chips;
}

void Tray::choose(Money chip, const Settings& settings) {
  chosen_ = chip;
  chosen_from_ = chips_for(settings);
}

Money Tray::chip(const Settings& settings, Money available) const {
  const std::vector<Money> chips = chips_for(settings);
  Money most = chips == chosen_from_ ? chosen_ : std::max(usual_chip, settings.minimum);
  if (available >= chips.front()) most = std::min(most, available);
  return *std::prev(std::ranges::upper_bound(chips, most));
}

}  // namespace baccarat
