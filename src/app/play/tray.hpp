#pragma once

#include <vector>

#include "table/settings.hpp"

namespace baccarat {

// From one to five chips, smallest first. One is the minimum, and none is over the maximum.
std::vector<Money> chips_for(const Settings& settings);

// The chip that the person has in hand.
class Tray {
public:
  // A choice lasts as long as the limits that it was made under.
  void choose(Money chip, const Settings& settings);

  // Unless another was chosen, it is a whole bet. It gives way to the largest that `available` covers.
  Money chip(const Settings& settings, Money available) const;

private:
  Money chosen_;
  std::vector<Money> chosen_from_;
};

}  // namespace baccarat
