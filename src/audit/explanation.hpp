#pragma once

#include <vector>

#include "tutor/explain.hpp"

namespace baccarat::history {

// "Why it went this way" for the first `cards` cards of a round that may break the rules. A step that does
// says so.
std::vector<WhyStep> explain_as_written(const Round& round, int cards,
                                        std::span<const Settlement> settlements = {});

}  // namespace baccarat::history
