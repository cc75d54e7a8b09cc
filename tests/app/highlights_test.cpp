#include "app/play/highlights.hpp"

#include "app/visitor.hpp"

using namespace baccarat;
using namespace baccarat::test;

TEST_CASE("a win at long odds is rare only if the round made a gain") {
  const auto after = [](const char* bets) {
    Visitor visitor(Attributes{{"cards", "2 K K 2 K 5"}, {"chips", "1000"}, {"speed", "instant"}});
    visitor.send("table side-bets=three-card-seven");
    visitor.send(bets);
    visitor.send("deal");
    return visitor.view();
  };
  const View view = after("bet three-card-seven 5; bet player 100");
  // 2.2534% of rounds, by Wizard of Odds' count for Dragon 7.
  CHECK(rarity_text(must(rare_win(view)), must(view.finished_round), view.settings.rules) ==
        "It pays 40 to 1, and comes about once in 44 rounds.");
  CHECK_FALSE(rare_win(after("bet three-card-seven 5; bet player 200")));
  CHECK_FALSE(rare_win(after("bet three-card-seven 5; bet player 500")));
  CHECK_FALSE(rare_win(after("bet banker 500")));
}

TEST_CASE("a shoe ends with a summary of its own rounds, also after a reload") {
  const Attributes options{{"decks", "1"}, {"seed", "2"}, {"chips", "5000"}};
  Visitor before(options);
  before.send("bet player 500; deal; finish; shuffle; deal; finish; bet tie 300; deal; finish");
  const Money key_net = before.view().seat(home_seat).settlements.at(0).net;
  Money staked = Money::whole(300);
  for (; !before.view().shoe.finished; staked += Money::whole(5)) before.send("bet player 5; deal; finish");
  CHECK(before.game.play().ending() == ShoeEnd::due);
  CHECK(model<PlayMode>(before.app).controls().primary().intent == Intent::summary);

  Visitor visitor(options, before.saved());
  visitor.wait_until_idle();
  CHECK(visitor.game.play().ending() == ShoeEnd::shown);
  const ShoeSummary summary = summary_of_shoe(visitor.game.play().session());
  CHECK(summary.account.staked == staked);
  CHECK(summary.account.expected() < Money::whole(-47));  // Tie from one deck costs 15.75%
  CHECK(summary.key_round == 1);
  CHECK(summary.key_net == key_net);
  visitor.send("shuffle");
  CHECK(visitor.game.play().ending() == ShoeEnd::none);
}

TEST_CASE("an author's cards run out with no summary") {
  Visitor visitor(Attributes{{"cards", "9 7 K K"}, {"chips", "100"}, {"speed", "instant"}});
  visitor.send("bet player 5; deal");
  CHECK(visitor.view().shoe.finished);
  CHECK(visitor.game.play().ending() == ShoeEnd::none);
}
