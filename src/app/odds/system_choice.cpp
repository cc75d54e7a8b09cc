#include "app/odds/system_choice.hpp"

#include <algorithm>

namespace baccarat {

void SystemChoice::toggle(Which which) {
  chosen_[place_of(which)] = !has(which) || std::ranges::count(chosen_, true) == 1;
}

void SystemChoice::change_length(int steps) {
  const int length = static_cast<int>(own_.steps.size()) + steps;
  const int last = own_.steps.back();
  own_.steps.resize(static_cast<std::size_t>(std::clamp(length, fewest_ladder_steps, most_ladder_steps)),
                    last);
}

void SystemChoice::change_step(std::size_t step, int units) {
  own_.steps[step] = std::clamp(own_.steps[step] + units, 1, most_units_in_step);
}

std::vector<System> SystemChoice::chosen() const {
  std::vector<System> systems;
  for (std::size_t i = 0; i < system_names.size(); ++i) {
    if (chosen_[i]) systems.push_back(named_system(static_cast<Method>(i)));
  }
  if (has(own) && std::ranges::count(systems, own_) == 0) systems.push_back(own_);
  return systems;
}

}  // namespace baccarat
