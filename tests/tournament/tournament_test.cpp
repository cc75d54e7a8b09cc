#include <doctest/doctest.h>

#include <fstream>
#include <sstream>

#include "support/heats.hpp"
#include "tournament/referee.hpp"

namespace baccarat::tournament {
namespace {

using test::play_hand;
using test::play_heat;

std::string sample_tournament() {
  std::ostringstream text;
  text << std::ifstream(NATURAL_NINE_SOURCE_DIR "/tests/tournament/samples/version-1.bacc").rdbuf();
  return text.str();
}

std::string with_change(std::string text, std::string_view from, std::string_view to) {
  REQUIRE(text.find(from) != std::string::npos);
  return text.replace(text.find(from), from.size(), to);
}

// The first from `seed` up in which that skill reaches the semi-final.
Tournament through_the_heat(std::uint64_t seed, Skill skill) {
  Tournament game(seed);
  play_heat(game, skill, Skill::novice);
  return game.can_go_on() ? game : through_the_heat(seed + 1, skill);
}

TEST_CASE("one seed gives the same cards whatever is bet, and each stage has fresh chips and its own shoe") {
  Tournament one = through_the_heat(1, Skill::regular);
  Tournament other(one.seed());
  CHECK(other.go_on());
  play_heat(other, Skill::novice, Skill::regular);
  for (std::size_t i = 0; i < std::min(one.played().size(), other.played().size()); ++i)
    CHECK(one.played()[i].played.round == other.played()[i].played.round);
  REQUIRE_FALSE(one.go_on());
  CHECK(one.heat().stage() == Stage::semi_final);
  for (const Standing& standing : one.heat().standings()) CHECK(standing.chips == starting_chips);
  play_hand(one, Skill::novice, Skill::novice);
  CHECK(one.played()[0].played.round != other.played()[0].played.round);
}

TEST_CASE("the heat's chips are those that the table pays") {
  Tournament game(3);
  play_heat(game, Skill::novice, Skill::regular);
  for (const PlayedHand& hand : game.played()) {
    for (const auto& [seat, settlement] : hand.played.bets)
      CHECK(hand.position.stacks_if(hand.winner())[seat] == hand.position.seat(seat).chips + settlement.net);
  }
}

TEST_CASE("a record from any moment of a hand gives the tournament as it stood") {
  Tournament game = through_the_heat(1, Skill::regular);
  game.go_on();
  const auto check_resumes = [&game] {
    const auto read = read_tournament(game.record());
    REQUIRE_MESSAGE(read, read.error().message);
    CHECK(read->record() == game.record());
    CHECK(read->hands() == game.hands());
    CHECK(read->heat().seen_by(home_seat) == game.heat().seen_by(home_seat));
  };
  while (const auto seat = game.heat().to_bet()) {
    check_resumes();
    game.bet(*seat, {Winner::player, Money::whole(100 * *seat), seat == 2});
  }
  game.deal();
  for (; game.is_dealing(); game.next()) check_resumes();
  check_resumes();
}

TEST_CASE("a play-off that outlasts its shoe goes on with another, and replays") {
  Tournament game(4);
  while (game.played().size() < 100) {
    while (const auto seat = game.heat().to_bet()) game.bet(*seat, {Winner::banker, minimum_bet});
    REQUIRE_FALSE(game.deal());
    game.finish();
  }
  CHECK(game.played().back().played.shoe == 2);
  play_heat(game, Skill::expert, Skill::expert);
  CHECK(read_tournament(game.record())->heat().standings() == game.heat().standings());
}

TEST_CASE("the frozen sample of version 1 opens in mid-hand") {
  const auto read = read_tournament(sample_tournament());
  REQUIRE_MESSAGE(read, read.error().message);
  CHECK(read->record() == sample_tournament());
  CHECK(read->is_dealing());
  CHECK(read->heat().hand() == 2);
}

TEST_CASE("a record that a table would take is still held to the tournament's rules") {
  Tournament game(7);
  const int first = *game.heat().to_bet();
  game.bet(first, {Winner::banker, minimum_bet, true});
  const std::string bet =
      to_text(Command{.verb = Verb::bet, .seat = first, .bet = Bet::banker, .amount = minimum_bet});
  const auto fault = [&](std::string_view from, const std::string& to) {
    const auto read = read_tournament(with_change(game.record(), from, to));
    REQUIRE_FALSE(read);
    return read.error().message;
  };
  CHECK(fault(bet, bet + "\n" + bet).ends_with("turn to bet."));
  CHECK(fault(bet, bet + "\ndeal").ends_with("must bet before the deal."));
  CHECK(fault("banker 100", "banker 50") == "Line 13: The least I can take on Banker is 100.");
  CHECK(fault(bet, "shuffle\n" + bet + "0000").ends_with("left to bet."));
  CHECK(fault("tournament 1", "tournament 2").ends_with("this program reads version 1."));
  CHECK(fault("#: tournament 1\n", "") == "This record is not of a tournament.");
  CHECK(fault("end rounds=0", "en").find("is not a command") != std::string::npos);

  play_hand(game, Skill::novice, Skill::novice);
  std::string bare = game.record();
  bare = bare.substr(0, bare.find("\nround 1")) + "\nfinish\nend\n";
  CHECK(read_tournament(bare)->digest() == game.digest());
  CHECK(read_tournament(with_change(bare, "shoe=1", "shoe=9")).error().message.ends_with("cards and chips."));
}

TEST_CASE("a rival bets the same whatever a secret bet is") {
  for (const Skill skill : {Skill::novice, Skill::regular, Skill::expert}) {
    Tournament game(2);
    while (game.heat().hand() < hands_in_heat) {
      while (const auto seat = game.heat().to_bet())
        game.bet(*seat, {Winner::banker, Money::whole(100 + 25 * *seat)});
      game.deal();
      game.finish();
    }
    Tournament other = game;
    const int first = *game.heat().to_bet();
    game.bet(first, {Winner::banker, Money::whole(5000), true});
    other.bet(first, {Winner::tie, minimum_bet, true});
    while (const auto seat = game.heat().to_bet()) {
      play_turn(game, skill);
      play_turn(other, skill);
      CHECK(game.heat().seen_by(*seat) == other.heat().seen_by(*seat));
    }
  }
}

// scripts/bench plays 10,000.
TEST_CASE("among the weakest rivals, the strongest goes through half as often again") {
  const double share = test::share_through(80, Skill::expert, Skill::novice);
  CHECK(share >= 1.5 * test::share_of_each_other(share));
}

}  // namespace
}  // namespace baccarat::tournament
