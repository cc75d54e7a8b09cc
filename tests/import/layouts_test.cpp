// The same three rounds, as different people keep them.
#include <initializer_list>

#include "reading.hpp"

using namespace baccarat::history;

namespace {

constexpr std::string_view suited = "9H 2S 4D/8C 7D 2H b; TS 8D/5C 2H p; 4S 3C/JH 7S t";
constexpr std::string_view ranks = "9 2 4/8 7 2 b; T 8/5 2 p; 4 3/J 7 t";
constexpr std::string_view worths = "9 2 4/8 7 2 b; 0 8/5 2 p; 4 3/0 7 t";
constexpr std::string_view totals = "5/7 b; 8/7 p; 7/7 t";
constexpr std::string_view results = "b; p; t";

void check_all(std::string_view expected, std::initializer_list<std::string_view> files) {
  for (const std::string_view file : files) {
    INFO(std::string(file));
    CHECK(Read(file).brief() == std::string(expected));
  }
}

}  // namespace

// The lists hold whole files, and the long ones are split over lines.
// NOLINTBEGIN(bugprone-suspicious-missing-comma)
TEST_CASE("a hand in one cell, however its cards are spelled") {
  check_all(
      suited,
      {
          "player,banker,winner\n9H 2S 4D,8C 7D 2H,banker\n10S 8D,5C 2H,player\n4S 3C,JH 7S,tie\n",
          "Player Hand\tBanker Hand\n9♥ 2♠ 4♦\t8♣ 7♦ 2♥\n10♠️ 8♦️\t5♣ 2♥\n4♠ "
          "3♣\tJ♥ "
          "7♠",
          "P,B,Result\n9h2s4d,8c7d2h,B\nTs8d,5c2h,P\n4s3c,Jh7s,T\n",
          "P,B,Result\nH9 S2 D4,C8 D7 H2,b\nS10 D8,C5 H2,p\nS4 C3,HJ S7,t\n",
          "player_cards,banker_cards\n9-hearts|2-spades|4-diamonds,8-clubs|7-diamonds|2-hearts\n10-spades|8-"
          "diamonds,5-clubs|2-hearts\n4-spades|3-clubs,J-hearts|7-spades\n",
          "Player;Banker\nNine of Hearts, Two of Spades, 4 of Diamonds;8 of Clubs, 7 of Diamonds, 2 of "
          "Hearts\nTen of Spades, 8 of Diamonds;5 of Clubs, 2 of Hearts\n4 of Spades, 3 of Clubs;Jack of "
          "Hearts and 7 of Spades\n",
          ",player_hand,banker_hand,winner\n0,\"['9H', '2S', '4D']\",\"['8C', '7D', "
          "'2H']\",Banker\n1,\"['10S', '8D']\",\"['5C', '2H']\",Player\n2,\"['4S', '3C']\",\"['JH', "
          "'7S']\",Tie\n",
          "player,banker\n[9H, 2S, 4D],[8C, 7D, 2H]\n[TS, 8D],[5C, 2H]\n[4S, 3C],[JH, 7S]\n",
          "Player,Banker,Winner\n9H 2S 4D (5),8C 7D 2H (7),Banker wins 7-5\nTS 8D = 8,5C 2H = 7,Player "
          "(natural)\n7 [4S 3C],7 [JH 7S],Tie\n",
          "Player,Banker\n🂹🂢🃄,🃘🃇🂲\n🂪🃈,🃕🂲\n🂤🃓,🂻🂧\n",
          "Banker,Player,Winner\n8C 7D 2H,9H 2S 4D,BankerWin\n5C 2H,0S 8D,PLAYER_WINS\nJH 7S,4S 3C,Draw\n",
          "Player,Banker,Player third,Banker third\n9H 2S,8C 7D,4D,2H\nTS 8D,5C 2H,-,-\n4S 3C,JH "
          "7S,stand,none\n",
          "Player,Banker,Player third,Banker third\n9H 2S 4D,8C 7D 2H,4D,2H\nTS 8D,5C 2H,,\n4S 3C,JH 7S,,\n",
      });
  check_all(ranks, {
                       "Player cards,Banker cards\n924,872\n108,52\n43,J7\n",
                       "Player,Banker\n9+2+4,8+7+2\n10+8,5+2\n4+3,11+7\n",
                       "Player,Banker\n=\"9-2-4\",=\"8-7-2\"\n=\"10-8\",=\"5-2\"\n=\"4-3\",=\"J-7\"\n",
                       "Player,Banker\n9/2/4,8/7/2\nT/8,5/2\n4/3,J/7\n",
                   });
}

TEST_CASE("other languages") {
  check_all(
      ranks,
      {
          "Coup;Punto;Banco;Résultat\n1;9 2 4;8 7 2;Banco\n2;10 8;5 2;Punto\n3;4 3;J 7;Égalité\n",
          "Coup;Joueur;Banque;R\xE9sultat\n1;9 2 4;8 7 2;Banque\n2;10 8;5 2;Joueur\n3;4 3;J "
          "7;\xC9galit\xE9\n",
          "局,闲家,庄家,结果\n1,9 2 4,8 7 2,庄\n2,10 8,5 2,闲\n3,4 3,J 7,和\n",
          "閒家手牌,莊家手牌,贏家\n９、２、４,8 7 2,莊家贏\n10 8,5 2,閒贏\n4 3,J 7,和局\n",
          "\xCF\xD0,\xD7\xAF,\xBD\xE1\xB9\xFB\n9 2 4,8 7 2,\xD7\xAF\n10 8,5 2,\xCF\xD0\n4 3,J 7,\xBA\xCD\n",
          "\xB6\xA2,\xB2\xF8\n9 2 4,8 7 2\n10 8,5 2\n4 3,J 7\n",
          "Runde;Spieler;Bank;Gewinner\n1;9 2 4;8 7 2;Bank\n2;10 8;5 2;Spieler\n3;4 3;J 7;Unentschieden\n",
          "Игрок,Банкир,Результат\n9 2 4,8 7 2,Банкир\n10 8,5 2,Игрок\n4 3,J 7,Ничья\n",
      });
}

TEST_CASE("a column to a card") {
  check_all(
      suited,
      {
          "P1,P2,P3,B1,B2,B3,Winner\n9H,2S,4D,8C,7D,2H,B\nTS,8D,,5C,2H,,P\n4S,3C,,JH,7S,,T\n",
          "P1,B1,P2,B2,P3,B3\n9H,8C,2S,7D,4D,2H\nTS,5C,8D,2H\n4S,JH,3C,7S\n",
          "Player 1st card,Player 2nd card,Player draw,Banker first card,Banker second card,Banker "
          "draw\n9H,2S,4D,8C,7D,2H\nTS,8D,-,5C,2H,-\n4S,3C,N/A,JH,7S,None\n",
          "playerCard0,playerCard1,playerCard2,bankerCard0,bankerCard1,bankerCard2\n9H,2S,4D,8C,7D,2H\nTS,8D,"
          ",5C,2H,\n4S,3C,,JH,7S,\n",
          "Player,,,Banker,,,Winner\n9H,2S,4D,8C,7D,2H,B\nTS,8D,,5C,2H,,P\n4S,3C,,JH,7S,,T\n",
          "Hand,Player,,,,Banker,,,,Winner\n,Card 1,Card 2,Card 3,Total,Card 1,Card 2,Card "
          "3,Total,\n1,9H,2S,4D,5,8C,7D,2H,7,B\n2,TS,8D,,8,5C,2H,,7,P\n3,4S,3C,,7,JH,7S,,7,T\n",
          "Player,,,Banker,,,\n1,2,3,1,2,3,Result\n9H,2S,4D,8C,7D,2H,B\nTS,8D,,5C,2H,,P\n4S,3C,,JH,7S,,T\n",
          "Card 1,Card 2,Card 3,Card 4,Card 5,Card 6\n9H,8C,2S,7D,4D,2H\nTS,5C,8D,2H,,\n4S,JH,3C,7S,,\n",
          "round,cards,winner\n1,9H 8C 2S 7D 4D 2H,B\n2,TS 5C 8D 2H,P\n3,4S JH 3C 7S,T\n",
          "p1 rank,p1 suit,p2 rank,p2 suit,p3 rank,p3 suit,b1 rank,b1 suit,b2 rank,b2 suit,b3 rank,b3 "
          "suit\n9,Hearts,2,S,4,D,8,C,7,D,2,H\n10,♠,8,D,,,5,C,2,H,,\n4,S,3,C,,,J,H,7,S,,\n",
      });
  check_all(ranks, {
                       "pc1,pc2,pc3,bc1,bc2,bc3\n9,2,4,8,7,2\n10,8,0,5,2,0\n4,3,0,11,7,0\n",
                       "P1,P2,P3,B1,B2,B3\n9,2,4,8,7,2\n10,8,-1,5,2,-1\n4,3,-1,J,7,-1\n",
                   });
  check_all(worths, {"p1,p2,p3,b1,b2,b3,pt,bt\n9,2,4.0,8,7,2.0,5,7\n0,8,NaN,5,2,NaN,8,7\n4,3,,0,7,,7,7\n"});
}

TEST_CASE("columns that only look like ours are left alone") {
  check_all(ranks, {
                       "Player,Bet,Stake,Player cards,Banker cards,Result,Winner,Banker streak,Bet on "
                       "player\nAnn,Banker,25,9 2 4,8 7 2,Win,Banker,1,0\nAnn,Banker,25,10 8,5 "
                       "2,Loss,Player,0,0\nBo,Player,50,4 3,J 7,Push,Tie,0,50\n",
                       "Dealer,Time,Player hand,Player,Banker hand,Banker\nMia,10:11,9 2 4,5,8 7 "
                       "2,7\nMia,10:12,10 8,8,5 2,7\nMia,10:13,4 3,7,J 7,7\n",
                   });
  check_all(results, {
                         "Hand,Player,Banker,Outcome\n1,25,0,B\n2,0,50,P\n3,100,25,T\n",
                         "Date,My pick,Actual,Units\n2024-05-01,P,B,-1\n2024-05-01,P,P,1\n2024-05-02,B,T,0\n",
                     });
}

TEST_CASE("totals alone") {
  check_all(
      totals,
      {
          "Player,Banker\n5,7\n8,7\n7,7\n",
          "hand;player_score;banker_score;winner\n1;5;7;B\n2;8.0;7;P\n3;7;7;T\n",
          "Player 5 Banker 7\nPlayer 8, Banker 7\nPlayer: 7 - Banker: 7 (tie)\n",
          "P5 B7\nP8 B7\nP7 B7\n",
          "1,5,7,Banker\n2,8,7,Player\n3,7,7,Tie\n",
          R"([{"playerScore":5,"bankerScore":7},{"playerScore":8,"bankerScore":7},{"playerScore":7,"bankerScore":7}])",
      });
}

TEST_CASE("results alone") {
  check_all(results, {
                         "BPT",
                         "b p t\n",
                         "B,P,T",
                         "B\nP\nT\n",
                         "BP\nT\n",
                         "庄闲和",
                         "莊 閒 和\n",
                         "Banker\nPlayer\nTie\n",
                         "banco, punto, égalité",
                         "Winner\nBanker\nPlayer\nTie\n",
                         "1. Banker\n2. Player\n3. Tie\n",
                         "1,B\n2,P\n3,T\n",
                         "Tuesday night\n\nBPT\n",
                         "Results: B-P-T",
                         "Banker wins\nPlayer wins!\nTie\n",
                         "Round 1: Banker\nRound 2: Player\nRound 3: Tie\n",
                         "Hand,Player,Banker,Tie\n1,,x,\n2,x,,\n3,,,x\n",
                         "player_win,banker_win,tie\n0,1,0\n1,0,0\n0,0,1\n",
                         "P,B,T\n0,1,0\n1,0,0\n0,0,1\n",
                         "shoe,results\n1,BPT\n",
                         R"(["B","P","T"])",
                         R"({"results":["banker","player","tie"]})",
                         R"({"table":4,"results":"BPT"})",
                         R"([{"winner":"banker"},{"winner":"player"},{"winner":"tie"}])",
                     });
}

TEST_CASE("plain text") {
  check_all(suited,
            {
                "Player: 9H 2S 4D (5), Banker: 8C 7D 2H (7), Banker wins\nPlayer: TS 8D (8), Banker: 5C 2H "
                "(7), Player wins\nPlayer: 4S 3C (7), Banker: JH 7S (7), Tie\n",
                "Round 1\nPlayer: 9H 2S 4D = 5\nBanker: 8C 7D 2H = 7\nWinner: Banker\n\nRound 2\nPlayer: 10S "
                "8D = 8\nBanker: 5C 2H = 7\nWinner: Player\n\nRound 3\nPlayer: 4S 3C = 7\nBanker: JH 7S = "
                "7\nResult: Tie\n",
                "[10:42:01] #1 P: 9♥ 2♠ 4♦ | B: 8♣ 7♦ 2♥ -> B\n[10:42:40] #2 P: 10♠ 8♦ | B: 5♣ 2♥ -> "
                "P\n[10:43:15] #3 P: 4♠ 3♣ | B: J♥ 7♠ -> T\n",
                "Hand 1: you bet 25 on Player\nPlayer's hand: 9H, 2S\nBanker's hand: 8C, 7D\nPlayer draws "
                "4D\nBanker draws 2H\nPlayer total: 5\nBanker total: 7\nBanker wins!\nBalance: 975\nHand "
                "2\nPlayer's hand: TS, 8D\nBanker's hand: 5C, 2H\nPlayer wins with a natural\nHand "
                "3\nPlayer's hand: 4S, 3C\nBanker's hand: JH, 7S\nPlayer stands\nBanker stands\nIt's a tie\n",
                "P 9H 2S 4D B 8C 7D 2H\nP TS 8D B 5C 2H\nP 4S 3C B JH 7S\n",
                "player=[9H,2S,4D] banker=[8C,7D,2H] winner=banker\nplayer=[TS,8D] banker=[5C,2H] "
                "winner=player\nplayer=[4S,3C] banker=[JH,7S] winner=tie\n",
                "{'player': ['9H', '2S', '4D'], 'banker': ['8C', '7D', '2H'], 'winner': "
                "'banker'}\n{'player': ['TS', '8D'], 'banker': ['5C', '2H'], 'winner': 'player'}\n{'player': "
                "['4S', '3C'], 'banker': ['JH', '7S'], 'winner': 'tie'}\n",
                "- player: [9H, 2S, 4D]\n  banker: [8C, 7D, 2H]\n  winner: banker\n- player: [TS, 8D]\n  "
                "banker: [5C, 2H]\n  winner: player\n- player: [4S, 3C]\n  banker: [JH, 7S]\n  winner: tie\n",
                "round,side,cards\n1,Player,9H 2S 4D\n1,Banker,8C 7D 2H\n2,Player,TS 8D\n2,Banker,5C "
                "2H\n3,Player,4S 3C\n3,Banker,JH 7S\n",
                "9H 2S 4D vs 8C 7D 2H Banker\nTS 8D vs 5C 2H Player\n4S 3C vs JH 7S Tie\n",
                "1. 9H 2S 4D / 8C 7D 2H -> B\n2. TS 8D / 5C 2H -> P\n3. 4S 3C / JH 7S -> T\n",
                "| # | Player | Banker | Winner |\n|---|---|---|---|\n| 1 | 9H 2S 4D | 8C 7D 2H | Banker "
                "|\n| 2 | TS 8D | 5C 2H | Player |\n| 3 | 4S 3C | JH 7S | Tie |\n",
                "No  Player    Banker    Winner\n--  --------  --------  ------\n 1  9H 2S 4D  8C 7D 2H  "
                "Banker\n 2  TS 8D     5C 2H     Player\n 3  4S 3C     JH 7S     Tie\n",
                "player banker winner\n9H,2S,4D 8C,7D,2H B\nTS,8D 5C,2H P\n4S,3C JH,7S T\n",
                "9H 8C 2S 7D 4D 2H\nTS 5C 8D 2H\n4S JH 3C 7S\n",
            });
  check_all(ranks,
            {
                "PHand - BHand - Outcome\n9,2,4 - 8,7,2 - BANKER\nPHand - BHand - Outcome\n10,8 - 5,2 - "
                "PLAYER\nPHand - BHand - Outcome\n4,3 - J,7 - TIE\n",
                "第1局 闲：9 2 4 庄：8 7 2 庄赢\n第2局 闲：10 8 庄：5 2 闲赢\n第3局 闲：4 3 庄：J 7 和\n",
                "9,2,4,8,7,2,B\n10,8,,5,2,,P\n4,3,,J,7,,T\n",
            });
}

TEST_CASE("a row to each hand, or to each card") {
  check_all(suited,
            {"round,side,cards,winner\n1,Player,9H 2S 4D,Banker\n1,Banker,8C 7D 2H,Banker\n2,Player,TS "
             "8D,Player\n2,Banker,5C 2H,Player\n3,Player,4S 3C,Tie\n3,Banker,JH 7S,Tie\n"});
  check_all("9 2 4/8 7 2 b; T 8/5 2 p",
            {"round,side,card\n1,P,9\n1,B,8\n1,P,2\n1,B,7\n1,P,4\n1,B,2\n2,P,10\n2,B,5\n2,P,8\n2,B,2\n"});
}

TEST_CASE("JSON of any shape") {
  check_all(
      suited,
      {
          R"({"games":[[{"puntoHand":["9H","2S","4D"],"bankoHand":["8C","7D","2H"],"result":"banko","bet":{"betOn":"punto"}},{"puntoHand":["10S","8D"],"bankoHand":["5C","2H"],"result":"punto"},{"puntoHand":["4S","3C"],"bankoHand":["JH","7S"],"result":"egalite"}]]})",
          "{\"p\":\"9H 2S 4D\",\"b\":\"8C 7D 2H\"}\n\n{\"b\":\"5C 2H\",\"p\":\"TS 8D\"}\n{\"p\":\"4S "
          "3C\",\"b\":\"JH 7S\",\"note\":1}",
          R"([{"player":{"cards":[{"rank":"9","suit":"hearts"},{"rank":2,"suit":"S"},{"rank":"4","suit":"♦","value":4}],"total":5},"banker":{"cards":["8C","7D","2H"]},"bets":[{"bet":"player","result":"banker"}]},{"player":{"cards":["TS","8D",null]},"banker":{"cards":["5C","2H"]}},{"player":{"cards":["4S","3C"]},"banker":{"cards":["JH","7S"]}}])",
          R"([[["9H","2S","4D"],["8C","7D","2H"],"banker"],[["TS","8D"],["5C","2H"],"player"],[["4S","3C"],["JH","7S"],"tie"]])",
          R"({"values":[["No","Banker","Player"],[1,"8C 7D 2H","9H 2S 4D"],[2,"5C 2H","TS 8D"],[3,"JH 7S","4S 3C"]]})",
          R"({"1":{"player":"9H 2S 4D","banker":"8C 7D 2H"},"2":{"player":"TS 8D","banker":"5C 2H"},"3":{"player":"4S 3C","banker":"JH 7S"}})",
          R"([{"id":1,"data":{"playerHand":{"cards":["9H","2S","4D"]},"bankerHand":{"cards":["8C","7D","2H"]},"result":{"outcome":"Banker"}}},{"id":2,"data":{"playerHand":{"cards":["TS","8D"]},"bankerHand":{"cards":["5C","2H"]}}},{"id":3,"data":{"playerHand":{"cards":["4S","3C"]},"bankerHand":{"cards":["JH","7S"]}}}])",
          R"([{"hands":[{"side":"player","cards":["9H","2S","4D"]},{"side":"banker","cards":["8C","7D","2H"]}]},{"hands":[{"side":"player","cards":["TS","8D"]},{"side":"banker","cards":["5C","2H"]}]},{"hands":[{"side":"player","cards":["4S","3C"]},{"side":"banker","cards":["JH","7S"]}]}])",
          R"({"player":["9H 2S 4D","TS 8D","4S 3C"],"banker":["8C 7D 2H","5C 2H","JH 7S"],"winner":["B","P","T"]})",
          R"({"player":{"0":"9H 2S 4D","1":"TS 8D","2":"4S 3C"},"banker":{"0":"8C 7D 2H","1":"5C 2H","2":"JH 7S"}})",
          R"({"rounds":[{"player":"9H 2S 4D","banker":"8C 7D 2H"},{"player":"TS 8D","banker":"5C 2H"},{"player":"4S 3C","banker":"JH 7S"}],"history":["B","P","T"],"totals":{"player":1,"banker":1}})",
          "```json\n// three hands\n[{\"player\":\"9H 2S 4D\",\"banker\":\"8C 7D 2H\",},\n{\"player\":\"TS "
          "8D\",\"banker\":\"5C 2H\"},\n{\"player\":\"4S 3C\",\"banker\":\"JH 7S\"},]\n```\n",
      });
  check_all(
      worths,
      {R"([{"player":[9,2,4],"banker":[8,7,2]},{"player":[0,8],"banker":[5,2]},{"player":[4,3],"banker":[0,7]}])"});
}

TEST_CASE("shoes are told apart by any kind of mark") {
  check_all(
      "b; p | t",
      {
          "shoe,winner\n7,B\n7,P\n8,T\n",
          "Shoe #,Result\nA,B\n,P\nB,T\n",
          "hand,winner\n1,B\n2,P\n1,T\n",
          "winner,new_shoe\nB,true\nP,false\nT,true\n",
          "Winner,Note\nShoe 1\nB,\nP,\n--- new shoe ---\nT,\n",
          "Winner\nB\nP\nShuffle\nT\n",
          "Shoe 1: BP\nShoe 2: T\n",
          "Shoe 1\nBP\n\n# Shoe 2\nT\n",
          "shoe,results\n1,BP\n2,T\n",
          R"([{"event":"SHOE_START"},{"outcome":"Banker"},{"outcome":"Player"},{"event":"SHOE_END"},{"event":"SHOE_START"},{"outcome":"Tie"}])",
          R"({"shoes":[{"id":1,"rounds":[{"winner":"B"},{"winner":"P"}]},{"id":2,"rounds":[{"winner":"T"}]}]})",
          R"([["B","P"],["T"]])",
      });
}

TEST_CASE("rows with no cards among rows with them") {
  check_all(
      "9 2 4/8 7 2 b; p; 7/7 t",
      {
          "player,banker,player total,banker total,winner\n9 2 4,8 7 2,5,7,B\n,,,,P\n-,-,7,7,\n",
          R"([{"player":"9 2 4","banker":"8 7 2"},{"winner":"player"},{"player":null,"banker":[],"player_total":7,"banker_total":7}])",
          "Player 9 2 4 Banker 8 7 2 Banker wins\nPlayer wins\nPlayer 7 Banker 7 tie\n",
      });
}

TEST_CASE("cards that first appear far below the start are still read") {
  std::string table = "player,banker,winner\n";
  std::string json;
  for (int i = 0; i < 1000; ++i) {
    table += ",,B\n";
    json += "{\"winner\":\"B\"}\n";
  }
  CHECK(Read(table + "9 2 4,8 7 2,B\n").brief().ends_with("b; 9 2 4/8 7 2 b"));
  CHECK(Read(json + R"({"player":[9,2,4],"banker":[8,7,2]})").brief().ends_with("b; 9 2 4/8 7 2 b"));
}
// NOLINTEND(bugprone-suspicious-missing-comma)
