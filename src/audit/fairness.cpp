#include "audit/fairness.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "odds/odds.hpp"

namespace baccarat::history {
namespace {

// The range for fewer would hold nearly every count, and read as a test that was passed.
constexpr std::int64_t fewest_trials = 30;

// Trials whose chances differ scatter less than as many at their mean chance, so this errs towards fair.
FairnessTest binomial_test(Subject subject, std::int64_t trials, std::int64_t hits, double expected,
                           int looks = 1) {
  const Binomial counts(trials, expected / static_cast<double>(trials));
  return {subject,
          trials,
          hits,
          expected,
          counts.range(level_of_one_test / looks),
          std::min(1.0, looks * counts.p_value(hits))};
}

}  // namespace

const FairnessTest* Fairness::find(Subject subject) const {
  const auto found = std::ranges::find(tests, subject, &FairnessTest::subject);
  return found == tests.end() ? nullptr : &*found;
}

void FairnessTally::add_bet(const Backed& backed) {
  auto& largest = backed.bet == Bet::player || backed.bet == Bet::banker ? main_bet_ : side_bet_;
  if (!largest || backed.stake > largest->stake) largest = backed;
}

void FairnessTally::end_round(const Round& cards, std::optional<Winner> winner, bool new_shoe,
                              const Rules& rules) {
  if (new_shoe || !winner) last_side_.reset();
  if (winner) {
    if (rules.decks != decks_ || rules.own_bets != own_bets_) price(rules);
    for (const Side side : both_sides) {
      for (const Card card : cards[side].cards()) ++ranks_[static_cast<std::size_t>(card.rank)];
    }
    ties_.add(winner == Winner::tie, chances_[Bet::tie]);
    if (winner != Winner::tie) add_side(*winner);
    if (main_bet_ && winner != Winner::tie) add_main_bet(*main_bet_, *winner);
    if (side_bet_) add_side_bet(*side_bet_);
  }
  main_bet_.reset();
  side_bet_.reset();
}

// The usual rules do for any: a main bet counts by its side alone, and no rule changes when another bet wins.
void FairnessTally::price(const Rules& rules) {
  decks_ = rules.decks;
  own_bets_ = rules.own_bets;
  const auto odds = odds_of(full_shoe(decks_), {.own_bets = own_bets_});
  for (const Bet bet : bets_of(rules))
    chances_[bet] = odds->bets[bet].wins / (odds->bets[bet].wins + odds->bets[bet].losses);
}

void FairnessTally::add_side(Winner side) {
  winners_.add(side == Winner::banker, chances_[Bet::banker]);
  if (const auto last = std::exchange(last_side_, side)) runs_.add(side == last, chances_[bet_on(*last)]);
}

void FairnessTally::add_main_bet(const Backed& backed, Winner winner) {
  const bool won = backed.bet == bet_on(winner);
  const auto stake = static_cast<double>(backed.stake.cents);
  // Only earlier stakes say what is large. Later ones depend on how this round ends.
  if (stake * static_cast<double>(bets_.count) > staked_) larger_bets_.add(won, chances_[backed.bet]);
  bets_.add(won, chances_[backed.bet]);
  staked_ += stake;
}

void FairnessTally::add_side_bet(const Backed& backed) {
  if (!backed.verdict) {
    lacks_side_results_ = true;
  } else if (backed.verdict != Verdict::push) {
    side_bets_.add(backed.verdict == Verdict::win, chances_[backed.bet]);
  }
}

// A shoe runs out of a rank, so its counts scatter less than independent cards would.
FairnessTest FairnessTally::test_ranks(std::int64_t cards) const {
  constexpr auto first_ten = static_cast<int>(Rank::ten);
  const int highest = ranks_[0] > 0 ? first_ten - 1 : ranks_per_suit;
  const double of_one = static_cast<double>(cards) / ranks_per_suit;
  const std::int64_t worth_nothing = std::accumulate(ranks_.begin() + first_ten, ranks_.end(), ranks_[0]);
  const int looks = highest + 1;
  FairnessTest furthest =
      binomial_test(Subject::ranks, cards, worth_nothing, (ranks_per_suit + 1 - first_ten) * of_one, looks);
  for (int rank = 1; rank <= highest; ++rank) {
    FairnessTest test = binomial_test(Subject::ranks, cards, ranks_[rank], of_one, looks);
    test.rank = static_cast<Rank>(rank);
    if (test.p_value < furthest.p_value) furthest = test;
  }
  return furthest;
}

// The chance of a run so long is at most the number of them to be expected.
FairnessTest FairnessTally::test_longest_run(std::int64_t longest) const {
  const double banker = winners_.expected / static_cast<double>(winners_.count);
  const auto after_another = static_cast<double>(runs_.count);
  const auto opening_a_shoe = static_cast<double>(winners_.count - runs_.count);
  const auto runs_reaching = [&](std::int64_t length) {
    double runs = 0;
    for (const double side : {banker, 1 - banker})
      runs += (opening_a_shoe + after_another * (1 - side)) * std::pow(side, static_cast<double>(length));
    return runs;
  };
  FairnessTest test{
      Subject::longest_run, winners_.count, longest, 0, {1, 1}, std::min(1.0, runs_reaching(longest))};
  while (runs_reaching(test.fair.high + 1) > level_of_one_test) ++test.fair.high;
  return test;
}

Fairness FairnessTally::judge(std::optional<std::int64_t> longest_run) const {
  Fairness fairness;
  if (ties_.count < fewest_trials) return fairness;
  const auto test = [&fairness](Subject subject, const Trials& trials) {
    if (trials.count >= fewest_trials)
      fairness.tests.push_back(binomial_test(subject, trials.count, trials.hits, trials.expected));
  };
  test(Subject::winners, winners_);
  test(Subject::ties, ties_);
  const std::int64_t cards = std::accumulate(ranks_.begin(), ranks_.end(), std::int64_t{0});
  if (cards >= fewest_trials) fairness.tests.push_back(test_ranks(cards));
  if (longest_run) test(Subject::runs, runs_);
  if (longest_run && runs_.count >= fewest_trials) fairness.tests.push_back(test_longest_run(*longest_run));
  test(Subject::bets, bets_);
  if (longest_run) test(Subject::larger_bets, larger_bets_);
  // The results that a file does give may be the wins alone.
  if (!lacks_side_results_) test(Subject::side_bets, side_bets_);

  if (std::ranges::any_of(fairness.tests, &FairnessTest::is_unlikely)) {
    fairness.verdict = Judgement::unlikely;
  } else if (ties_.count >= fewest_results_to_pass) {
    fairness.verdict = Judgement::consistent;
  }
  return fairness;
}

}  // namespace baccarat::history
