#pragma once

#include <optional>
#include <string>
#include <vector>

#include "art/chips.hpp"
#include "tutor/step.hpp"
#include "ui/kit/ui.hpp"

namespace baccarat::ui {

// A payment as it is being built, in the order that its chips were taken from the rack.
class Payment {
public:
  const std::vector<art::Chips>& chips() const { return chips_; }
  Money total() const;
  std::int64_t count_of(Money each) const;

  // As it stands beside a bet: largest at the bottom.
  std::vector<art::Chips> stacked() const;

  void add(Money chip) { chips_.push_back({chip, 1}); }
  void undo();

  // With the fewest chips, unless it is that much already.
  void make(Money amount, const Scene& scene);

private:
  std::vector<art::Chips> chips_;
};

float rack_height(const Scene& scene, float width);

// The chips, each with how many of it the payment has. They add to it only while `is_open`. Returns the room
// that is left for buttons.
Rect draw_rack(Ui& ui, Rect rect, const Scene& scene, Payment& payment, bool is_open, bool digit_keys);

// Undo and Pay. True if Pay was pressed.
bool draw_pay_buttons(Ui& ui, Rect rect, Payment& payment);

}  // namespace baccarat::ui
