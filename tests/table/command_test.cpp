#include "support/scripted.hpp"

using namespace baccarat;
using test::must;

TEST_CASE("commands are written back as they are read") {
  for (const std::string text :
       {"buy 1000", "seat 2 bet banker-pair 2.50", "remove tie", "double", "look player 2", "pass banker",
        "turn", "next 4", "shuffle", "shuffle seed=18446744073709551615 shoe=3 version=1", "stack 9H T AS",
        "table big decks=6"}) {
    CHECK(to_text(must(parse_command(text))) == text);
  }
  CHECK(to_text(must(parse_command("  Seat 4\tBET Banker 25.00 "))) == "bet banker 25");
}

TEST_CASE("a bad command's error names the cause") {
  const auto says = [](std::string_view command, std::string_view cause) {
    const auto parsed = parse_command(command);
    return !parsed && parsed.error().message.find(cause) != std::string::npos;
  };
  CHECK(says("", "is not a command"));
  CHECK(says("wager 5", "\"wager\" is not a command"));
  CHECK(says("bet bank 5", "\"bank\" is not a bet"));
  CHECK(says("bet banker five", "\"five\" is not an amount"));
  CHECK(says("bet banker", "bet banker 25"));
  CHECK(says("deal now", "takes nothing"));
  CHECK(says("seat 8 buy 5", "from 1 to 7"));
  CHECK(says("seat 2 deal", "takes no seat"));
  CHECK(says("turn player 4", "from 1 to 3"));
  CHECK(says("shuffle seed=1 version=2", "version \"2\" is unknown"));
  CHECK(says("table decks=9", "\"9\" is not a number of decks"));
  CHECK(says("table limits=50-5", "not a pair of limits"));
  CHECK(says("table side-bets=big,huge", "\"huge\" is not a bet"));
  CHECK(says("\x1B[2J", "\\x1B"));
}

TEST_CASE("settings are written back as they are read") {
  const std::string text =
      "big rules=half-on-six decks=6 tie=9 commission=2.75 limits=0.50-100 side-bets=small,big squeeze=on";
  CHECK(to_text(must(with_options({}, text))) == text);
}

TEST_CASE("a command made in code is checked too") {
  Table table = test::table_after("table big; shuffle seed=1; buy 100");
  for (const Command& command :
       {Command{.verb = Verb::buy, .seat = 0, .amount = {100}}, Command{.verb = Verb::bet, .amount = {-100}},
        Command{.verb = Verb::table, .options = "decks=0"}, Command{.verb = Verb::stack}}) {
    CHECK(table.apply(command).refusal);
  }
}
