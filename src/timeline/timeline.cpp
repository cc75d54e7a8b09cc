#include "timeline/timeline.hpp"

#include <algorithm>

namespace baccarat::history {

Timeline::Timeline(std::string_view packed) {
  for (std::string& part : parts_) {
    std::uint32_t size = 0;
    if (packed.size() < sizeof size) return;
    std::memcpy(&size, packed.data(), sizeof size);
    part = packed.substr(sizeof size, size);
    packed.remove_prefix(sizeof size + part.size());
  }
}

std::string Timeline::pack() const {
  std::string packed;
  for (const std::string& part : parts_) {
    const auto size = static_cast<std::uint32_t>(part.size());
    packed.append(reinterpret_cast<const char*>(&size), sizeof size) += part;
  }
  return packed;
}

std::string Timeline::message(const TimelineProblem& problem) const {
  return (*this)[Part::problem_text].substr(problem.text_start, problem.text_size);
}

int Timeline::first_problem_from(int round) const {
  int low = 0;
  for (int high = problems(); low < high;) {
    const int middle = low + (high - low) / 2;
    problem(middle).round < round ? low = middle + 1 : high = middle;
  }
  return low;
}

}  // namespace baccarat::history
