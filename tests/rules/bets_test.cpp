#include "rules/bets.hpp"

#include "support/scripted.hpp"

using namespace baccarat;

namespace {

std::string net(std::string_view bet, std::string_view cards, Rules rules = {},
                std::string_view stake = "100") {
  return to_text(
      settle(test::must(parse_bet(bet)), test::must(parse_money(stake)), test::dealt(cards), rules).net);
}

constexpr std::string_view player_natural = "9 7 K Q";
constexpr std::string_view banker_natural = "7 9 K Q";
constexpr std::string_view natural_tie = "8 8 K Q";
constexpr std::string_view plain_tie = "7 7 K Q";
constexpr std::string_view banker_two_card_six = "2 6 K Q 3";
constexpr std::string_view banker_three_card_six = "2 3 K Q 3 3";
constexpr std::string_view banker_two_card_seven = "6 7 K Q";
constexpr std::string_view banker_three_card_seven = "6 3 K Q 4";

}  // namespace

TEST_CASE("Player, Banker and Tie") {
  CHECK(net("player", player_natural) == "100");
  CHECK(net("player", banker_natural) == "-100");
  CHECK(net("banker", banker_natural) == "95");
  CHECK(net("banker", player_natural) == "-100");
  CHECK(net("tie", plain_tie) == "800");
  CHECK(net("tie", plain_tie, {.tie_pays = 9}) == "900");
  CHECK(net("tie", player_natural) == "-100");
}

TEST_CASE("a tie pushes Player and Banker under every rule set") {
  for (const std::string_view set : rule_set_names) {
    for (const std::string_view bet : {"player", "banker"}) {
      CHECK(net(bet, plain_tie, {test::must(parse_rule_set(set))}, "10") == "0");
      CHECK(net(bet, "6 6 K Q", {test::must(parse_rule_set(set))}, "10") == "0");
    }
  }
}

TEST_CASE("what a Banker win pays under each rule set") {
  const auto pays = [](RuleSet set) {
    std::string all;
    for (const auto cards : {banker_natural, banker_two_card_six, banker_three_card_six,
                             banker_two_card_seven, banker_three_card_seven}) {
      append_part(all, net("banker", cards, {set}));
    }
    return all;
  };
  CHECK(pays(RuleSet::standard) == "95 95 95 95 95");
  CHECK(pays(RuleSet::even_money) == "100 100 100 100 100");
  CHECK(pays(RuleSet::half_on_six) == "100 50 50 100 100");
  CHECK(pays(RuleSet::push_on_seven) == "100 100 100 100 0");
}

TEST_CASE("payouts round down, so commission rounds up") {
  CHECK(net("banker", banker_natural, {}, "0.01") == "0");
  CHECK(net("banker", banker_natural, {}, "0.25") == "0.23");
  CHECK(net("banker", banker_natural, {.commission_basis_points = 275}, "5") == "4.86");
  CHECK(net("banker", banker_two_card_six, {RuleSet::half_on_six}, "0.05") == "0.02");
  CHECK(net("big", banker_two_card_six, {}, "0.05") == "0.02");
  CHECK(settle(Bet::banker, {25}, test::dealt(banker_natural), {}).commission == Money{2});
}

TEST_CASE("the largest stake is paid without overflow at the longest odds") {
  CHECK(net("three-card-seven", banker_three_card_seven, {}, to_text(max_amount)) ==
        to_text(max_amount * 40));
}

TEST_CASE("pairs go by rank, in the first two cards") {
  CHECK(net("player-pair", "4S 9H 4D KH") == "1100");
  CHECK(net("banker-pair", "4S 9H 4D KH") == "-100");
  CHECK(net("banker-pair", "9H 4S KH 4D") == "1100");
  CHECK(net("player-pair", "TS 9H JS KH") == "-100");
  CHECK(net("player-pair", "2S 7H 3S KH 3D") == "-100");
  CHECK(net("either-pair", "4S 9H 4D KH") == "500");
  CHECK(net("either-pair", "4S 9H 4D 9D") == "500");
  CHECK(net("either-pair", "9S 9H KD KH") == "-100");
  CHECK(net("suited-pair", "4S 9H 4S KH") == "2500");
  CHECK(net("suited-pair", "9H 4S KH 4S") == "2500");
  CHECK(net("suited-pair", "4S 9H 4D KH") == "-100");
}

TEST_CASE("margin bets") {
  constexpr std::array<std::string_view, 10> by_margin{"-100", "-100", "-100", "-100", "100",
                                                       "200",  "400",  "600",  "1000", "3000"};
  for (int margin = 0; margin <= 9; ++margin) {
    const std::string card = margin == 0 ? "K" : margin == 1 ? "A" : std::to_string(margin);
    CHECK(net("player-margin", "K K Q Q " + card + " J") == by_margin[margin]);
    CHECK(net("banker-margin", "K K Q Q J " + card) == by_margin[margin]);
    CHECK(net("banker-margin", "K K Q Q " + card + " J") == "-100");
  }
  CHECK(net("player-margin", "9 K K Q") == "100");
  CHECK(net("banker-margin", "8 9 K Q") == "100");
  CHECK(net("player-margin", "8 9 K Q") == "-100");
  CHECK(net("player-margin", natural_tie) == "0");
  CHECK(net("banker-margin", natural_tie) == "0");
}

TEST_CASE("bets on one total") {
  CHECK(net("three-card-seven", banker_three_card_seven) == "4000");
  CHECK(net("three-card-seven", banker_two_card_seven) == "-100");
  CHECK(net("three-card-seven", "7 3 K Q 4") == "-100");
  CHECK(net("three-card-eight", "3 7 K Q 5") == "2500");
  CHECK(net("three-card-eight", "8 7 K Q") == "-100");
  CHECK(net("banker-six", banker_two_card_six) == "1200");
  CHECK(net("banker-six", banker_three_card_six) == "2000");
  CHECK(net("banker-six", "7 6 K Q") == "-100");
}

TEST_CASE("small and big") {
  CHECK(net("small", plain_tie) == "150");
  CHECK(net("small", banker_two_card_six) == "-100");
  CHECK(net("big", plain_tie) == "-100");
  CHECK(net("big", banker_two_card_six) == "54");
  CHECK(net("big", banker_three_card_six) == "54");
}
