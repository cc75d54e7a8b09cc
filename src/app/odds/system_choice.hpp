#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "sim/system.hpp"

namespace baccarat {

// Which systems the screen compares: any that have a name, and a progression of the user's own.
class SystemChoice {
public:
  using Which = std::optional<Method>;
  static constexpr Which own{};

  System system(Which which) const { return which ? named_system(*which) : own_; }
  bool has(Which which) const { return chosen_[place_of(which)]; }
  void toggle(Which which);  // the last one stays

  // Of the user's own, within its limits. A new step repeats the last.
  void change_length(int steps);
  void change_step(std::size_t step, int units);

  std::vector<System> chosen() const;

private:
  static std::size_t place_of(Which which) {
    return which ? static_cast<std::size_t>(*which) : system_names.size();
  }

  std::array<bool, system_names.size() + 1> chosen_{true, true, true};
  System own_{Method::ladder, {1, 3, 2, 4}};
};

}  // namespace baccarat
