#include <doctest/doctest.h>

#include <filesystem>

#include "cli/run_baccarat.hpp"
#include "json/json_value.hpp"

namespace baccarat::cli {
namespace {

const std::string bets_path = NATURAL_NINE_SOURCE_DIR "/tests/fuzz/seeds/bets/version-1.txt";

JsonValue json_from(std::vector<std::string> words, const std::string& input = "", int exit = 0) {
  words.emplace_back("--json");
  const Ran ran = run_baccarat(words, input);
  CAPTURE(ran.err);
  CAPTURE(ran.out.substr(0, 2000));
  REQUIRE(ran.exit == exit);
  return JsonValue::parse(ran.out).value_or(JsonValue{});
}

TEST_CASE("bets check prices a sound file, as UTF-16 too") {
  const JsonValue checked = json_from({"bets", "check", bets_path});
  CHECK(checked["bets"]["ox-six"]["house_edge"].number() == doctest::Approx(0.103376).epsilon(1e-6));
  CHECK(checked["bets"]["royal-suit"]["house_edge"].number() == doctest::Approx(0.064597).epsilon(1e-6));
  std::string wide = "\xFF\xFE";
  for (const char c : std::string("baccarat-bets 1\r\nbet a\r\npays 8 if tie\r\n")) wide += {c, '\0'};
  CHECK(contains(run_baccarat({"bets", "check", "-"}, wide).out, "14.3596%"));
}

TEST_CASE("bets check reports mistakes, lines that never hold, and a bet that favours the player") {
  const Ran ran =
      run_baccarat({"bets", "check", "-"},
                   "baccarat-bets 1\nbet a\npays 10 if tie\npays 50 if tie and cards = 6\n"
                   "pays 2 if player.natural and player.cards = 3\nbet b\npays 1 if dealer.wins\n");
  CHECK(ran.exit == 1);
  for (const char* said : {":2: \"a\" favours the player, by 4.6716", ":4: This line never decides",
                           ":5: No round can", ":7: \"dealer.wins\""})
    CHECK_MESSAGE(contains(ran.out, said), ran.out);
  CHECK(run_baccarat({"bets", "check", "-"}, "B P P").exit == 2);
  CHECK(
      contains(run_baccarat({"odds", "--bets", "-"}, "baccarat-bets 1\nbet b\npays 1 if x\n").err, "Line 3"));
}

TEST_CASE("odds gives each way to win, the standard deviation, and an infinite shoe") {
  const JsonValue odds = json_from({"odds", "--rules", "EZ", "--tie", "20", "--bets", bets_path});
  CHECK(odds["rules"].text() == "push-on-seven");
  const JsonValue& six = odds["bets"]["banker-six"];
  REQUIRE(six["tiers"].items().size() == 2);
  const JsonValue& on_three = six["tiers"].items()[1];
  CHECK(on_three["pays"].number() == 20);
  CHECK(on_three["chance"].number() == odds["bets"]["big-six"]["win_chance"].number());
  CHECK(on_three["return"].number() == 20 * on_three["chance"].number());
  CHECK(odds["bets"]["ox-six"]["standard_deviation"].number() == doctest::Approx(5.9966).epsilon(1e-4));
  CHECK(contains(run_baccarat({"odds", "--bet", "Dragon 7"}).out, "Three-card 7 (Dragon 7)"));
  CHECK(contains(run_baccarat({"odds", "--decks", "infinite", "--bet", "banker"}).out, "1.0640%"));
  CHECK(run_baccarat({"odds", "--decks", "infinite", "--remove", "5H"}).exit == 2);
  CHECK(run_baccarat({"simulate", "--decks", "infinite"}).exit == 2);
  CHECK(run_baccarat({"odds", "--tie", "21"}).exit == 2);
}

TEST_CASE("deal settles and explains an own bet, and asks for the suits that it needs") {
  const Ran ran = run_baccarat({"deal", "KH 9C QH KD", "--bets", bets_path, "--bet", "Royal suit=10"});
  CHECK(contains(ran.out,
                 "Player starts with king of hearts, queen of hearts. Your 10 on Royal suit wins 250."));
  CHECK(contains(run_baccarat({"deal", "K 9 Q K", "--bets", bets_path, "--bet", "royal-suit=10"}).err,
                 "suits"));
}

TEST_CASE("a game with own bets is simulated as the table deals it, and replays anywhere without the file") {
  const auto path = std::filesystem::temp_directory_path() / "natural-nine-own-bets.bacc";
  for (const char* bet : {"ox-six", "royal-suit", "winning-pair"}) {
    CAPTURE(bet);
    const JsonValue simulated =
        json_from({"simulate", "--bets", bets_path, "--bet", bet, "--pays", "ox-six=35", "--seed", "3",
                   "--rounds", "200", "--record", path.string()});
    const JsonValue replayed = json_from({"replay", path.string()});
    const std::int64_t net = replayed["summary"]["bets"][bet]["net_cents"].integer();
    CHECK(replayed["summary"]["bets"][bet]["count"].integer() == 200);
    CHECK(simulated["loss_per_unit"].number() == doctest::Approx(-static_cast<double>(net) / 200'000));
    for (const char* format : {"csv", "json", "bacc"}) {
      CAPTURE(format);
      const std::string exported = run_baccarat({"convert", path.string(), "--to", format}).out;
      for (const std::string& text :
           {exported, run_baccarat({"convert", "-", "--to", "bacc"}, exported).out}) {
        const JsonValue again = json_from({"replay", "-"}, text);
        CHECK(again["summary"]["bets"][bet]["net_cents"].integer() == net);
        CHECK(again["checked"]["payouts"].integer() == 200);
      }
    }
  }
  std::filesystem::remove(path);
}

TEST_CASE("the frozen record with own bets replays as it was written") {
  const JsonValue replayed =
      json_from({"replay", NATURAL_NINE_SOURCE_DIR "/tests/record/samples/own-bets-v1.bacc"});
  CHECK(replayed["digest"].text() == "5dd8f6eba57e92c3");
  CHECK(replayed["summary"]["bets"]["royal-suit"]["net_cents"].integer() == -3000);
}

TEST_CASE("a history's payouts on own bets are checked, by a column of bets or a column for each") {
  for (const char* history : {"player,banker,bet,stake,net\nKH QH,9C KD,Royal suit,10,250\n2H 6H,9C KD,Royal "
                              "suit,10,20\n9H KS,8C KD,Ox 6,10,-10\n",
                              "player,banker,royal suit bet,royal suit net\nKH QH,9C KD,10,250\n2H 6H,9C "
                              "KD,10,20\n9H KS,8C KD,10,-10\n"}) {
    const JsonValue replayed = json_from({"replay", "-", "--bets", bets_path}, history, 1);
    REQUIRE(replayed["problems"].items().size() == 1);
    CHECK(contains(replayed["problems"].items()[0]["message"].text(), "+25"));
    CHECK(replayed["checked"]["payouts"].integer() == 3);
  }
}

TEST_CASE("replay judges by an infinite shoe, which may deal a card any number of times") {
  std::string history = "player,banker\n";
  for (int i = 0; i < 9; ++i) history += "9H KS,8C KD\n";
  CHECK(run_baccarat({"replay", "-", "--decks", "8"}, history).exit == 1);
  const JsonValue replayed = json_from({"replay", "-", "--decks", "infinite"}, history);
  CHECK(replayed["summary"]["results"]["tie"]["expected_rate"].number() ==
        doctest::Approx(0.095426).epsilon(1e-6));
}

TEST_CASE("lessons and worksheets take own bets and casinos' names") {
  const Ran lesson =
      run_baccarat({"lesson", "check", "-", "--steps", "--bets", bets_path},
                   "baccarat-lesson 1\ntitle Suits\nrules EZ Baccarat decks=8\nbet Royal suit 10\n"
                   "deal KH 9C QH KD\nsay It costs {edge royal-suit}, and Dragon 7 {edge Dragon 7}.\n"
                   "quiz pays royal-suit\n");
  CHECK_MESSAGE(contains(lesson.out, "It costs 6.46%, and Dragon 7 7.61%."), lesson.out, lesson.err);
  CHECK(contains(lesson.out, "250"));
  const Ran sheet =
      run_baccarat({"worksheet", "--bets", bets_path, "--test", "drills=pay,typed,mistake questions=60"});
  for (const char* title : {"Ox 6", "Royal suit", "Winning pair"})
    CHECK_MESSAGE(contains(sheet.out, title), sheet.err);
}

TEST_CASE("figures of the bets and the layout follow the rules, the own bets and the language") {
  const std::string html =
      run_baccarat({"figure", "bets", "Dragon 7,", "panda-8", "--rules", "ez", "--html"}).out;
  CHECK(contains(
      html, "<th scope=\"row\">Three-card 7 (Dragon 7)</th><td>40 to 1</td><td>2.25%</td><td>7.61%</td>"));
  CHECK(contains(html, "1.02%"));
  CHECK(!contains(html, "Player pair"));
  CHECK(contains(run_baccarat({"figure", "bets", "5 Treasures", "--lang", "es"}).out, "9,31"));
  const std::string own = "baccarat-bets 1\nbet a | <b>Mine</b>\npays 7 if tie\n";
  for (const char* kind : {"bets", "layout"}) {
    for (const char* form : {"--html", "--theme=dark"}) {
      const std::string made = run_baccarat({"figure", kind, "--bets", "-", "--tie", "9", form}, own).out;
      CHECK(contains(made, "&lt;b&gt;Mine"));
      CHECK(!contains(made, "<b>"));
      CHECK(contains(made, "9 to 1"));
    }
  }
  CHECK(contains(run_baccarat({"figure", "layout", "dragon-7", "roulette"}).err, "roulette"));
}

}  // namespace
}  // namespace baccarat::cli
