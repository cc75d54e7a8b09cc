#include "audit/cashier.hpp"

#include "audit/checks.hpp"
#include "import/reading.hpp"
#include "logs.hpp"
#include "rules/drawing.hpp"
#include "table/shoe.hpp"

namespace baccarat::history {
namespace {

constexpr Money hundred = Money::whole(100);

LoggedBet gained(Bet bet, int net) { return {.bet = bet, .stake = hundred, .net = Money::whole(net)}; }

std::string messages(const std::vector<Flaw>& flaws, Fault fault) {
  std::string text;
  for (const Flaw& flaw : flaws) {
    CHECK(flaw.fault == fault);
    append_part(text, flaw.message);
  }
  return text;
}

std::string payout_flaws(std::string_view noted, const LoggedBet& bet, const Rules& rules = {}) {
  std::vector<Flaw> flaws;
  Cashier(rules).check(logged(noted, {bet}), flaws);
  return messages(flaws, Fault::payout);
}

std::string pair_flaws(std::string_view noted, BySide<bool> denies = {}) {
  LoggedRound round = logged(noted);
  round.denies_pair = denies;
  std::vector<Flaw> flaws;
  check_pair_marks(round, flaws);
  return messages(flaws, Fault::pair);
}

TEST_CASE("every bet under every rule set passes when paid right, and fails when a cent short") {
  Shoe shoe = Shoe::shuffled(max_decks, 1, 1);
  for (std::size_t set = 0; set < rule_set_names.size(); ++set) {
    const Rules rules{static_cast<RuleSet>(set)};
    Cashier cashier(rules);
    for (std::uint64_t number = 0; number < 150; ++number) {
      if (shoe.reached_cut()) shoe = Shoe::shuffled(max_decks, set, number + 1);
      LoggedRound round;
      while (const auto side = next_to_draw(round.noted.cards)) round.noted.cards[*side].add(shoe.draw());
      std::vector<Flaw> flaws;
      for (const Bet bet : all_bets) {
        const Money stake{1235};
        const Money net = settle(bet, stake, round.noted.cards, rules).net;
        round.bets.push_back({.bet = bet, .stake = stake, .net = net, .returned = stake + net});
      }
      cashier.check(round, flaws);
      CHECK(flaws.empty());
      LoggedBet& wrong = round.bets[number % all_bets.size()];
      *(number % 3 == 0 ? wrong.returned : wrong.net) -= Money{1};
      cashier.check(round, flaws);
      CHECK(flaws.size() == 1);
    }
  }
}

TEST_CASE("a wrong payout says what was due, and which other table would pay it") {
  CHECK(payout_flaws("winner banker", gained(Bet::banker, 85)) ==
        "Wrong payout: for 100 on Banker the file gives +85, and the rules give +95.");
  CHECK(payout_flaws("winner tie", {.bet = Bet::player, .stake = hundred, .returned = Money{}}) ==
        "Wrong payout: for 100 on Player the file returns 0, and the rules return 100 with the stake.");
  CHECK(payout_flaws("player = 1 banker = 6", gained(Bet::banker, 50))
            .ends_with("would pay that: half-on-six."));
  CHECK(payout_flaws("winner tie", gained(Bet::tie, 900)).ends_with("Tie pays 9 to 1 would pay that."));
  CHECK(payout_flaws("winner tie", gained(Bet::tie, 900), {.tie_pays = 9}).empty());
  CHECK(payout_flaws("winner banker", gained(Bet::banker, 96), {.commission_basis_points = 400}).empty());
}

TEST_CASE("a part of a cent may be rounded either way, and a whole amount may not") {
  const auto paid = [](int stake, int net) {
    return payout_flaws("winner banker", {.bet = Bet::banker, .stake = Money{stake}, .net = Money{net}})
        .empty();
  };
  CHECK((paid(250, 237) && paid(250, 238) && paid(1, 0)));
  CHECK_FALSE((paid(250, 239) || paid(250, 236) || paid(100, 96)));
}

TEST_CASE("a round that says little allows every payout that it may have had, and no other") {
  const Rules half{RuleSet::half_on_six};
  CHECK(payout_flaws("winner banker", gained(Bet::banker, 50), half).empty());
  CHECK(payout_flaws("winner banker", gained(Bet::banker, 100), half).empty());
  CHECK(
      contains(payout_flaws("winner banker", gained(Bet::banker, 70), half), "the rules give +100 or +50."));
  CHECK(payout_flaws("winner player", gained(Bet::player_pair, 1100)).empty());
  CHECK_FALSE(payout_flaws("winner player pair player", gained(Bet::player_pair, -100)).empty());
  CHECK_FALSE(payout_flaws("winner player", gained(Bet::banker_six, 1200)).empty());
}

TEST_CASE("won, lost and pushed are checked with no amounts, and a round sat out is no bet") {
  CHECK(contains(payout_flaws("winner tie", {.bet = Bet::banker, .fate = Fate::lost}),
                 "on Banker lost, and it did not"));
  CHECK(contains(payout_flaws("winner player", {.bet = Bet::banker, .net = hundred}),
                 "on Banker won, and it did not"));
  CHECK(payout_flaws("winner tie", {.bet = Bet::banker, .fate = Fate::pushed}).empty());
  CHECK(payout_flaws("winner player", {.bet = Bet::banker, .stake = Money{}, .fate = Fate::pushed}).empty());
}

TEST_CASE("a pair mark is checked against the first two cards, where they can tell") {
  CHECK(contains(pair_flaws("player T J 3 banker 4 4 pair player"),
                 "marks a Player pair, but its first two cards are T J."));
  CHECK(contains(pair_flaws("player K 8 banker 4 4", {true, true}), "marks no Banker pair"));
  CHECK_FALSE(pair_flaws("player 0 5 banker 9 K pair player").empty());
  CHECK(pair_flaws("player K 8 banker 4 4").empty());
  CHECK(pair_flaws("player 0 0 5 banker 4 4 pair player pair banker").empty());
  CHECK(pair_flaws("winner tie pair banker").empty());
}

TEST_CASE("a history's money is summed by bet as it was paid, with what wrong payouts came to") {
  Summary summary({});
  summary.add(logged("winner banker", {gained(Bet::banker, 85), gained(Bet::tie, -90)}));
  summary.add(logged("winner banker", {{.bet = Bet::banker, .stake = hundred}}));
  summary.add(logged("winner player", {{.bet = Bet::banker, .stake = hundred, .returned = Money{}}}));
  summary.add(logged("winner player", {{.bet = Bet::big, .stake = hundred}}));
  summary.add(logged("winner player", {{.bet = Bet::small, .stake = hundred, .fate = Fate::won}}));
  const SummaryWords words = summary_words(summary, {});
  CHECK(words.money.at(1) == std::vector<std::string>{"Banker", "3", "300", "+80", "−3.17"});
  CHECK(summary.bets()[Bet::small].net == Money::whole(150));
  CHECK(
      contains(text_of(words.about_money),
               "! Wrong payouts gave 10 less than was due. ! Wrong payouts gave 10 more than was due. Stakes "
               "left out of the money, because their bet or result is not known: 1."));
}

}  // namespace
}  // namespace baccarat::history
