// What a regular asks of the table: free hands, the squeeze, a house's bets and pays.

#include "app/play/houses.hpp"
#include "app/visitor.hpp"
#include "rules/pays.hpp"
#include "tutor/bet_words.hpp"

using namespace baccarat;
using namespace baccarat::test;

namespace {

// The calls of a squeeze on Player's second card, beside a 4.
std::vector<std::string> calls_for(const std::string& card) {
  Visitor visitor(Attributes{{"cards", "4H 8C " + card + " 7D 4D 2H"}, {"chips", "1000"}, {"table", "big"}});
  visitor.send("bet player 500; deal");
  visitor.wait_until_idle();
  visitor.send("turn player 1");
  Squeezer& squeezer = model<PlayMode>(visitor.app).squeezer();
  std::vector<std::string> calls{squeezer.need()};
  for (int step = 0; step < 3; ++step) {
    squeezer.step();
    calls.push_back(squeezer.call() + " " + squeezer.need());
  }
  CHECK(visitor.view().hands.player.shown().size() == 1);
  squeezer.step();
  CHECK(visitor.view().hands.player.shown().size() == 2);
  return calls;
}

}  // namespace

TEST_CASE("free hands start a road, and stake nothing") {
  Visitor visitor(Attributes{{"seed", "3"}, {"chips", "100"}});
  visitor.app.game.play().deal_free_hands();
  visitor.wait_until_idle();
  CHECK(visitor.view().shoe.results.size() == 6);
  CHECK(visitor.view().seat(home_seat).chips == Money::whole(100));
}

TEST_CASE("the dealer calls what an edge shows, and what the hand needs") {
  const auto calls = calls_for("5S");
  CHECK(calls[0] == "Player needs a card worth 4 or 5 for a natural.");
  CHECK(calls[1].starts_with("Two pips at the end"));
  CHECK(calls[1].ends_with("It can still be."));
  CHECK(calls[2].starts_with("Two sides"));
  CHECK(calls[2].ends_with("This is it."));
  for (const auto& [card, call] :
       {std::pair{"2S", "No side"}, {"7S", "Three sides"}, {"TS", "Four sides"}, {"QS", "A frame"}}) {
    CHECK(calls_for(card)[2].starts_with(call));
    CHECK(calls_for(card)[2].ends_with("This is not it."));
  }
}

TEST_CASE("a call gives away nothing that is still covered") {
  CHECK(calls_for("4S")[1] == calls_for("TD")[1]);
  for (const auto& [one, other] :
       {std::pair{"4S", "5D"}, {"6S", "8H"}, {"9S", "TC"}, {"JS", "KD"}, {"2S", "3D"}}) {
    CHECK(calls_for(one)[2] == calls_for(other)[2]);
    CHECK(calls_for(one)[3] != calls_for(other)[3]);
  }
}

TEST_CASE("a house's own pay is printed, paid and recorded") {
  Visitor visitor(
      Attributes{{"cards", "2H 3C 3S 3D KH 9S 9C 9D 9H"}, {"chips", "100"}, {"pays", "banker-six=14,23"}});
  visitor.send("table side-bets=banker-six; bet banker-six 10; deal; finish");
  CHECK(pays_text(Bet::banker_six, visitor.game.rules()) == "14 or 23 to 1");
  CHECK(visitor.view().seat(home_seat).chips == Money::whole(240));
  const std::string record = visitor.request(HostRequest::record).body;
  CHECK(mentions(record, "pays=banker-six=14,23"));

  Visitor reader;
  CHECK(reader.request(HostRequest::load, record).is(Reply::ok));
  CHECK(reader.game.rules() == visitor.game.rules());

  const BetAccount account = visitor.game.my_games().totals().accounts[Bet::banker_six];
  CHECK(account.staked == Money::whole(10));
  CHECK(account.won == Money::whole(140));
  CHECK(account.expected_cents ==
        doctest::Approx(-1000 * house_edges(visitor.game.rules())[Bet::banker_six]));
}

TEST_CASE("a bet with a page's own pays is on offer, and prints them in the order of its tiers") {
  const Visitor visitor(test::Attributes{{"pays", "banker-six=22,20"}});
  CHECK(visitor.view().settings.offered[Bet::banker_six]);
  CHECK_FALSE(visitor.view().settings.offered[Bet::big_six]);
  CHECK(pays_text(Bet::banker_six, visitor.game.rules()) == "22 or 20 to 1");
}

TEST_CASE("pays that make no sense are refused") {
  for (const char* text : {"banker=2", "banker-six=12", "banker-six=12,20,30", "big-six=0", "big-six=1001",
                           "big-six=x", "lucky=3"})
    CHECK_MESSAGE(!with_pays({}, text), std::string(text));
  CHECK(must(with_pays(must(with_pays({}, "big-six=55")), "usual")) == Rules{});
}

TEST_CASE("each bet says when it wins, what it costs and what casinos call it") {
  const std::string words = explain_bet(Bet::small_six, {}, house_edges({})[Bet::small_six]);
  for (const char* part : {"22 to 1", "14.33", "Small Tiger"}) CHECK_MESSAGE(mentions(words, part), words);
}

TEST_CASE("a house's table keeps the seat's limits and nothing else of the last") {
  const Settings before = must(with_options({}, "big limits=25-5000 tie=9 pays=big-six=55"));
  const Settings macau = as_in(House::macau, before);
  CHECK(macau.rules == Rules{RuleSet::half_on_six});
  CHECK(macau.offered[Bet::banker_six]);
  CHECK(macau.minimum == before.minimum);
  CHECK(as_in(House::london, macau).offered[Bet::tie_9]);
  CHECK_FALSE(as_in(House::london, macau).offered[Bet::banker_six]);
}

TEST_CASE("the cut card ends the shoe where the setting puts it") {
  for (const int cut : {14, 104}) {
    Table table = table_after("table cut=" + std::to_string(cut) + "; shuffle seed=1");
    while (!table.view().shoe.finished) play(table, "deal; finish");
    CHECK(table.view().shoe.cards_left <= cut);
    CHECK(table.view().shoe.cards_left > cut - 2 * most_cards_in_round);
  }
}

TEST_CASE("what needs the rest of the program waits for it, and is then done") {
  App app(1);
  app.receive({ToApp::rest, Rest::absent});
  app.receive({ToApp::stored, Store::scorecards,
               "natural-nine-scorecards 1\nscorecard 1 1 1440\nnoted winner tie\n"});
  app.receive({ToApp::start});
  const auto count = [&app](ToHost topic) {
    return std::ranges::count(app.take_messages(), topic, &Outgoing::topic);
  };
  CHECK(count(ToHost::need_rest) == 0);
  app.receive({ToApp::request, HostRequest::state});
  CHECK(count(ToHost::need_rest) == 1);
  app.receive({ToApp::rest, Rest::arrived});
  CHECK(count(ToHost::reply) == 1);
  CHECK(model<Scorekeeper>(app).card().rounds.size() == 1);
}
