#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "audit/binomial.hpp"
#include "rules/bets.hpp"

// Whether a file's rounds look as if they were dealt fairly. docs/audit.md gives the method.
namespace baccarat::history {

enum class Subject : std::uint8_t { winners, ties, ranks, runs, longest_run, bets, larger_bets, side_bets };
inline constexpr auto subject_names = std::to_array<std::string_view>(
    {"winners", "ties", "ranks", "runs", "longest-run", "bets", "larger-bets", "side-bets"});
constexpr std::string_view name(Subject subject) { return subject_names[static_cast<std::size_t>(subject)]; }

enum class Judgement : std::uint8_t { consistent, unlikely, too_few };
inline constexpr std::array<std::string_view, 3> judgement_names{"consistent", "unlikely", "too-few"};
constexpr std::string_view name(Judgement verdict) {
  return judgement_names[static_cast<std::size_t>(verdict)];
}

// The share of fair files that may fail one test. All the tests together then fail at most 1 in 100.
inline constexpr double level_of_one_test = 0.001;
static_assert(subject_names.size() * level_of_one_test <= 0.01);

// With fewer results, a game that gave one side two rounds in three would pass as often as not.
inline constexpr std::int64_t fewest_results_to_pass = 100;

struct FairnessTest {
  Subject subject = Subject::winners;
  std::int64_t trials = 0;
  std::int64_t observed = 0;
  double expected = 0;
  CountRange fair;  // what fair files give, but for level_of_one_test of them
  double p_value = 1;
  Rank rank = Rank::zero;  // of Subject::ranks, the one furthest out; zero is all that are worth nothing

  bool is_unlikely() const { return observed < fair.low || observed > fair.high; }
};

struct Fairness {
  Judgement verdict = Judgement::too_few;
  std::vector<FairnessTest> tests;  // those that the file allows

  const FairnessTest* find(Subject subject) const;
};

// Counts what the tests need, in constant memory.
class FairnessTally {
public:
  struct Backed {
    Bet bet = Bet::player;
    Money stake;
    std::optional<Verdict> verdict;
  };

  // A round's bets come before it.
  void add_bet(const Backed& backed);
  void end_round(const Round& cards, std::optional<Winner> winner, bool new_shoe, const Rules& rules);

  // With no longest run the rounds are not in playing order, and no test goes by their order.
  Fairness judge(std::optional<std::int64_t> longest_run) const;

private:
  struct Trials {
    std::int64_t count = 0;
    std::int64_t hits = 0;
    double expected = 0;

    void add(bool hit, double chance) { *this = {count + 1, hits + (hit ? 1 : 0), expected + chance}; }
  };

  void price(const Rules& rules);
  void add_side(Winner side);
  void add_main_bet(const Backed& backed, Winner winner);
  void add_side_bet(const Backed& backed);
  FairnessTest test_ranks(std::int64_t cards) const;
  FairnessTest test_longest_run(std::int64_t longest) const;

  int decks_ = 0;
  OwnBets own_bets_ = OwnBets::none;
  ByBet<double> chances_;  // of a win, pushes aside

  // Bets on one round win and lose together, so only its largest of each kind is a trial.
  std::optional<Backed> main_bet_;
  std::optional<Backed> side_bet_;

  std::optional<Winner> last_side_;
  Trials winners_;
  Trials ties_;
  Trials runs_;
  Trials bets_;
  Trials larger_bets_;
  Trials side_bets_;
  double staked_ = 0;
  bool lacks_side_results_ = false;
  std::array<std::int64_t, ranks_per_suit + 1> ranks_{};
};

}  // namespace baccarat::history
