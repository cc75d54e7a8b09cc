#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace baccarat {

// Ids, such as "cut-card", in alphabetical order.
std::span<const std::string_view> glossary_terms();

std::string term_name(std::string_view id);
std::string term_meaning(std::string_view id);

// The terms that a sentence uses, inflections included, each once and in order of use. The longest phrase
// wins, so "big road" is not also "road".
std::vector<std::string_view> terms_in(std::string_view sentence);

}  // namespace baccarat
