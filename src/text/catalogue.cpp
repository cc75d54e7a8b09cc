#include "text/catalogue.hpp"

#include <unordered_map>

#include "text/strings.hpp"

namespace baccarat {
namespace {

using Sentences = std::unordered_map<std::string_view, std::string_view>;

Sentences read_catalogue() {
  Sentences sentences;
  for (const std::string_view line : split(embedded::catalogue(), '\n')) {
    const std::size_t equals = line.find('=');
    if (line.starts_with('#') || equals == std::string_view::npos) continue;
    sentences.emplace(trim(line.substr(0, equals)), trim(line.substr(equals + 1)));
  }
  return sentences;
}

const Sentences& sentences() {
  static const Sentences all = read_catalogue();
  return all;
}

}  // namespace

void Filler::append_to(std::string& sentence) const {
  if (is_number_) {
    sentence += std::to_string(number_);
  } else {
    sentence += text_;
  }
}

bool has_text(std::string_view key) { return sentences().contains(key); }

std::string fill_text(std::string_view key, std::initializer_list<Filler> fillers) {
  const auto found = sentences().find(key);
  if (found == sentences().end()) return std::string(key);
  const std::string_view pattern = found->second;
  std::string sentence;
  for (std::size_t i = 0; i < pattern.size(); ++i) {
    const bool placeholder = pattern[i] == '{' && i + 2 < pattern.size() && pattern[i + 2] == '}';
    const auto index = placeholder ? static_cast<std::size_t>(pattern[i + 1] - '0') : fillers.size();
    if (index < fillers.size()) {
      fillers.begin()[index].append_to(sentence);
      i += 2;
    } else {
      sentence += pattern[i];
    }
  }
  return sentence;
}

std::string key_of(std::string_view prefix, std::string_view name) {
  return std::string(prefix).append(name);
}

}  // namespace baccarat
