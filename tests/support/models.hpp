#pragma once

#include <doctest/doctest.h>

#include "app/app.hpp"

namespace baccarat::test {

// A model that must have arrived.
template <class M>
M& model(App& app) {
  M* found = nullptr;
  app.models.with<M>([&found](M& arrived) { found = &arrived; });
  if (found == nullptr) FAIL("The model has not arrived.");
  return *found;
}

}  // namespace baccarat::test
