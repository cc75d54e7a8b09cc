// Rounds in a phone's notes, a chat or a log, with other words all round them.

#include <doctest/doctest.h>

#include <string>

#include "reading.hpp"

namespace baccarat::history {
namespace {

void check_all(const std::string& expected, std::initializer_list<std::string> files) {
  for (const std::string& file : files) {
    INFO(file);
    CHECK(Read(file).brief() == expected);
  }
}

void check_none_passes(std::initializer_list<std::string> files) {
  for (const std::string& file : files) {
    INFO(file);
    const Read read(file);
    CHECK((read.reading.failure || !read.problems.empty()));
  }
}

// A line for each of Banker, Banker, Tie, Player and Player, with the name in place of W.
std::string lines_of(const std::string& phrase) {
  std::string text;
  for (const char* name : {"Banker", "Banker", "Tie", "Player", "Player"})
    text += std::string(phrase).replace(phrase.find('W'), 1, name) + "\n";
  return text;
}

const std::string five = "b; b; t; p; p";

// The lists hold whole files, and the long ones are split over lines.
// NOLINTBEGIN(bugprone-suspicious-missing-comma)
TEST_CASE("a line gives the one winner that it names and that was not backed") {
  check_all(five, {lines_of("Sam: W"), lines_of("7:44 pm W"), lines_of("marco_b - Today at 7:04 PM\nW"),
                   lines_of("I backed Player for 40. W won. Ouch."), lines_of("$10 on B, came W, -10"),
                   lines_of("bet 20 banker -> result W"),
                   lines_of("Bet Player $10 | Result W | Bank $1990.00"), lines_of("W won with 8 points"),
                   lines_of("[predict] next: Player\n[result] W"), lines_of("New result on Baccarat B: W"),
                   lines_of("Bet: Player\nResult: W\nPayout: 0\nBalance: 900\nMood: fine"),
                   "买闲20，开庄\n买庄20，开庄\n买庄40，开和\n买闲20，开闲\n买庄20，开闲\n"});
  check_all(
      "3/8 b; 0/9 b; 6/6 t; 7/2 p; 5/4 p",
      {"Sam: banker 8 to 3\nSam: banker 9 to 0\nSam: tie 6 to 6\nSam: player 7 to 2\nSam: player 5 to 4\n",
       "🔴 BANKER 8:3\n🔴 BANKER 9:0\n🟢 TIE 6:6\n🔵 PLAYER 7:2\n🔵 PLAYER 5:4\n",
       "P3 B8 - B wins\nP0 B9 - B wins\nP6 B6 - tie\nP7 B2 - P wins\nP5 B4 - P wins\n",
       "PLAYER 3 : 8 BANKER\nPLAYER 0 : 9 BANKER\nPLAYER 6 : 6 BANKER\nPLAYER 7 : 2 BANKER\n"
       "PLAYER 5 : 4 BANKER\n",
       "Player\n3\nBanker\n8\nBANKER WINS\nPlayer\n0\nBanker\n9\nBanker\nPlayer\n6\nBanker\n6\nTIE\n"
       "Player\n7\nBanker\n2\nPlayer\nPlayer\n5\nBanker\n4\nPlayer\n"});
}

TEST_CASE("a line that names a winner in unusual words is no round, and no remark") {
  check_none_passes(
      {lines_of("Sam: W") + "Sam: banker is hot\nSam: Player\n", lines_of("W won twice"),
       lines_of("W won 3 in a row"), "Sam: Banker\nSam: Banker x2\nSam: Player x3\nSam: Player\n",
       "banker\n\nok banker\n\nplayer\n\nbanker\n",
       "ho puntato su banco, uscito giocatore\nho puntato su giocatore, uscito giocatore\n",
       "19:01 Banker 9-5\n19:02 Banker 8-5\n19:03 level 6-6\n19:04 Player 7-1\n",
       "B P P B T\nI started betting and it went B B P P P T P\nP P B B\n",
       "Hand,W/L,Net\n1,Push,0\n2,W,15\n3,L,-15\n4,Push,0\n5,W,15\n",
       "Banker, Player, Banker, last of all Banker\n", lines_of("W") + "\nKind regards,\nT. Okafor\n",
       "1. Bank (won) 779\n2. Bank (won) 798\n3. House edge (lost) 778\n4. Bank (won) 797\n5. Bank (won) "
       "816\n6. Bank (won) 835\n"});
}

TEST_CASE("a side that is named before every result was backed") {
  const auto twice = [](const std::string& phrase) { return lines_of(phrase) + lines_of(phrase); };
  check_all(five + "; " + five,
            {twice("Clicking Player\nDetected result: W"), twice("Bet on\nBanker\nResult\nW"),
             twice("Your wager: $10 (Player)\nResult: W"), twice("Tie @ 9.00\nwinning hand: W")});
  std::string echoed;
  for (int i = 0; i < 6; ++i) echoed += "Player [9h Ks] Banker [2c 3d] outcome PLAYER\nLedger - PLAYER won\n";
  CHECK(Read(echoed).rounds.size() == 6);
  // Two mistakes among bare winners are no bets.
  std::string checked;
  for (int i = 0; i < 10; ++i)
    checked += std::string("Player: 9H KS\nBanker: 2C 3D\n") + (i < 2 ? "Banker\n" : "Player\n");
  CHECK(Read(checked).problems.size() == 2);
  check_none_passes({lines_of("20 on Banker, came W") + "20 on Banker and it hit, +19\n"});
}

TEST_CASE("a line with both totals is one round, wherever it stands") {
  check_all(
      "7/8 b; 5/3 p",
      {"Hand 1: Player 7, Banker 8 - Banker wins\nHand 2: Player 5, Banker 3 - Player wins\n",
       "20:55 P 7 v B 8 -> bank\n20:57 P 5 v B 3 -> P\n",
       "Result: Banker 8 Player 7\nResult: Banker 3 Player 5\n", "#1 B:8 P:7 BANKER N\n#2 B:3 P:5 PLAYER\n",
       "1회차 플레이어 7 : 8 뱅커 → 뱅커\n2회차 플레이어 5 : 3 뱅커 → 플레이어\n",
       "Player showed 7 and Banker 8. My tea went cold.\nPlayer showed 5 and Banker 3. I only watched.\n",
       "<tr><th>Player</th><th>Banker</th><th>Result</th></tr>\n<tr><td>7</td><td>8</td><td>Banker</td></"
       "tr>\n"
       "<tr><td>5</td><td>3</td><td>Player</td></tr>\n"});
  check_all("7S 8D/JS 9C b", {"P 7♠ 8♦ | B J♠ 9♣ → Banker 9-5\n", "BANKER - B JS,9C P 7S,8D\n",
                              "Player 5  7♠ 8♦\nBanker 9  J♠ 9♣\n"});
}

TEST_CASE("lines with one id and one time are one round") {
  const auto line = [](int id, const std::string& rest) {
    return "log 20:4" + std::to_string(id) + ":17 game=2612383" + std::to_string(id) + " " + rest + "\n";
  };
  const Read read(line(1, "winner=B bet=B stake=20 paid=39") + line(1, "winner=B bet=T stake=10 paid=0") +
                  line(2, "winner=B bet=B stake=20 paid=39") + line(3, "winner=P bet=P stake=20 paid=40"));
  CHECK(read.brief() == "b; b; p");
  CHECK(read.rounds.at(0).bets.size() == 2);
}

TEST_CASE("a long line of runs and notes is read whole") {
  std::string line;
  for (int i = 0; i < 200; ++i) line += "B P B lunch time ";
  CHECK(Read(line + "\n").rounds.size() == 600);
}

TEST_CASE("a paragraph gives a round to each sentence") {
  check_all(five, {"We only watched. It went to the banker. Then banker won. It was a tie. Then player won. "
                   "It went to the player. Home by ten.\n"});
  check_none_passes(
      {"B B T P P\n2 bankers all night\n", "Banker. Banker. Tie. Dealer sneezed. Player. Wow. Player.\n"});
}

TEST_CASE("a title or a footer that names a winner is no round") {
  for (const std::string title :
       {"Tuesday shoe (with ties)", "Genting, punto banco table", "Punto y Banca - Mar del Plata",
        "PUNTO BANCO (8 decks)", "Ties are marked too", "Winning side and its total", "SHOE #4  DEALER: MEI",
        "Dad's card, typed up", "Card 14. PP = player pair, BP = banker pair"}) {
    check_all(five, {title + "\n" + lines_of("W"), title + "\nB B T\nP P\n",
                     title + "\n" + lines_of("- W won"), title + "\nHand,Winner\n1,B\n2,B\n3,T\n4,P\n5,P\n"});
  }
  check_all(five, {"B B T P P\n\nP.S. bring my charger\n", "B B T P P\nBanker is king. Never bet the tie.\n",
                   "Results\nB B T P P\n- Banker came up 2 times\n", "B B T P P\nBanker win rate: 0.4\n",
                   "Won +$5\n" + lines_of("Result: W"),
                   lines_of("Me: W") + "Dad: Don't stay late\n" + "Dad: I won’t wait\n",
                   "庄 庄 和 闲 闲\n庄赢2局，闲赢2局，和1局\n", "BBTPP (2B/2P/1T)\n",
                   "Row,1,2,3,B,P,T\n1,B,B,T,2,0,1\n2,P,P\n",
                   "Hand,B/P/T,Pairs\n1,B,\n2,B,BP\n3,T,\n4,P,\n5,P,\n"});
}

TEST_CASE("a key to the scores is no round") {
  check_all("7/6 p; 0/6 b; 3/9 b; 5/5 t",
            {
                "Genting, scores player first\nPlayer win 7-6\nBanker win 0-6\nBanker win 3-9\nTie 5-5\n",
            });
  const Read keyed(
      "P-B score then winner\n1. 9-8 P\n2. 5-5 T\n3. 2-8 B\n4. 6-6 T\n5. 9-9 T\n6. 1-6 B\n7. 1-1 T\n");
  std::string winners;
  for (const LoggedRound& round : keyed.rounds)
    winners += round.noted.winner() ? name(*round.noted.winner())[0] : '?';
  CHECK(winners == "ptbttbt");
  CHECK(Read("Cosmo\nP 7-3 | B 5-1 | P 8-6 | T 9-9 | B 4-2\n").brief() ==
        "7/3 p; 1/5 b; 8/6 p; 9/9 t; 2/4 b");
  CHECK(Read("1: P 9:5\n2: B 2:5\n3: P 8:0\n4: P 9:1\n(scores are player:banker)\n").brief() ==
        "9/5 p; 2/5 b; 8/0 p; 9/1 p");
}

TEST_CASE("a first round is no title and no tally") {
  const std::string two_wide = "1: Punto Banco\n3: Punto Punto\n5: Banco Banco\n";
  CHECK(Read(two_wide, "along-rows").brief() == "p; b; p; p; b; b");
  CHECK(
      Read("1. P: 10♦ 2♠ 5♥ (7) / B: 9♠ 8♦ (7) → **T**\n2. P: Q♥ 8♣ (8) / B: Q♦ 7♣ (7) → **P**\n").brief() ==
      "TD 2S 5H/9S 8D t; QH 8C/QD 7C p");
  CHECK(Read("Hand 1: Player ['2', '5'] = 7, Banker ['3', '4'] = 7 -> Tie\n"
             "Hand 2: Player ['8', 'A'] = 9, Banker ['5', 'A'] = 6 -> Player\n")
            .brief() == "2 5/3 4 t; 8 A/5 A p");
  CHECK(Read("19:00 Player: 7, Banker: 7 -> Tie\n19:01 Player: 4, Banker: 5 -> Banker\n").brief() ==
        "7/7 t; 4/5 b");
}

TEST_CASE("a push, a pair or a running count adds no round") {
  check_all(five,
            {"B\nB\nT push\nP\nP\n", "Result: B\nResult: B\nResult: Tie\nPush +0\nResult: P\nResult: P\n",
             "1, Banker, B Pair\n2, Banker\n3, Tie\n4, Player, Natural, P Pair\n5, Player\n",
             "B +19\nB +19\nT 0\nP -20\nP -20\n",
             "Banker (B 1 / P 0 / T 0)\nBanker (B 2 / P 0 / T 0)\nTie (B 2 / P 0 / T 1)\n"
             "Player (B 2 / P 1 / T 1)\nPlayer (B 2 / P 2 / T 1)\n"});
}

TEST_CASE("a run is read whole, whatever is at its ends") {
  check_all(five,
            {"The coups went Banco, Banco, Egalité, Punto and finally Punto.\n",
             "開出來的順序是莊，莊，和，閒，閒。\n", "[7:33 PM] Kev: B B T P\n[7:39 PM] Kev: P\n",
             "My results on Friday: B B T P P\n", "1B 2B 3T 4P 5P\n", "🟥B 🟥B 🟩T 🟦P 🟦P\n",
             "Hands 1-2: Banker\nHand 3: Tie\nHands 4-5: Player\n", "Results\nB, then B, then T\nP, then P\n",
             "r1  B B T P\nr2  P\n", "2 bankers, then tie, then 2 players\n"});
  CHECK(Read("B P Y B T\n").brief() == "b; p; ?; b; t !3:1");
  CHECK(Read("B B P pair B T\n").brief() == "b; b; p; b; t");
  CHECK(Read("bank, play, play, bank, tie, bank, play\n").brief() == "b; p; p; b; t; b; p");
  CHECK(Read("1莊 2閒 1莊 1閒 2莊 1閒 1莊\n").brief() == "b; p; p; b; p; b; b; p; b");
  CHECK(Read("9-3 P<br>1-7 B\n6-7 B<br>6-4 P\n").brief() == "9/3 p; 1/7 b; 6/7 b; 6/4 p");
}

TEST_CASE("a hand may end in its total or the score") {
  check_all("9H KS/2C 3D p", {"Player had 9H, KS for 9. Banker had 2C, 3D for 5. Player wins.\n",
                              "#01 P[9H KS] B[2C 3D] 9-5 P\n"});
  CHECK(Read("Player: 9(8♥A♦), Banker: 5(2♣3♦)\n").brief() == "8H AD/2C 3D p");
  CHECK(
      Read("Dealer: Banker wins. Player 3, Banker 9.\nDealer: Banker wins. Player 3, Banker 4.\n").brief() ==
      "3/9 b; 3/4 b");
  const std::string hands = "Player 6-2\nBanker 3-4\nPlayer 2-3-4\nBanker 6-1\nPlayer 4-4\nBanker 2-2-1\n";
  CHECK(Read(hands).brief() == "6 2/3 4 p; 2 3 4/6 A p; 4 4/2 2 A p !3:5");
  CHECK(Read("Player: 6, Banker: 6. It's a tie!\n").brief() == "6/6 t");
}

TEST_CASE("low numbers beside sides that take turns may be streaks") {
  const std::string file =
      "Player 1\nBanker 2\nPlayer 3\nBanker 1\nPlayer 1\nBanker 2\nPlayer 2\nBanker 1\n"
      "Player 1\nBanker 4\n";
  const Read asked(file);
  REQUIRE(asked.reading.question);

  CHECK(Read(file, asked.reading.question->answers.at(0).told).rounds.size() == 18);
  CHECK(Read(file, asked.reading.question->answers.at(1).told).brief() ==
        "1/2 b; 3/1 p; 1/2 b; 2/1 p; 1/4 b");
}

TEST_CASE("a line's time or number gives its place, and no other figure does") {
  check_all(
      "b; b; t; p",
      {"1 min ago  Player  (live)\n2 min ago  Tie  (live)\n3 min ago  Banker  (live)\n4 min ago  Banker  "
       "(live)\n",
       "Round ID: 7004\nResult: Player\nRound ID: 7003\nResult: Tie\nRound ID: 7002\nResult: Banker\nRound "
       "ID: 7001\nResult: Banker\n",
       "Player, 1 min ago\nTie, 2 min ago\nBanker, 3 min ago\nBanker, 4 min ago\n",
       "14/03/2026, 19:04 - Paco: P\n14/03/2026, 19:03 - Paco: T\n14/03/2026, 19:02 - Paco: B\n"
       "14/03/2026, 19:01 - Paco: B\n",
       "Results\n19:04 P\n19:03 T\n19:02 B\n19:01 B\n", "Latest on the left\nP T B B\n",
       "log 19:04:00 result P\nlog 19:03:00 result T\nlog 19:02:00 result B\nlog 19:01:00 result B\n",
       "19h01 Banker wins\n19h02 Banker wins\n19h03 Tie\n19h04 Player wins\n",
       "game 7 result B\ngame 7 result B\ngame 7 result T\ngame 7 result P\n", "990 B\n950 B\n940 T\n900 P\n",
       "405 cards left\nBanker wins\n399 cards left\nBanker wins\n394 cards left\nTie\n390 cards left\n"
       "Player wins\n"});
  CHECK(Read("1. P 8/4\n2. T 6/6\n3. P 9/4\nshuffle\n1. T 1/1\n2. B 7/2\n3. B 5/2\n").brief() ==
        "8/4 p; 6/6 t; 9/4 p | 1/1 t; 2/7 b; 2/5 b");
}
// NOLINTEND(bugprone-suspicious-missing-comma)

TEST_CASE("a remark after letters, a tally with its sum, and a name beside each result change no round") {
  check_all("b; b; t; p; p", {"B B T\nP P Banker streak\n", "Player,Banker,Tie,Total\n2,2,1,5\n\nB B T P P\n",
                              "Total,Player,Banker,Tie\n5,2,2,1\n\nB B T P P\n"});
  CHECK(Read("Player John Smith\nBanker Ann Lee\nTie Bob Ray\nPlayer Ann Lee\n").brief() == "p; b; t; p");
}

TEST_CASE("a road with dots in its holes is asked about, whatever its title") {
  const std::string road = "T B P B P B\n. B P B P .\n. B P B P .\n. . P . P .\n. . P . P .\n. . . . P .\n";
  for (const std::string title :
       {"", "My chart. Down the column while it repeats, move right when it changes (ties too)\n\n"})
    CHECK(Read(title + road).reading.question);
}

TEST_CASE("words that only look like a round are none") {
  const std::string stakes = "WAGER? 100\nON (B/P/T)? P\nPLAYER HAS 8, BANKER HAS 1\nPLAYER WINS\n";
  CHECK(
      Read(stakes + stakes + "WAGER? 50\nON (B/P/T)? T\nPLAYER HAS 2, BANKER HAS 7\nBANKER WINS\n").brief() ==
      "8/1 p; 8/1 p; 2/7 b");
  CHECK(
      Read("LOST\nResult: Player\nWON\nResult: Banker\nLOST\nResult: Player\nPUSH\nResult: Tie\n").brief() ==
      "p; b; p; t");
  CHECK(Read("date: 2025-08-04\ngame: punto banco\n\nwinner: player\nwinner: tie\nwinner: tie\n").brief() ==
        "p; t; t");
  CHECK(Read("P=6 B=7\nP=7 B=9\nP=7 B=0\nP=0 B=5\n\nB |||\nP |\nT\n").brief() ==
        "6/7 b; 7/9 b; 7/0 p; 0/5 b");
  CHECK(Read("1. Tie\n2. Banker\ncoffee\n3. Player\n").brief() == "t; b; p");
}

TEST_CASE("scores are read under a line that says whose comes first, one or several to a row") {
  CHECK(Read("P/B\n1/8\n8/5\n9/1\n").brief() == "1/8 b; 8/5 p; 9/1 p");
  CHECK(Read("scores are banker-player\n1-8\n8-5\n9-9\n").brief() == "8/1 p; 5/8 b; 9/9 t");
  CHECK(Read("scores are player-banker\n5-8, 9-0, 0-9\n4-0, 5-4, 4-4\n").brief() ==
        "5/8 b; 9/0 p; 0/9 b; 4/0 p; 5/4 p; 4/4 t");
}

TEST_CASE("a short last line is spelt as those above it") {
  CHECK(Read("1-p, 2-b, 3-B, 4-p\n5-p, 6-B\n").brief() == "p; b; b; p; p; b");
  CHECK(Read("B7 B8 P7 P8\nB9 T8 B7 B6\nP9\n").brief() == "b; b; p; p; b; t; b; b; p");
}

TEST_CASE("a number, a suit or a count is not taken for what it resembles") {
  for (const auto& [file, rounds] : std::vector<std::pair<std::string, std::string>>{
           {"19: Banker (had 20 on banker, won 19)\n20: Player (had 40 on banker, lost 40)\n", "b; p"},
           {"{'player': ['S4', 'H8', 'CK'], 'banker': ['H6', 'HA']}\n", "4S 8H KC/6H AH b"},
           {"Player J-8 vs Banker 5-7, player wins\n", "J 8/5 7 p"},
           {"B x3, P, B, P x2\n", "b; b; b; p; b; p; p"},
           {"第1局 庄9点 闲9点 和局\n第2局 庄0点 闲1点 闲赢\n", "9/9 t; 1/0 p"},
           {"Shoe 1\nscores are Player-Banker\n1: 1-2 B\n2: 8-1 P\n3: 5-5 T\n4: 0-9 B\n\nShoe 2\n"
            "scores are Player-Banker\n1: 7-2 P\n2: 3-4 B\n\nthats all I wrote down\n",
            "1/2 b; 8/1 p; 5/5 t; 0/9 b | 7/2 p; 3/4 b"},
       })
    CHECK(Read(file).brief() == rounds);
}

TEST_CASE("talk of a trend is no round, but other words beside a side may be one") {
  check_all("6/9 b; 8/0 p; 5/5 t; 2/7 b",
            {"Banker 9-6   <- banker is hot\nPlayer 8-0\nTie 5-5 (long banker run here)\nBanker 7-2\n",
             "P 6 B 9\nplayer is cold\nP 8 B 0\nP 5 B 5 - everyone likes banker\nP 2 B 7\n庄长龙\n",
             "6-9 B\n8-0 P\nlady beside me only bets player\n5-5 T\n2-7 B\n"});
  check_all("b; p; p; t; b", {"Banker\nPlayer\nplayer is hot\nPlayer\nTie\nBanker\n",
                              "뱅 플 플\n(뱅커 장줄 나옴)\n타 뱅\n", "(B means a banker win)\nB P P T B\n"});
  check_none_passes({"Banker 9-6\nPlayer 8-0\nBanker this time\nTie 5-5\nBanker 7-2\nPlayer 9-1\n",
                     "Banker 9-6\nPlayer 8-0 (sorry I mean banker)\nTie 5-5\nBanker 7-2\nPlayer 9-1\n",
                     "Banker\nPlayer\nthat one went banker\nPlayer\nTie\nBanker\n",
                     "Banker 9-6\nPlayer 8-0 (and then banker)\nTie 5-5\nBanker 7-2\nPlayer 9-1\n",
                     "1. Banker\n2. Player\n3. that one went banker\n4. Tie\n"});
}

TEST_CASE("a lined-up table keeps its starred totals, and is no grid for having two sides in a row") {
  CHECK(Read("Player  Banker\n7*      5\n4       8*\n6       6\n").brief() == "7/5 p; 4/8 b; 6/6 t");
  CHECK(
      Read("Hand  Guess  Actual\n1     P      B\n2     P      B\n3     P      P\n4     B      T\n").brief() ==
      "b; b; p; t");
}

TEST_CASE("a diamond is no letter for a draw") {
  CHECK_FALSE(contains(Read("#1 P: 2♦ 7♥ B: 4♦ 3♠ → P\n#2 P: 3♦ 3♥ B: 9♦ K♠ → B\n").all_notes(), "letter"));
}

TEST_CASE("a round that only resembles a remark is read") {
  check_all("b; p; p; t; b",
            {"This is Banker\nThis is Player\nThis is Player\nThis is Tie\nThis is Banker\n",
             "这把庄\n这把闲\n这把闲\n这把和\n这把庄\n", "Winner,Note\nB,\nP,\nP,\nT,tie means push\nB,\n"});
  CHECK(Read("Player Banker Winner Note\n8 7 Player\n? ? Banker looked away\n7 7 Tie\n").brief() ==
        "8/7 p; b; 7/7 t");
}

TEST_CASE("the words after two totals or hands are no more cards") {
  std::string night;
  for (int i = 0; i < 25; ++i)
    night += i % 12 == 1 ? "P 5 B 5\n" : i % 2 == 0 || i == 3 ? "P 2 B 7\n" : "P 8 B 1\n";
  CHECK(Read(night + "\ntally B=14 P=9 T=2\n").rounds.size() == 25);
  check_all("5/5 t; 2/7 b",
            {"Player had 5 and Banker had 5, a tie.\nPlayer had 2 and Banker had 7, Banker won.\n",
             "P 5  B 5  -> T - new dealer\nP 2  B 7  -> B\n",
             "19:10:48 pit2 board: hand 1 TIE P:5 B:5\n19:12:19 pit2 board: hand 2 BANKER P:2 B:7\n"});
  check_all("K 8/5 2 p; 9 Q/4 4 p",
            {"Player K 8 vs Banker 5 2 - Player - Sam joined\nPlayer 9 Q vs Banker 4 4\n",
             "Player K 8 Banker 5 2\nplayer cards / banker cards, then winner\nPlayer 9 Q Banker 4 4\n"});
}

}  // namespace
}  // namespace baccarat::history
