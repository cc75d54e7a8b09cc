#include "support/scripted.hpp"

using namespace baccarat;
using test::must;

TEST_CASE("every card is read back as it is written") {
  for (int position = 0; position < cards_per_deck; ++position) {
    const Card card = card_in_new_deck(position);
    CHECK(parse_card(to_text(card)) == card);
  }
}

TEST_CASE("cards as people type them") {
  CHECK(to_text(must(parse_cards("10D,td 9♥ 9♥\uFE0F  k, 10 a♤"))) == "TD TD 9H 9H K T AS");
  for (const char* text : {"", "0", "1", "11", "1S", "9X", "9HH", "S", "♥"}) CHECK_FALSE(parse_card(text));
  CHECK(parse_cards("9H 8X").error().message.starts_with("\"8X\" (card 2) is not a card."));
}

TEST_CASE("amounts") {
  CHECK(must(parse_money("25")).cents == 2500);
  CHECK(must(parse_money("2.5")).cents == 250);
  CHECK(must(parse_money("0.05")).cents == 5);
  for (const char* text : {"", ".", "5.", "-5", "+5", "1,000", "2,5", "1e3", "0.001", "1.2.3",
                           "1000000000000.01", "99999999999999999999999"}) {
    CHECK_FALSE(parse_money(text));
  }
  CHECK(to_text(Money{-5}) == "-0.05");
  CHECK(display(Money{104750}) == "1,047.50");
  CHECK(display_signed(Money{-2500}) == "−25");
  CHECK(to_signed_text(Money{}) == "0");
}
