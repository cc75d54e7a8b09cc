#include "rules/bet_file.hpp"

#include <doctest/doctest.h>

#include <algorithm>

#include "rules/casino_names.hpp"
#include "rules/own_bets.hpp"
#include "rules/pays.hpp"

namespace baccarat {
namespace {

const std::string header = "baccarat-bets 1\n";
const std::string ox =
    header + "bet ox-six | Ox 6\nsays Wins on 6.\npays 40 if player.wins and player.total = 6\n";

std::string mistakes_in(const std::string& text) {
  std::string all;
  for (const Mistake& mistake : read_bet_file(text).mistakes) all += describe(mistake) + "\n";
  return all;
}

std::string repeated(const std::string& text, int times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

TEST_CASE("a file of bets means the same however it is typed or saved") {
  const Tier clean = read_bet_file(ox).bets.at(0).tiers.at(0);
  for (const char* text :
       {"\uFEFFbaccarat-bets 1\r\n\r\nbet ox-six|Ox 6\r\n\tpays 40 if player.wins and player.total=6",
        "# Mine\rBaccarat-Bets 1 # version\rBET Ox-Six | Ox 6\rPAYS 40 To 1 IF Player.Wins AND Player.Total "
        "== 6 # rare\r",
        "baccarat-bets\u00A01\nbet ox-six | Ox 6\n pays 40:1 if(player.wins)and(6≥player.total)and not "
        "player.total<6\n"}) {
    CAPTURE(text);
    REQUIRE(mistakes_in(text) == "");
    const Definition bet = read_bet_file(text).bets.at(0);
    CHECK(bet.name + bet.title == "ox-sixOx 6");
    CHECK(bet.tiers.at(0).listed == clean.listed);
    CHECK(bet.tiers.at(0).places == clean.places);
  }
}

TEST_CASE("each mistake is reported with its line and cause") {
  for (const auto& [line, cause] : std::initializer_list<std::pair<std::string, const char*>>{
           {"pay 4 if tie", "starts with bet, says, pays or pushes"},
           {"pays 4 when tie", "pays 8 if tie"},
           {"pushes 4 if tie", "pays 8 if tie"},
           {"pays 2,5 if tie", "not a pay"},
           {"pays 3 to 2 if tie", "not a pay"},
           {"pays 1001 if tie", "not a pay"},
           {"pays if tie", "not a pay"},
           {"pays 4 if", "stops before"},
           {"pays 4 if tie and", "stops before"},
           {"pays 4 if (tie", "not closed"},
           {"pays 4 if tie)", "cannot come here"},
           {"pays 4 if tie player.pair", "cannot come here"},
           {"pays 4 if player.totl = 6", "player.totl"},
           {"pays 4 if player.total", "compare it"},
           {"pays 4 if player.total = 6 or 7", "compare it"},
           {"pays 4 if player.pair = 1", "not a number"},
           {"pays 4 if lead = tie", "not a number"},
           {"pays 4 if player.has KH", "not a rank"},
           {"pays 4 if " + repeated("(", 17) + "tie" + repeated(")", 17), "16 deep"},
           {"pays 4 if " + repeated("not ", 3000) + "tie", "16 deep"},
           {"pays 4 if tie" + repeated(" or tie", 100), "at most 100"},
           {"says " + repeated("long ", 50), "200 characters"},
           {"says caf\xE9", "UTF-8"},
           {"says \x1B[31m", "UTF-8"},
           {"bet Ox 7\npays 1 if tie", "not a name"},
           {"bet banker\npays 1 if tie", "taken"},
           {"bet ox-6\npays 1 if tie", "taken"},
           {"bet other", "no line of pays"}}) {
    const std::string said = mistakes_in(ox + line);
    const std::string start = line.substr(0, 60);
    CAPTURE(start);
    CAPTURE(said);
    CHECK(said.starts_with("Line 5: "));
    CHECK(said.find(cause) != std::string::npos);
    CHECK(std::ranges::count(said, '\n') == 1);
  }
  CHECK(read_bet_file(ox + "pays x if tie\nbet b\npays 1 if y\n").mistakes.size() == 2);
  CHECK(mistakes_in(header + "pays 1 if tie").starts_with("Line 2: "));
  CHECK(mistakes_in(ox + repeated("pays 1 if tie\n", 15)).starts_with("Line 19: "));
}

TEST_CASE("what is no file of bets, too new or past a limit is refused whole") {
  std::string many = header;
  for (std::size_t i = 0; i <= max_own_bets; ++i) many += "bet b" + std::to_string(i) + "\npays 1 if tie\n";
  for (const std::string& text :
       {std::string("B P P T"), std::string("baccarat-bets 2\n"), ox + repeated("#\n", 10'000), many})
    CHECK(!read_bet_file(text).is_readable);
  CHECK(mistakes_in("") != "");
  CHECK(!take_up_bets(header));
}

TEST_CASE("a file's word gives the same bets, whatever its author's words are") {
  const OwnBets own = *take_up_bets(
      header + "bet a | 100% <b>#1</b>; _x_ 龍\nsays a=b, \"c\" {0} %41\npays 2.5 if tie | x;y\n");
  const std::string word = to_word(own);
  CHECK(word.find_first_of(" #\n") == std::string::npos);
  CHECK(*own_bets_in_word(word) == own);
  CHECK(own_bets_in_word("bet_a/pays_x_if_y").error().message.find('\n') == std::string::npos);
  CHECK(*take_up_bets(to_text(own)) == own);
  CHECK(display(bets_in(own)[0]) == "100% <b>#1</b>; _x_ 龍");
}

TEST_CASE("casinos' names are taken however they are typed") {
  for (const auto& [typed, ours] : std::initializer_list<std::pair<const char*, const char*>>{
           {"dragon-7", "three-card-seven"},
           {"Dragon 7", "three-card-seven"},
           {"DRAGON7", "three-card-seven"},
           {"dragon seven", "three-card-seven"},
           {"Three-card 7", "three-card-seven"},
           {"panda_8", "three-card-eight"},
           {"Lucky Six", "banker-six"},
           {"Small 6", "small-six"},
           {"big tiger", "big-six"},
           {"Perfect Pair", "suited-pair"},
           {"Player Dragon Bonus", "player-margin"},
           {"dragon-bonus-banker", "banker-margin"},
           {"Egalité Extra 6", "tie-6"},
           {"egalite-extra-0", "tie-0"},
           {"tie on 3", "tie-3"},
           {"Ox 6", "three-card-six"},
           {"Blazing 7s", "matched-sevens"},
           {"natural-9-player", "player-natural-nine"}}) {
    const auto bet = parse_bet(typed);
    REQUIRE_MESSAGE(bet, bet.error().message);
    CHECK(name(*bet) == ours);
  }
  for (const Bet bet : all_bets) CHECK(bets_named(name(bet), OwnBets::none) == std::vector{bet});
  CHECK(parse_bet("Dragon Bonus").error().message.ends_with("player-margin, banker-margin."));
  CHECK(parse_bet("Tiger Tie").error().message.ends_with("tie-6=35."));
  for (const char* typed : {"ez", "EZ Baccarat", "Dai-Bacc", "push on 7"})
    CHECK(*parse_rule_set(typed) == RuleSet::push_on_seven);
  for (const char* typed : {"no-commission", "No Commission Baccarat", "Punto 2000", "nepal", "super-6"})
    CHECK(*parse_rule_set(typed) == RuleSet::half_on_six);
  CHECK(!parse_rule_set("baccarat"));
  CHECK(own_pays(*with_pays({}, "Lucky 6 = 12, 23 dragon 7=30")) ==
        std::vector<std::string>{"three-card-seven=30", "banker-six=12,23"});
}

TEST_CASE("an own bet comes before a casino's name, and takes the place of one of ours that it names") {
  const Rules rules{.own_bets = *take_up_bets(
                        ox + "bet three-card-seven\npays 30 if tie\nbet x | Banker\npays 1 if tie\n")};
  const auto own = bets_in(rules.own_bets);
  CHECK(*parse_bet("Ox 6", rules) == own[0]);
  CHECK(*parse_bet("Dragon 7", rules) == own[1]);
  CHECK(*parse_bet("Banker", rules) == Bet::banker);
  CHECK(std::ranges::count(bets_of(rules), Bet::three_card_seven) == 0);
  CHECK(pays_of(own[0], *with_pays(rules, "ox-six=35")) == std::vector{350'000});
}

}  // namespace
}  // namespace baccarat
