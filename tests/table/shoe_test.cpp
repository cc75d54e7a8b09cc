#include <algorithm>
#include <map>

#include "support/scripted.hpp"
#include "table/shuffle.hpp"

using namespace baccarat;
using namespace baccarat::test;

TEST_CASE("a shuffled shoe holds each card once for each deck") {
  for (int decks = 1; decks <= max_decks; ++decks) {
    const auto cards = shuffled_cards(decks, 7, 1);
    CHECK(static_cast<int>(cards.size()) == decks * cards_per_deck);
    for (int i = 0; i < cards_per_deck; ++i) CHECK(std::ranges::count(cards, card_in_new_deck(i)) == decks);
  }
}

TEST_CASE("the seed and the shoe's number both decide the order") {
  CHECK(shuffled_cards(8, 1, 2) == shuffled_cards(8, 1, 2));
  CHECK(shuffled_cards(8, 1, 2) != shuffled_cards(8, 2, 1));
  CHECK(shuffled_cards(8, 1, 2) != shuffled_cards(8, 1, 3));
  CHECK(shuffled_cards(8, 1, 2) != shuffled_cards(8, 1 + (std::uint64_t{1} << 32U), 2));
  CHECK(entropy_seed() != entropy_seed());
}

TEST_CASE("all orders of five items are equally likely") {
  constexpr int each = 200;
  std::map<std::array<int, 5>, int> counts;
  for (int shoe = 0; shoe < 120 * each; ++shoe) {
    std::array items{0, 1, 2, 3, 4};
    shuffle_in_place(std::span<int>(items), Random(1, shoe));
    ++counts[items];
  }
  double chi_square = 0;
  for (const auto& [order, count] : counts) chi_square += (count - each) * (count - each) / double{each};
  CHECK(counts.size() == 120);
  CHECK(chi_square < 173);  // passed 999 times in 1,000, with 119 degrees of freedom
}

TEST_CASE("the burn turns one card and takes as many more, ten for a ten or court") {
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    const auto cards = shuffled_cards(8, seed, 1);
    const int burned = std::min(static_cast<int>(cards[0].rank), 10);
    const Table table = table_after("shuffle seed=" + std::to_string(seed) + "; deal; finish");
    CHECK(table.view().shoe.burn_card == cards[0]);
    CHECK(table.view().finished_round == play_round(std::span(cards).subspan(1 + burned)));
  }
}

TEST_CASE("the cut card ends the shoe, after the round is settled") {
  std::map<bool, int> came_out_before_a_round;
  for (int seed = 0; seed < 80; ++seed) {
    Table table = table_after("table decks=1; buy 5000; shuffle seed=" + std::to_string(seed));
    const View& view = table.view();
    while (view.shoe.cards_left > 14) {
      CHECK_FALSE(view.shoe.finished);
      play(table, "deal; finish");
    }
    CHECK(view.shoe.cut_card_out == (view.shoe.cards_left < 14));
    ++came_out_before_a_round[!view.shoe.cut_card_out];
    play(table, "bet player 5; deal");
    CHECK(view.shoe.cut_card_out);
    CHECK(play(table, "finish").back().what == Happening::shoe_finished);
    CHECK(view.seat(home_seat).settlements.size() == 1);
    CHECK(view.finished_round);
    CHECK(refused(table, "deal") == "needs-shoe");
    play(table, "shuffle");
    CHECK(view.shoe.results.empty());
    CHECK(view.shoe.burn_card == shuffled_cards(1, seed, 2)[0]);
  }
  CHECK(came_out_before_a_round.size() == 2);
}

TEST_CASE("a scripted shoe deals its cards and no others") {
  Table table = table_after("stack 9H 8C KS KD 2H 3H 2S; deal; finish");
  CHECK(table.view().finished_round == dealt("9H 8C KS KD"));
  CHECK(refused(table, "deal") == "needs-shoe");
  CHECK(refused(table, "shuffle") == "needs-seed");
}
