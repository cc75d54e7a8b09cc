#include <doctest/doctest.h>

#include "run_baccarat.hpp"

using namespace baccarat::cli;

TEST_CASE("deal plays and settles one round") {
  const Ran ran = run_baccarat({"deal", "9H", "8C", "2S", "7D", "4D", "2H", "--bet", "banker=50", "--json"});
  CHECK(ran.exit == 0);
  CHECK(ran.out == R"({"player":{"cards":["9H","2S","4D"],"total":5},)"
                   R"("banker":{"cards":["8C","7D","2H"],"total":7},"winner":"banker",)"
                   R"("bets":[{"bet":"banker","stake_cents":5000,"net_cents":4750}]})"
                   "\n");
}

TEST_CASE("deal takes any spelling, ignores spare cards and reads standard input") {
  const std::string clean = run_baccarat({"deal", "TH", "8C", "9S", "KD"}).out;
  CHECK(contains(clean, "Player wins, 9 over 8."));
  CHECK(run_baccarat({"deal", "10♥, 8c 9s", "kd", "2H", "3H"}).out == clean);
  CHECK(run_baccarat({"deal", "-"}, "TH 8C\r\n9S KD\r\n").out == clean);
}

TEST_CASE("deal pays by the rules given, wherever the options stand") {
  const auto net = [](const char* rules) {
    return run_baccarat({"deal", "--json", "--bet", "banker=100", "K", "6", "5", "K", "K", "--rules", rules})
        .out;
  };
  CHECK(contains(net("standard"), R"("net_cents":9500)"));
  CHECK(contains(net("even-money"), R"("net_cents":10000)"));
  CHECK(contains(net("half-on-six"), R"("net_cents":5000)"));
}

TEST_CASE("deal refuses what it cannot settle, and names the cause") {
  const auto refusal = [](std::vector<std::string> words) {
    words.insert(words.begin(), "deal");
    const Ran ran = run_baccarat(words);
    CHECK(ran.exit == 2);
    CHECK(ran.out.empty());
    return ran.err;
  };
  CHECK(contains(refusal({"9H", "8C"}), "at least 4 cards"));
  CHECK(contains(refusal({"2", "2", "2", "2"}), "needs card 5. Player draws on 0 to 5."));
  CHECK(contains(refusal({"9H", "8C", "1X", "7D"}), R"("1X" (card 3))"));
  CHECK(contains(refusal({"9 K 9 K", "--bet", "suited-pair=5"}), "suits are not given"));
  CHECK(contains(refusal({"9H KD 9H KC", "--decks", "1"}), "copies of the 9 of hearts"));
  CHECK(contains(refusal({"9 K 9 K", "--bet", "banker"}), "BET=AMOUNT"));
  CHECK(contains(refusal({"9 K 9 K", "--bet", "banker=0"}), "above 0"));
  CHECK(contains(refusal({"9 K 9 K", "--decks", "9"}), "--decks"));
  CHECK(contains(refusal({"\x1b[2J"}), "\\x1B[2J"));
}

TEST_CASE("a suited pair is settled without suits where the ranks decide it") {
  CHECK(contains(run_baccarat({"deal", "9 K K 8", "--bet", "suited-pair=5"}).out, "loses"));
  CHECK(contains(run_baccarat({"deal", "9H K 9H K", "--bet", "suited-pair=5"}).out, "wins 125"));
}
