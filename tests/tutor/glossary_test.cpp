#include "tutor/glossary.hpp"

#include <doctest/doctest.h>

#include <algorithm>

#include "table/refusal.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat {
namespace {

std::string terms_of(std::string_view sentence) { return join(terms_in(sentence), " "); }

TEST_CASE("every term has a name and a meaning, and its name finds it") {
  CHECK(std::ranges::is_sorted(glossary_terms()));
  for (const std::string_view id : glossary_terms()) {
    CAPTURE(term_name(id));
    CHECK(has_text(key_of("term.", id)));
    CHECK(term_meaning(id).ends_with('.'));
    CHECK(terms_of(term_name(id)) == std::string(id));
  }
}

TEST_CASE("every term in the catalogue is listed") {
  std::size_t meanings = 0;
  for (const std::string_view line : split(embedded::catalogue(), '\n')) {
    if (line.starts_with("term.") && line.find(".means =") != std::string_view::npos) ++meanings;
  }
  CHECK(meanings == glossary_terms().size());
}

TEST_CASE("each of the dealer's calls leads to the glossary") {
  int calls = 0;
  for (const std::string_view line : split(embedded::catalogue(), '\n')) {
    if (!line.starts_with("call.")) continue;
    const std::string call = tr(split_words(line)[0], "Banker", 5, 4);
    CAPTURE(call);
    CHECK_FALSE(terms_in(call).empty());
    ++calls;
  }
  CHECK(calls > 10);
}

TEST_CASE("terms are found once each, in order, with their inflections") {
  CHECK(terms_of("Player stood, so Banker draws. Banker drew.") == "player stand banker draw");
  CHECK(terms_of("Player’s third card") == "player third-card");
  CHECK(terms_of("Shuffling. Seven cards are burned.") == "shuffle burn");
  CHECK(terms_of("NO MORE BETS!") == "no-more-bets");
  CHECK(terms_of(describe({Objection::cash_from_hand, {}, {}})) == "change layout");
}

TEST_CASE("only whole words count, and the longest phrase wins") {
  CHECK(terms_of("The standard tiers are withdrawn, and 11 to 1 is unlimited.").empty());
  CHECK(terms_of("the big road") == "big-road");
  CHECK(terms_of("").empty());
}

}  // namespace
}  // namespace baccarat
