#pragma once

#include <optional>
#include <string_view>

namespace baccarat::embedded {

// A file that a browser would fetch, by its path under assets/, such as "lessons/naturals.txt". Native builds
// only.
std::optional<std::string_view> asset(std::string_view path);

}  // namespace baccarat::embedded
