// The rounds come out once each, table by table, oldest first.

#include <doctest/doctest.h>

#include <string>

#include "import/limits.hpp"
#include "import/order/packed_round.hpp"
#include "import/order/playing_order.hpp"
#include "reading.hpp"

namespace baccarat::history {
namespace {

struct RoundLines final : RoundSink {
  void take(LoggedRound& round, const Clues& /*clues*/) override { seen.push_back(round.line); }
  std::vector<std::int64_t> seen;
};

TEST_CASE("order: rounds in order stream, and others wait for the end") {
  const auto count = static_cast<std::int64_t>(rounds_to_show_order) + 5;
  for (const bool backwards : {false, true}) {
    RoundLines lines;
    Ledger ledger;
    PlayingOrder order(lines, ledger);
    for (std::int64_t line = 1; line <= count; ++line) {
      LoggedRound round{.line = line};
      order.take(round, {.number = backwards ? count + 1 - line : line});
    }
    CHECK(std::ssize(lines.seen) == (backwards ? 0 : count));
    order.finish();
    REQUIRE(std::ssize(lines.seen) == count);
    CHECK(lines.seen.front() == (backwards ? count : 1));
  }
}

TEST_CASE("order: a round that waits loses nothing") {
  Read read(
      "Table,Player,Banker,Winner,Banker pair,Bet,Stake,Net,Note\nx,K 8,5 2,Bnaker,no,B,5,-5,hm\nx,K 8,5 "
      "2,P,no,B,5,-5,\n",
      Instructions{});
  const LoggedRound& round = read.rounds.at(0);
  const LoggedRound again = unpacked(packed(round));
  CHECK(again.table == "x");
  CHECK(again.noted == round.noted);
  CHECK(again.denies_pair.banker);
  CHECK(again.bets == std::vector<LoggedBet>{{Bet::banker, Money::whole(5), Money::whole(-5)}});
  CHECK(again.slips.winner == "Bnaker");
  CHECK(again.flaws.at(0).message == round.flaws.at(0).message);
  CHECK(again.others.at(0).text == "hm");
}

TEST_CASE("a newest-first file is turned round when its numbers or times prove it") {
  for (
      const char* file :
      {"Round,Winner\n3,T\n2,P\n1,B\n", "id,Winner\n907,T\n880,P\n879,B\n", "3,T\n2,P\n1,B\n",
       "Time,Winner\n9:03 pm,T\n9:02 pm,P\n11:01 am,B\n", "Round 3: Tie\nRound 2: Player\nRound 1: Banker\n",
       "#,Played at,Winner\n1,2026-03-15 00:01,T\n2,2026-03-14 23:59,P\n3,2026-03-14 23:58,B\n",
       R"([{"ts":1700000090,"winner":"T"},{"ts":1700000040,"winner":"P"},{"ts":1700000000,"winner":"B"}])"}) {
    INFO(std::string(file));
    CHECK(Read(file).brief() == "b; p; t");
    CHECK(contains(Read(file).all_notes(), "put oldest first"));
  }
  const Read shoes("Round,Winner\n3,B\n2,P\n1,T\n3,B\n2,B\n1,P\n");
  CHECK(shoes.brief() == "p; b; b | t; p; b");
  CHECK(shoes.rounds.front().line == 7);
  CHECK(Read("Shoe,Round,Winner\n1,3,B\n1,2,P\n1,1,T\n2,3,B\n2,2,B\n2,1,P\n").brief() == "t; p; b | p; b; b");
}

TEST_CASE("a file that calls itself newest first is turned round, unless its times or rounds say otherwise") {
  for (const char* file : {"Newest first\nT\nP\nP\nB\n",
                           "Friday (most recent hand at the top)\nWinner\nTie\nPlayer\nPlayer\nBanker\n",
                           "Latest first: T P P B\n", "T P\tP B\n\n(newest to oldest)\n",
                           "# reverse order\n1. T\n2. P\n3. P\n4. B\n", "Result (newest first)\nT\nP\nP\nB\n",
                           "最新在前\n和\n闲\n闲\n庄\n", "최신순\nT\nP\nP\nB\n",
                           "Newest first\nRound,Winner\n4,T\n3,P\n2,P\n1,B\n"}) {
    INFO(std::string(file));
    CHECK(Read(file).brief() == "b; p; p; t");
    CHECK(contains(Read(file).all_notes(), "put oldest first"));
  }
  for (const char* file :
       {"Oldest first, newest last\nB\nP\nP\nT\n", "Latest results, first shoe\nB\nP\nP\nT\n",
        "Newest first\nRound,Winner\n1,B\n2,P\n3,P\n4,T\n",
        "Newest first\nTime,Winner\n21:00,B\n21:01,P\n21:02,P\n21:03,T\n"}) {
    INFO(std::string(file));
    CHECK(Read(file).brief() == "b; p; p; t");
  }
}

TEST_CASE("what only falls proves no order") {
  for (const char* file :
       {"Winner,Cards left\nB,410\nP,405\nT,401\nB,396\n", "990,B\n950,P\n940,T\n900,B\n",
        "Date,Round,Winner\n2026-03-16,11,B\n2026-03-16,12,P\n2026-03-15,13,T\n2026-03-14,14,B\n",
        "Time,Winner\n23:58,B\n23:59,P\n00:00,T\n00:01,B\n"}) {
    INFO(std::string(file));
    CHECK(Read(file).brief() == "b; p; t; b");
  }
}

TEST_CASE("a long file is not told of letters that it does not have") {
  std::string sorted = "Winner\n";
  for (int i = 0; i < 500; ++i) sorted += i < 250 ? "B\n" : "P\n";
  CHECK_FALSE(contains(Read(sorted + "T\n").all_notes(), "The letter"));
  CHECK(contains(Read("B\nP\nD\nB\nP\n").all_notes(), "The letter D"));
}

TEST_CASE("tables are kept apart") {
  const Read mixed("Table,Winner\nx1,B\nx2,P\nx1,T\nx2,B\n");
  CHECK(mixed.brief() == "b; t | p; b");
  CHECK(mixed.rounds.back().table == "x2");
  CHECK(contains(mixed.all_notes(), "between 2 tables"));
  CHECK(Read("table_id,result\na,playerNatural\na,bankerSuper6\nb,tie\n").brief() == "p; b | t");
  CHECK(Read("Table 1: Banker wins\nTable 2: Player wins\nTable 1: Tie\n").brief() == "b; t | p");

  std::string visits = "Table,Winner\n";
  for (const char* row : {"a,B\n", "b,P\n", "a,T\n"}) {
    for (int i = 0; i < 12; ++i) visits += row;
  }
  CHECK(Read(visits).rounds.back().shoe == 3);
}

TEST_CASE("a feed that repeats the shoe so far gives each round once") {
  std::string log;
  std::string lines;
  for (const std::string run : {"BPT", "BPTB", "BPTB", "BPTBPB", "BPTBPBB", "PP", "PPT"}) {
    std::string items;
    for (const char winner : run) append_part(items, R"({"winner":")" + std::string(1, winner) + "\"}", ",");
    log += R"([10:00:00] {"args":{"results":[)" + items + "]}}\n";
    lines += run + "\n";
  }
  for (const std::string& file : {log, lines}) {
    CHECK(Read(file).brief() == "b; p; t; b; p; b; b | p; p; t");
    CHECK(contains(Read(file).all_notes(), "only its new rounds"));
  }
  CHECK(Read("BPTB\nBPTB\nBPTB\n").rounds.size() == 12);
}

// The lists hold whole files, and the long ones are split over lines.
// NOLINTBEGIN(bugprone-suspicious-missing-comma)
TEST_CASE("the order is known by a long id, a date with no year, or a key of JSON") {
  for (const char* file :
       {"Round,Result\n20240216-07-051,P\n20240216-07-050,T\n20240216-07-049,B\n20240216-07-048,B\n",
        "Round,Result\n20240216-7-9,B\n20240216-7-10,B\n20240216-8-1,T\n20240216-8-2,P\n",
        "When,Result\n20 May 18:08,P\n20 May 18:07,T\n20 May 18:06,B\n20 May 18:05,B\n",
        R"({"order":"newest first","history":[{"winner":"P"},{"winner":"T"},{"winner":"B"},{"winner":"B"}]})",
        R"([{"node":{"number":4,"winner":"P"}},{"node":{"number":3,"winner":"T"}},)"
        R"({"node":{"number":2,"winner":"B"}},{"node":{"number":1,"winner":"B"}}])"}) {
    INFO(std::string(file));
    CHECK(Read(file).brief() == "b; b; t; p");
  }
}
// NOLINTEND(bugprone-suspicious-missing-comma)

TEST_CASE("order: a file that is sorted within each shoe, day or stake is not in playing order") {
  for (const auto& [name, first, second] :
       std::vector<std::array<std::string, 3>>{{"Shoe", "1", "2"},
                                               {"Dealer on duty", "Ann", "Bo"},
                                               {"Date", "2026-03-14", "2026-03-15"},
                                               {"Bet,Stake,Net", "P,10,", "P,20,"}}) {
    std::string text = "Winner," + name + "\n";
    for (const std::string& group : {first, second}) {
      for (int i = 0; i < 40; ++i) text += (i < 18 ? "Banker," : i < 36 ? "Player," : "Tie,") + group + "\n";
    }
    const Read read(text);
    CHECK(read.rounds.size() == 80);
    CHECK_FALSE(read.reading.ledger.is_in_playing_order);
  }
}

TEST_CASE("order: times run backwards in any of the usual forms") {
  for (const std::string form :
       {"2024/3/4 오후 1:#:00", "2024/3/4 下午1:#:00", "4/3/2024 1:#:00 p. m.", "2 dic 2024 21:#"}) {
    std::string text = "Time,Winner\n";
    for (const auto& [minute, winner] :
         {std::pair("40", ",B\n"), {"38", ",P\n"}, {"36", ",P\n"}, {"34", ",T\n"}})
      text += std::string(form).replace(form.find('#'), 1, minute) + winner;
    CHECK_MESSAGE(Read(text).brief() == "t; p; p; b", form);
  }
}

TEST_CASE("order: each round comes once and in its place, whatever tells of that") {
  for (const auto& [file, rounds] : std::vector<std::pair<std::string, std::string>>{
           {"Time,Winner\n19:04,T\n19:03,P\n19:02,B\n19:01,B\nTime,Winner\n19:06,B\n19:05,P\n19:04,T\n19:03,"
            "P\n",
            "b; b; p; t; p; b"},
           {"Time,Player,Banker\n19:05:40,9 K,8 K\n19:06:31,KS 8D,5C 2H\n19:06:31,KS 8D,5C 2H\n",
            "9 K/8 K p; KS 8D/5C 2H p"},
           {"UUID,Player,Banker\nfa,9 K,8 K\nce,K 8,5 2\nde,4 4,9 Q\nce,K 8,5 2\n",
            "9 K/8 K p; K 8/5 2 p; 4 4/9 Q b"},
           {"Time,Winner\n23:55,B\n00:01,B\n23:52,P\n00:03,P\n23:57,T\n00:04,T\n", "p; b; t; b; p; t"},
           {"Hands ago,Winner\n4,B\n3,B\n2,P\n1,T\n0,P\n", "b; b; p; t; p"},
           {"Shoe,Hand,Winner\n1,1,B\n2,1,P\n1,2,B\n2,2,P\n1,3,T\n2,3,P\n", "b; b; t | p; p; p"},
           {"Time,Winner\n2024-03-14 19:05:40,B\n2024-03-14 19:06:40,B\n2024-03-14 19:07:40,B\n\nTable "
            "2\nTime,Winner\n2024-03-14 19:05:50,P\n2024-03-14 19:06:50,P\n2024-03-14 19:07:50,T\n",
            "b; b; b; p; p; t"},
           {R"({"time":["19:07:40","19:06:40","19:05:40"],"winner":["Tie","Player","Banker"]})", "b; p; t"},
       })
    CHECK(Read(file).brief() == rounds);
}

TEST_CASE("order: a column called Game may name two tables, whose rounds have the same numbers") {
  std::string text = "Game,Hand,Winner\n";
  for (int hand = 1; hand <= 6; ++hand)
    text += "Speed," + std::to_string(hand) + ",B\nSalon," + std::to_string(hand) + ",P\n";
  CHECK(Read(text).brief() == "b; b; b; b; b; b | p; p; p; p; p; p");
}

TEST_CASE("a key that changes its name past the sample loses no round") {
  std::string text;
  for (int id = 1; id <= 700; ++id)
    text += R"({"id":)" + std::to_string(id) + (id > 500 ? R"(,"result":")" : R"(,"winner":")") +
            "BPPBTBP"[id % 7] + "\"}\n";
  CHECK(Read(text).rounds.size() == 700);
}

TEST_CASE("order: a player who comes back to a table has played three shoes") {
  std::string text = "Round ID,Table,Winner\n";
  for (int i = 0; i < 36; ++i)
    text += std::to_string(7001 + i) + (i / 12 == 1 ? ",Salon," : ",Speed,") + "BPPBT"[i % 5] + "\n";
  const Read read(text);
  CHECK(read.rounds.back().shoe == 3);
  CHECK(std::ranges::is_sorted(read.rounds, {}, &LoggedRound::line));
}

TEST_CASE("order: a short file runs back over midnight, by a compact time, or by the keys of its JSON") {
  for (const char* file : {
           "Time,Winner\n00:02,T\n00:01,P\n23:59,B\n23:58,B\n",
           "Time,Winner\n03-01 00:40,T\n03-01 00:39,P\n03-01 00:38,B\n03-01 00:37,B\n",
           "Time,Winner\n20240314_190507,T\n20240314_190407,P\n20240314_190307,B\n20240314_190207,B\n",
           R"({"10":{"winner":"T"},"7":{"winner":"B"},"8":{"winner":"B"},"9":{"winner":"P"}})",
           R"({"10":"T","7":"B","8":"B","9":"P"})",
       })
    CHECK_MESSAGE(Read(file).brief() == "b; b; p; t", std::string(file));
}

TEST_CASE("order: a column of hands is no id, however it is named") {
  CHECK(Read("Cards,Winner\nK 9,P\nQ 9,P\n4 4,B\nA 6,T\n").brief() == "p; p; b; t");
}

TEST_CASE("order: a date with no year counts, also over the turn of one") {
  for (const char* file : {
           "Time,Winner\n3/1 21:00,B\n3/2 20:30,B\n3/3 20:00,P\n3/4 19:15,T\n",
           "Time,Winner\n1 Mar 21:00,B\n2 Mar 20:30,B\n3 Mar 20:00,P\n4 Mar 19:15,T\n",
           "Time,Winner\n12/30 21:00,B\n12/31 20:30,B\n1/1 20:00,P\n1/2 19:15,T\n",
           "Time,Winner\n2 Jan 22:00,T\n1 Jan 22:30,P\n31 Dec 23:00,B\n30 Dec 23:15,B\n",
       })
    CHECK_MESSAGE(Read(file).brief() == "b; b; p; t", std::string(file));
}

TEST_CASE("order: an id may look like a hand") {
  CHECK(Read("Round ID,Winner,Bet,Stake,Net\n1-1,B,P,10,-10\n1-1,B,T,5,-5\n1-2,P,P,10,10\n1-2,P,T,5,-5\n")
            .brief() == "b; p");
}

}  // namespace
}  // namespace baccarat::history
