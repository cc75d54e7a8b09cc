#include "audit/fairness.hpp"

#include <functional>

#include "import/reading.hpp"
#include "logs.hpp"
#include "rules/drawing.hpp"
#include "table/shoe.hpp"
#include "table/shuffle.hpp"

namespace baccarat::history {
namespace {

// True to throw the round away and deal it again, once.
using Cheat = std::function<bool(const LoggedRound&, Random&)>;

bool main_bet_won(const LoggedRound& round) {
  return round.bets[0].bet == bet_on(winner_of(round.noted.cards));
}

// Real shoes, and a bettor who picks a side at random, doubles after a loss, and has a side bet too.
Summary log_of(int rounds, std::uint64_t seed, const Cheat& cheat = {}) {
  Summary summary({});
  Random random(seed, 0);
  LoggedRound round{.bets = {{.stake = Money::whole(10)}, {.stake = Money::whole(1)}}};
  Shoe shoe = Shoe::shuffled(max_decks, seed, 1);
  const auto deal = [&] {
    round.noted.cards = {};
    while (const auto side = next_to_draw(round.noted.cards)) round.noted.cards[*side].add(shoe.draw());
  };
  for (; round.number <= rounds; ++round.number) {
    if (shoe.reached_cut()) shoe = Shoe::shuffled(max_decks, seed, ++round.shoe);
    round.bets[0].bet = random.below(2) == 0 ? Bet::player : Bet::banker;
    round.bets[1].bet = random.below(2) == 0 ? Bet::tie : Bet::either_pair;
    deal();
    if (cheat && cheat(round, random)) deal();
    summary.add(round);
    Money& stake = *round.bets[0].stake;
    stake = main_bet_won(round) ? Money::whole(10) : std::min(stake * 2, Money::whole(640));
  }
  return summary;
}

Summary log_of_winners(std::string_view pattern, int rounds) {
  Summary summary({});
  for (int i = 0; i < rounds; ++i) {
    const auto winner = static_cast<Winner>(std::string_view("PBT").find(pattern[i % pattern.size()]));
    summary.add(LoggedRound{.number = i + 1, .noted = {.stated_winner = winner}});
  }
  return summary;
}

std::string failed_tests(const Summary& summary) {
  std::string names;
  for (const FairnessTest& test : summary.fairness().tests) {
    CHECK(test.is_unlikely() == (test.p_value <= level_of_one_test));
    if (test.is_unlikely()) append_part(names, name(test.subject));
  }
  return names;
}

TEST_CASE("the binomial's tails are exact") {
  const Binomial coins(10, 0.5);
  CHECK(coins.p_value(1) == doctest::Approx(2 * 11.0 / 1024));
  CHECK(coins.p_value(5) == 1);
  CHECK(coins.range(0.05) == CountRange{2, 8});
  CHECK(Binomial(100, 0.01).p_value(3) == doctest::Approx(2 * 0.0793732));
  CHECK(Binomial(100'000'000, 0.5).range(0.05) == CountRange{49'990'200, 50'009'800});
  CHECK(Binomial(50, 0).range(0.001) == CountRange{0, 0});
}

TEST_CASE("at most 1 fair log in 100 is called unlikely") {
  for (const auto& [rounds, logs] : {std::pair{150, 1000}, {5000, 100}}) {
    int unlikely = 0;
    for (int seed = 0; seed < logs; ++seed) {
      const Fairness fairness = log_of(rounds, seed).fairness();
      if (rounds == 5000) CHECK(fairness.tests.size() == subject_names.size());
      if (fairness.verdict != Judgement::consistent) ++unlikely;
    }
    CHECK(unlikely <= logs / 100);
  }
}

TEST_CASE("5,000 rounds in which a fifth of the bettor's wins were dealt again are caught") {
  const Cheat cheat = [](const LoggedRound& round, Random& random) {
    return main_bet_won(round) && random.below(5) == 0;
  };
  for (int seed = 0; seed < 20; ++seed) {
    const Summary summary = log_of(5000, seed, cheat);
    CHECK(summary.fairness().verdict == Judgement::unlikely);
    CHECK(summary.fairness().find(Subject::bets)->is_unlikely());
  }
}

TEST_CASE("each other kind of cheat fails its own test") {
  const auto caught = [](const Cheat& cheat) { return failed_tests(log_of(5000, 1, cheat)); };
  CHECK(contains(caught([](const LoggedRound& round, Random& random) {
                   return winner_of(round.noted.cards) == Winner::banker && random.below(4) == 0;
                 }),
                 "winners"));
  CHECK(caught([](const LoggedRound& round, Random&) {
          return round.noted.cards.player[0].rank == Rank::king;
        }) == "ranks");
  CHECK(contains(caught([](const LoggedRound& round, Random&) {
                   return main_bet_won(round) && round.bets[0].stake >= Money::whole(160);
                 }),
                 "larger-bets"));
  CHECK(caught([](const LoggedRound& round, Random&) {
          return round.bets[1].bet == Bet::either_pair && round.noted.cards.player.has_pair();
        }) == "side-bets");
  CHECK(failed_tests(log_of_winners("PBPBPBPBPBT", 220)) == "runs");
  CHECK(failed_tests(log_of_winners("PPBB", 220)) == "ties");
  std::string pattern(25, 'B');
  while (pattern.size() < 1000) pattern += "PPBBPPBBTPPBBPPBBPPBBT";
  CHECK(failed_tests(log_of_winners(pattern, 1000)) == "longest-run");
}

TEST_CASE("a short log is too few to pass, and can still fail") {
  CHECK(log_of(20, 1).fairness().tests.empty());
  CHECK(log_of(99, 1).fairness().verdict == Judgement::too_few);
  CHECK(log_of(100, 1).fairness().verdict == Judgement::consistent);
  CHECK(log_of_winners("B", 40).fairness().verdict == Judgement::unlikely);
}

TEST_CASE("side bets are not tested where only their wins can be seen") {
  Summary summary({});
  for (int i = 0; i < 600; ++i)
    summary.add(
        logged(i % 13 == 0 ? "winner player pair player" : "winner banker", {{.bet = Bet::player_pair}}));
  CHECK(summary.fairness().find(Subject::side_bets) == nullptr);
}

TEST_CASE("the verdict comes with its limits, and never excuses a problem") {
  Summary summary = log_of(5000, 1);
  const SummaryWords fair = summary_words(summary, {});
  CHECK(fair.verdict.text.starts_with("Does this look fair? Yes"));
  CHECK(contains(text_of(fair.limits), "would usually not show a cheat that turned fewer than 1 bet in 41"));
  summary.add(Problem{.fault = Fault::payout});
  CHECK(summary_words(summary, {}).verdict.is_warning);

  const SummaryWords no_ties = summary_words(log_of_winners("PPBB", 220), {});
  CHECK(contains(text_of(no_ties.tests),
                 "! Ties were 0 of the 220 rounds. A fair game gives 8 to 36. That is too few. If the file "
                 "leaves ties out"));
  for (const char* limit : {"no proof", "too few cards", "too few bets"})
    CHECK(contains(text_of(no_ties.limits), limit));
}

}  // namespace
}  // namespace baccarat::history
