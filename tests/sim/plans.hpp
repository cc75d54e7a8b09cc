#pragma once

#include <doctest/doctest.h>

#include "sim/simulate.hpp"
#include "text/strings.hpp"

namespace baccarat {

// Words such as "seed=1 system=flat,paroli limits=5-500".
inline Parsed<Plan> parse_plan(std::string_view text) {
  Plan plan;
  for (const std::string_view word : split_words(text)) {
    const auto parts = split(word, '=');
    if (const auto error = set_option(plan, parts.front(), parts.back())) return *error;
  }
  if (const auto error = check(plan)) return *error;
  return plan;
}

inline Plan plan_of(const std::string& text) {
  const auto plan = parse_plan(text);
  REQUIRE_MESSAGE(plan, plan.error().message);
  return *plan;
}

inline Report report_of(const Plan& plan, int threads = 1) {
  return simulate(plan, threads).value_or(Report{});
}

}  // namespace baccarat
