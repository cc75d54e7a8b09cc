#include "app/odds/shoe_odds.hpp"

#include <doctest/doctest.h>

#include "table/table.hpp"

namespace baccarat {
namespace {

ShoeOdds edited(int decks, std::string_view removed = "") {
  ShoeOdds model;
  model.edit({.decks = decks}, *parse_cards(removed));
  return model;
}

// Whatever led here, the trail must be that of the cards now removed.
void check_trail(const ShoeOdds& model) {
  REQUIRE(model.trail().size() == (model.removed().size() + 3) / 4 + 1);
  CHECK(model.trail().back().cards_seen == model.removed().size());
  for (const ShoeOdds::Moment& moment : model.trail()) {
    const auto shoe =
        without(full_shoe(model.rules().decks), std::span(model.removed()).first(moment.cards_seen));
    CHECK(moment.edges == odds_of(*shoe, model.rules())->house_edges());
  }
}

TEST_CASE("the live odds follow the cards that are turned, and no others") {
  Table table;
  ShoeOdds model;
  for (const auto& [command, unseen] :
       {std::pair{"shuffle seed=1", 415}, {"deal", 415}, {"next 4", 415}, {"next", 414}}) {
    table.apply(*parse_command(command));
    model.watch(table.view());
    CHECK(model.shoe().size() == unseen);
    check_trail(model);
  }
}

TEST_CASE("after a shoe's last round the odds are those of a new one") {
  Table table;
  for (const char* command : {"stack 9H 9H KS KD", "deal", "finish"}) table.apply(*parse_command(command));
  ShoeOdds model;
  model.watch(table.view());
  CHECK(model.shoe() == full_shoe(8));
}

TEST_CASE("editing keeps the odds and their trail true") {
  ShoeOdds model = edited(1, "5H 5D K");
  model.take_out(Rank::five, 4);
  CHECK(model.shoe().count(Rank::five) == 0);
  CHECK_FALSE(model.can_take_out(Rank::five));
  check_trail(model);
  model.deal_rounds(2, 7);
  CHECK(model.removed().size() >= 13);
  check_trail(model);
  model.put_back(Rank::five);
  CHECK(model.shoe().count(Rank::five) == 1);
  check_trail(model);
  model.set_rules({RuleSet::half_on_six, 1});
  CHECK(model.shoe().count(Rank::five) == 1);
  check_trail(model);
  model.set_rules({.decks = 2});
  CHECK(model.shoe().count(Rank::five) == 5);
  CHECK(model.can_put_back(Rank::five));
  check_trail(model);
}

TEST_CASE("no editing leaves fewer cards than a round can need") {
  ShoeOdds model = edited(1);
  model.deal_rounds(100, 1);
  CHECK_FALSE(model.can_deal());
  for (int rank = 1; rank <= ranks_per_suit; ++rank) model.take_out(static_cast<Rank>(rank), 4);
  CHECK(model.shoe().size() == 6);
  CHECK(model.odds());
}

TEST_CASE("impossible cards give their cause, and can be put back") {
  ShoeOdds model = edited(1, "5H 5H");
  CHECK(model.odds().error().message.starts_with("No 5 of hearts is left"));
  CHECK(model.trail().empty());
  model.put_back(Rank::five);
  check_trail(model);
}

TEST_CASE("the chart has a text equivalent") {
  CHECK(trail_text(edited(8, "4 4 4 4 6 6 6 6"), Bet::banker) ==
        "Chart of the cost of Banker per 100 staked: 1.06 from a full shoe, and 1.06 now, after 8 cards. It "
        "was lowest at "
        "1.01 after 4 cards, and highest at 1.06 after 0.");
  CHECK(cost_text(-0.012351) == "−1.24");
}

}  // namespace
}  // namespace baccarat
