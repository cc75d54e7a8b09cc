#pragma once

#include <string>
#include <string_view>

#include "text/parsed.hpp"
#include "tutor/scene.hpp"

namespace baccarat {

// 0.14359 as "14.36%".
std::string percent(double share, int places);

// Replaces each {figure}, such as {edge tie}, with what the engine makes of the scene.
Parsed<std::string> fill_figures(std::string_view text, const Scene& scene);

// The words that lessons use to name things.
Parsed<Side> parse_side(std::string_view text);

// One word of a list, as its place in that list.
Parsed<int> parse_word(std::string_view text, std::span<const std::string_view> words);

}  // namespace baccarat
