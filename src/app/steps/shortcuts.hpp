#pragma once

#include <string_view>

#include "tutor/step.hpp"

namespace baccarat {

// The choice that a key picks, or -1. Where the choices are numbers, a digit is itself; otherwise it is a
// place from 1. A letter picks the one choice whose value starts with it.
int choice_for_key(const Step& step, std::string_view key);

}  // namespace baccarat
