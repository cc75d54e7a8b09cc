#pragma once

#include <span>
#include <string>

#include "roads/roads.hpp"

// The roads in words.
namespace baccarat {

std::string display(Road road);

// Why this mark is where it is, in its colour.
std::string explain_mark(Road road, const Mark& mark);

// Which mark it is, and nothing of what it means.
std::string describe_lit_mark(const Mark& mark);

// "If Banker wins next: big eye boy red, small road blue."
std::string explain_ask(std::span<const Result> results, Side side);

// A road's latest marks, as the text equivalent of its picture.
std::string describe_road(Road road, std::span<const Mark> marks);

}  // namespace baccarat
