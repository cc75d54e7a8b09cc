#include <algorithm>

#include "app/play/calls.hpp"
#include "app/visitor.hpp"
#include "tutor/bet_words.hpp"
#include "tutor/road_notes.hpp"

using namespace baccarat;
using namespace baccarat::test;

namespace {

void press_main_button(Visitor& visitor) {
  model<PlayMode>(visitor.app).controls().perform(model<PlayMode>(visitor.app).controls().primary().intent);
}

// All that can be seen or heard until `cards_up` cards have been turned.
std::string impressions(const std::string& cards, std::size_t cards_up) {
  Visitor visitor(Attributes{{"cards", cards}, {"chips", "100"}});
  visitor.send("bet banker 10; deal");
  std::string all;
  while (visitor.view().shoe.seen.size() < cards_up) {
    all += visitor.request(HostRequest::state).body + visitor.game.play().tip() +
           model<PlayMode>(visitor.app).controls().primary().name;
    all += std::to_string(must(visitor.game.play().next_move_in()));
    for (const ToHost topic : {ToHost::sound, ToHost::announce, ToHost::event}) {
      for (const Outgoing& message : visitor.heard(topic)) all += message.name + message.body;
    }
    visitor.wait();
  }
  return all;
}

}  // namespace

TEST_CASE("a newcomer sees a whole round after three presses, called as it goes") {
  Visitor visitor(Attributes{{"cards", "9H 8C 2S 7D 4D 2H KS KS KS 9S"}});
  CHECK(model<PlayMode>(visitor.app).controls().primary().name.starts_with("Buy chips"));
  press_main_button(visitor);
  model<PlayMode>(visitor.app).controls().bet(Bet::banker);
  CHECK(model<PlayMode>(visitor.app).controls().primary().name == "Deal");
  press_main_button(visitor);
  std::string calls = visitor.call();
  while (visitor.wait()) {
    if (!calls.ends_with(visitor.call())) calls += "|" + visitor.call();
  }
  CHECK(calls ==
        "No more bets.|Player has one.|Player has one. Banker has five.|Player draws a card.|Player now has "
        "five.|"
        "Banker draws a card.|Banker now has seven.|Banker wins, seven over five.");
  CHECK(visitor.heard(ToHost::announce).back().body ==
        "Banker wins, seven over five. Your 25 on Banker wins 25, less 1.25 commission. You have 1,023.75.");
  CHECK(mentions(visitor.heard(ToHost::event).back().body,
                 R"("bets":[{"bet":"banker","stake_cents":2500,"net_cents":2375}])"));
}

TEST_CASE("words, sounds, pace and state give no face-down card away") {
  CHECK(impressions("9H 8C 2S 7D 4D 2H", 1) == impressions("KS 9C 8S 9D 5C 5C", 1));
  CHECK(impressions("9H 8C 2S 7D 4D 2H", 4) == impressions("9H 8C 2S KD 5C 5C", 4));
  CHECK(impressions("9H 8C 2S 7D 4D 2H", 5) == impressions("9H 8C 2S 7D KS 9C", 5));
}

TEST_CASE("at instant speed a round is over when the deal returns") {
  Visitor visitor(Attributes{{"speed", "instant"}});
  visitor.send("deal");
  CHECK(visitor.view().rounds == 1);
  CHECK_FALSE(visitor.game.play().next_move_in());
}

TEST_CASE("running out of chips offers a new buy-in") {
  Visitor visitor(Attributes{{"cards", "9 7 K K 9 7 K K"}, {"chips", "27"}, {"speed", "instant"}});
  visitor.send("bet banker 25; deal");
  CHECK(model<PlayMode>(visitor.app).controls().primary().intent == Intent::buy);
  press_main_button(visitor);
  CHECK(model<PlayMode>(visitor.app).controls().primary().intent == Intent::repeat_and_deal);
}

TEST_CASE("the chip in hand is never more than the rack holds") {
  Visitor visitor(Attributes{{"chips", "12"}});
  CHECK(model<PlayMode>(visitor.app).controls().chip() == Money::whole(5));
}

TEST_CASE("a slip is declined in words, shows no card, and is recorded") {
  Visitor visitor(Attributes{{"cards", "9H 8C 2S 7D 4D 2H"}, {"chips", "1000"}, {"table", "big"}});
  visitor.send("bet banker 500; deal; next 4");
  model<PlayMode>(visitor.app).controls().perform(Intent::peek);
  CHECK(mentions(visitor.call(), "until the Player hand is face up"));
  CHECK_FALSE(visitor.game.play().peeked(Side::banker, 0));
  CHECK_FALSE(model<PlayMode>(visitor.app).controls().peeking());
  CHECK(visitor.saved().ends_with("next 4\ndeclined look\n"));
  visitor.wait_until_idle();
  CHECK(holder_caption(visitor.view(), Side::banker) == "You: largest bet, 500");
  model<PlayMode>(visitor.app).controls().perform(Intent::peek);
  CHECK(visitor.game.play().peeked(Side::banker, 0) == parse_card("8C"));
}

TEST_CASE("guests bet, hold cards and owe commission through a whole shoe") {
  Visitor visitor(Attributes{{"table", "big"}, {"seed", "3"}, {"chips", "100"}, {"speed", "instant"}});
  bool owed = false;
  while (!visitor.view().shoe.finished) {
    visitor.send("deal");
    REQUIRE_FALSE(visitor.view().dealing);
    owed = owed || visitor.view().seat(1).owed;
  }
  CHECK(owed);
  CHECK_FALSE(visitor.view().seat(1).owed);
  CHECK(mentions(visitor.game.play().tip(), "commission has been collected"));
  CHECK(mentions(visitor.saved(), "seat 2 turn"));
  CHECK(model<PlayMode>(visitor.app).controls().primary().intent == Intent::new_shoe);
}

TEST_CASE("a new shoe shows the shuffle, the cut and the burn, and skipping changes nothing") {
  Visitor watched(Attributes{{"seed", "3"}});
  Visitor skipped(Attributes{{"seed", "3"}});
  watched.send("shuffle");
  skipped.send("shuffle");
  for (const Ceremony stage : {Ceremony::shuffle, Ceremony::cut, Ceremony::burn, Ceremony::none}) {
    CHECK(watched.game.play().ceremony() == stage);
    watched.wait();
  }
  skipped.game.play().skip_ahead();
  CHECK(skipped.game.play().ceremony() == Ceremony::none);
  CHECK(skipped.saved() == watched.saved());
}

TEST_CASE("leaving settles commission and sums up the visit, also after a reload") {
  const Attributes options{{"cards", "7 9 K K 9 7 K K 9 9 K K"}, {"chips", "1000"}, {"table", "big"}};
  Visitor before(options);
  before.send("bet banker 400; deal; finish; bet tie 100; deal; finish");
  Visitor visitor(options, before.saved());
  visitor.send("leave");
  const Visit visit = must(visitor.game.play().session().ended_visit());
  CHECK(visit.rounds == 2);
  CHECK(to_text(visit.staked) == "500");
  CHECK(to_text(visit.net) == "280");
  CHECK(to_text(visit.commission_paid) == "20");
  CHECK(to_text(visit.cashed_in) == "1280");
  CHECK(to_text(visit.expected) == "-18.59");  // 400 at 1.0579% and 100 at 14.3596%
}

TEST_CASE("the dealer names the commission at the end of a shoe, and a visit counts that of every shoe") {
  Visitor visitor(Attributes{{"seed", "5"}, {"chips", "5000"}, {"table", "big"}, {"speed", "instant"}});
  const Play& play = visitor.game.play();
  const auto play_round = [&] {
    visitor.send("bet banker 20; deal");
    if (play.view().dealing) visitor.send("finish");
    return play.view().shoe.results.back().winner == Winner::banker ? 1 : 0;
  };
  int wins = 0;
  while (!play.view().shoe.finished) wins += play_round();
  CHECK(mentions(play.tip(), "collected your " + std::to_string(wins) + " commission"));
  while (play_round() == 0) continue;
  visitor.send("leave");
  CHECK(must(play.session().ended_visit()).commission_paid == Money::whole(wins + 1));
  CHECK(play.call().starts_with("Thank you"));
}

TEST_CASE("guests leave their results on show until the person bets again") {
  Visitor visitor(Attributes{{"seed", "7"}, {"chips", "1000"}, {"table", "big"}, {"speed", "instant"}});
  const auto seats_with_bets = [&] {
    return std::ranges::count_if(visitor.game.play().view().seats,
                                 [](const Seat& seat) { return total(seat.bets) > Money{}; });
  };
  visitor.send("bet tie 5; deal");
  REQUIRE(visitor.game.play().view().finished_round);
  CHECK(seats_with_bets() == 0);
  visitor.send("bet tie 5");
  CHECK(seats_with_bets() > 1);
}

TEST_CASE("the felt prints the pays in force") {
  CHECK(pays_text(Bet::banker, {.commission_basis_points = 400}) == "1 to 1, less 4%");
  CHECK(pays_text(Bet::banker, {RuleSet::half_on_six}) == "1 to 1, half on 6");
  CHECK(pays_text(Bet::tie, {.tie_pays = 9}) == "9 to 1");
  CHECK(pays_text(Bet::small, {}) == "1.5 to 1");
  CHECK(pays_text(Bet::big, {}) == "0.54 to 1");
  CHECK(pays_text(Bet::banker_six, {}) == "12 or 20 to 1");
  CHECK(pays_text(Bet::player_margin, {}) == "up to 30 to 1");
  CHECK(pays_text(Bet::three_card_seven, {}) == "40 to 1");
}

TEST_CASE("a road's marks are explained from the streaks that made them") {
  const Roads roads = build_roads(must(parse_results("BTPPPB")));
  CHECK(explain_mark(Road::big_road, roads[Road::big_road][0]) ==
        "Round 1: Banker won. It starts a new streak, so a new column. The green stroke marks one tie.");
  const auto& marks = roads[Road::big_eye_boy];
  CHECK(explain_mark(Road::big_eye_boy, marks[0])
            .starts_with("Round 4 took its streak to 2, just past the streak before it, which had 1."));
  CHECK(explain_mark(Road::big_eye_boy, marks[2])
            .starts_with("Round 6 ended a streak of 3, but the streak before it was 1 long."));
}

TEST_CASE("a bet brings a new shoe when the old is finished, unless it is refused") {
  Visitor visitor(Attributes{{"cards", "9 7 K K"}, {"chips", "100"}, {"speed", "instant"}});
  visitor.send("deal");
  CHECK(visitor.request(HostRequest::send, "bet tie 200").name == "error");
  CHECK(visitor.view().shoe.finished);
  visitor.send("bet tie 5");
  CHECK_FALSE(visitor.view().shoe.finished);
}
