#pragma once

#include <span>
#include <vector>

#include "import/choice/offer.hpp"

namespace baccarat::history {

struct Pick {
  const Offer* best = nullptr;  // none if no offer explains the file
  std::vector<const Offer*> rivals;

  bool is_certain() const { return best != nullptr && !best->layout.doubt && rivals.empty(); }
};

// The one place where a reading is chosen. It is certain only if it explains the file and has no rival.
Pick choose(std::span<const Offer> offers);

// Whether it leaves little enough of its sample unexplained to be a reading of it.
bool explains(const Offer& offer);

}  // namespace baccarat::history
