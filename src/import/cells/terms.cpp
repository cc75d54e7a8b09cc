#include "import/cells/terms.hpp"

#include <array>

#include "table/settings.hpp"
#include "text/strings.hpp"

namespace baccarat::history {

std::string terms_text(const Rules& rules) {
  return "rules=" + std::string(name(rules.set)) +
         " decks=" + std::to_string(rules.decks == infinite_decks ? max_decks : rules.decks) +
         " tie=" + std::to_string(rules.tie_pays) + " commission=" + commission_text(rules) +
         pays_options(rules);
}

std::optional<Rules> read_terms(std::string_view text) {
  static constexpr auto keys =
      std::to_array<std::string_view>({"rules", "decks", "tie", "commission", "pays", "own-bets"});
  const auto words = split_words(text);
  if (words.empty()) return std::nullopt;
  for (const std::string_view word : words) {
    if (!index_of(word.substr(0, word.find('=')), keys)) return std::nullopt;
  }
  const auto settings = with_options({}, text);
  return settings ? std::optional(settings->rules) : std::nullopt;
}

}  // namespace baccarat::history
