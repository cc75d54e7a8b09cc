#include <doctest/doctest.h>

#include "odds/odds.hpp"
#include "table/table.hpp"

namespace baccarat {
namespace {

Table table_after(std::initializer_list<std::string_view> commands) {
  Table table;
  for (const std::string_view text : commands) REQUIRE_FALSE(table.apply(*parse_command(text)).refusal);
  return table;
}

double banker_chance(const Table& table) {
  return win_chances(*unseen_cards(table.view()), table.view().hands).value_or(Chances{}).banker;
}

TEST_CASE("burned cards stay unseen, but for the one that was turned") {
  const Table table = table_after({"shuffle seed=3"});
  CHECK(unseen_cards(table.view())->size() == 415);
  CHECK(table.view().shoe.cards_left < 415);
}

TEST_CASE("cards that are face down give nothing away") {
  for (const std::string_view steps : {"next 4", "next 5", "next 6"}) {
    const Table banker_natural = table_after({"stack 2H 9S 3H KS 4D 4C", "deal", steps});
    const Table banker_nothing = table_after({"stack 2H QS 3H KD 4S 5C", "deal", steps});
    CHECK(banker_chance(banker_natural) == banker_chance(banker_nothing));
    CHECK(banker_chance(banker_natural) > 0.4);
  }
  CHECK(banker_chance(table_after({"stack 2H 9S 3H KS 4D 4C", "deal", "next 8"})) == 1);
}

TEST_CASE("a scripted shoe that shows too many copies has no odds") {
  CHECK_FALSE(unseen_cards(table_after({"table decks=1", "stack 9H 9H KS KD", "deal", "finish"}).view()));
}

}  // namespace
}  // namespace baccarat
