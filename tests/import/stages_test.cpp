// Each stage before the layout, on its own: bytes, text, cells and rows.

#include <doctest/doctest.h>

#include <string>
#include <vector>

#include "import/bytes/signature.hpp"
#include "import/cells/bet_text.hpp"
#include "import/cells/card_text.hpp"
#include "import/rows/json/json_rows.hpp"
#include "import/rows/kept_rows.hpp"
#include "import/rows/text_rows.hpp"
#include "import/text/lines.hpp"
#include "reading.hpp"

namespace baccarat::history {
namespace {

using namespace std::string_literals;

// "key,key 1:a|b 2:c|d"
std::string rows_of(const RowSource& source) {
  const KeptRows sample(source);
  std::string text = join(sample.keys(), ",");
  for (const Row& row : sample.rows()) {
    append_part(text, std::to_string(row.line));
    for (const std::string_view& cell : row.cells)
      text.append(&cell == row.cells.data() ? ":" : "|").append(cell);
  }
  return text;
}

std::string cut(std::string_view file, Separator separator) {
  TextSource text(bytes_of(file), "");
  return rows_of(text_rows(text, separator));
}

std::string list_in(std::string_view file, std::string_view part,
                    const std::vector<std::string>& wanted = {}) {
  TextSource text(bytes_of(file), "");
  for (const RowSource& source : json_sources(text, json_form_of(file), wanted)) {
    if (source.part == part) return rows_of(source);
  }
  return "no such list";
}

TEST_CASE("bytes: a format that is not read is named") {
  CHECK(contains(refusal_of("SQLite format 3\0\x10"s).value_or(""), "SQLite"));
  CHECK(contains(refusal_of("PAR1\x15\x04").value_or(""), "Parquet"));
  CHECK(contains(refusal_of("\n<?xml version=\"1.0\"?>").value_or(""),
                 "XML, which is not read. Export the rounds as CSV"));
  CHECK(contains(refusal_of("\xD0\xCF\x11\xE0").value_or(""), "Save it as .xlsx"));
  CHECK_FALSE(refusal_of("PAR1,Winner\n"));
  CHECK_FALSE(refusal_of("PK\x03\x04"));
}

TEST_CASE("text: lines end in any way, and can be looked ahead to") {
  TextSource text(bytes_of("a\r\nb\r\rc\nd"), "");
  Lines lines(text);
  CHECK(lines.peek(2) == "a\nb");
  lines.drop("a\nb", 2);
  CHECK(lines.number() == 3);
  CHECK(lines.peek() == "");
  CHECK(lines.peek(9) == "\nc\nd");
}

TEST_CASE("cells: the shortcut for plain cards agrees with the long way") {
  int shortcuts = 0;
  const std::vector<std::string> cards{"0",   "1",  "9",  "10", "11", "T", "tH",
                                       "10s", "0S", "AD", "kc", "H",  "",  "Z"};
  for (const std::string& first : cards) {
    for (const std::string& second : cards) {
      for (const std::string between : {" ", "-", ",", "|", "", ", "}) {
        for (const std::string& text :
             {first + between + second, first + between + second + between + "5D"}) {
          const auto hand = plain_hand(text);
          if (!hand) continue;
          ++shortcuts;
          const auto written = read_hand(fold(text));
          REQUIRE(written);
          CHECK(to_text(written->cards) == to_text(hand->cards()));
        }
      }
    }
  }
  CHECK(shortcuts > 500);
}

TEST_CASE("cells: winners in each language that we ship") {
  const auto letters = [](std::string_view words) {
    std::string text;
    for (const std::string_view word : split(words, ',')) {
      const auto result = read_winner(fold(word));
      text += result ? name(result->winner)[0] : '?';
    }
    return text;
  };
  for (const char* words :
       {"Player,Banker,Tie", "playerNatural,bankerSuper6,TIE_GAME", "闲家赢,庄家获胜,和局", "閒贏,莊家勝,和",
        "ผู้เล่น,เจ้ามือ,เสมอ", "ฝั่งเพลเยอร์ชนะ,แบงค์เกอร์ชนะ,เสมอ", "플레이어,뱅커,타이",
        "플레이어 승,뱅커승리,무승부", "Jugador,Banca,Empate", "Gana el jugador,Ganó la banca,empate"}) {
    INFO(std::string(words));
    CHECK(letters(words) == "pbt");
  }
  CHECK(letters("bankerLost,뱅커 패배,เจ้ามือแพ้,Pierde la banca,庄输,bankerPair") == "??????");
}

TEST_CASE("cells: amounts and bets") {
  const auto amount = [](std::string_view text, AmountStyle style = {}) {
    const auto read = read_amount(text, style);
    return read ? to_text(*read) : "?";
  };
  CHECK(amount("+47.5") == "47.50");
  CHECK(amount("-$1,000") == "-1000");
  CHECK(amount("(20)") == "-20");
  CHECK(amount("20.50-") == "-20.50");
  CHECK(amount("'−20") == "-20");
  CHECK(amount("9.499999999") == "9.50");
  CHECK(amount("2.375") == "2.37");
  CHECK(amount("1.234,50 €", {.has_decimal_comma = true}) == "1234.50");
  CHECK(amount("4750", {.in_cents = true}) == "47.50");
  for (const char* text : {"₹100", "£100", "100 kr", "CHF 100", "Rs. 100", "R$ 100", "100 บาท", "100円"})
    CHECK(amount(text) == "100");
  CHECK(amount("-₹1,00,000") == "-100000");
  CHECK(amount("1.00E+02") == "100");
  CHECK(amount("-2.375E+01") == "-23.75");
  CHECK(amount("1E+06") == "1000000");
  CHECK(amount("9.4999999999999996E-1") == "0.95");
  CHECK(amount("4,75E+01", {.has_decimal_comma = true}) == "47.50");
  for (const char* text : {"9,50", "1,2,3", "ten", "1e9", "1e+20", "e+2", "25e+1", "1.xe+2",
                           "99999999999999999", "-", "10k", "5万", "10S", "bet2"})
    CHECK(amount(text) == "?");
  CHECK(read_bet("on punto") == Bet::player);
  CHECK(read_bet("bankerpair") == Bet::banker_pair);
  CHECK(read_bet("three card seven") == Bet::three_card_seven);
  for (const Bet bet : all_bets) CHECK_MESSAGE(read_bet(fold(display(bet))) == bet, display(bet));
  CHECK(read_bet("lucky 6") == Bet::banker_six);
  for (const char* text : {"banker super 6", "super 6", "player bonus", "pair"}) CHECK_FALSE(read_bet(text));
}

TEST_CASE("rows: text is cut at its separator") {
  CHECK(cut("a, \"b,\"\"c\"\"\" ,[1, 2]\n\n,,\n\"d\ne\",=\"7-5\"\n\"f,g\n", Separator::comma) ==
        "1:a|b,\"c\"|[1, 2] 4:d\ne|7-5 6:\"f|g");
  CHECK(cut("9H 2S  8C 7D\tB\n", Separator::gaps) == "1:9H 2S|8C 7D|B");
  CHECK(cut("1. 9H 2S vs 8C 7D Banker\n", Separator::marks) == "1:1.|9H 2S|8C 7D|Banker");
}

TEST_CASE("rows: each list in JSON is a table, with a column to each path") {
  const std::string file =
      R"({"log":[{"p":{"cards":[{"rank":9,"suit":"H"},"2S"]},"bets":[{"on":"B"}],"score":[1,8]},)"
      "\n"
      R"({"note":null}],"seen":["x","y"]})";
  CHECK(list_in(file, "log") == "p.cards,bets[0].on,score,note 1:9H 2S|B|1 8 2:|||");
  CHECK(list_in(file, "log", {"score[1]"})
            .starts_with("p.cards,bets[0].on,score.0,score.1,note 1:9H 2S|B|1|8"));
  CHECK(list_in(file, "seen") == "seen 2:x 2:y");
  CHECK(list_in(R"({"mon":[{"a":1}],"tue":[{"a":2}]})", "*") == "a 1:1 1:2");
  CHECK(list_in("10:00 INFO {\"a\":1}\n10:01 INFO {\"a\":2}\n", "") == "a 1:1 2:2");
}

}  // namespace
}  // namespace baccarat::history
