// Times the counts and the simulator against their baselines, and prints the seconds as JSON. The same
// program is built natively and as WebAssembly.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <functional>
#include <vector>

#include "bench/plain_counts.hpp"
#include "bench/plain_rounds.hpp"
#include "bench/vector_limit.hpp"
#include "odds/odds.hpp"
#include "rules/own_bets.hpp"
#include "sim/count/count_work.hpp"
#include "sim/simulate.hpp"

#ifdef __EMSCRIPTEN__
#include <emscripten/em_js.h>

// Emscripten's own clocks all run by the wall.
// clang-format off
EM_JS(double, node_cpu_seconds, (), {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
})
// clang-format on
#endif

namespace baccarat {
namespace {

struct Work {
  const char* name;
  double units;  // counts or rounds in one run
  std::function<std::int64_t()> run;
  double best = 1e9;
};

volatile std::int64_t sink = 0;

double seconds_on(clockid_t clock) {
#ifdef __EMSCRIPTEN__
  if (clock == CLOCK_THREAD_CPUTIME_ID) return node_cpu_seconds();
#endif
  timespec time{};
  clock_gettime(clock, &time);
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

// The runs take turns, so that whatever else the machine does meets them all alike.
void print_best_of(int turns, clockid_t clock, std::vector<Work> works) {
  for (int turn = 0; turn < turns; ++turn) {
    for (Work& work : works) {
      const double start = seconds_on(clock);
      sink = work.run();
      work.best = std::min(work.best, seconds_on(clock) - start);
    }
  }
  for (const Work& work : works) std::printf("\"%s\": %g, ", work.name, work.best / work.units);
}

// The call goes through a volatile pointer, so the compiler can skip none of the work.
Work counting(const char* name, int times, RoundCounts (*count)(const ValueCounts&)) {
  return {name, static_cast<double>(times), [=] {
            const ValueCounts shoe = full_shoe(max_decks).values();
            RoundCounts (*const volatile opaque)(const ValueCounts&) = count;
            std::int64_t sum = 0;
            for (int i = 0; i < times; ++i) sum += opaque(shoe).ways[1][1][0][0];
            return sum;
          }};
}

// A card is out, since what is slow to count from a full shoe is remembered.
Work pricing(const char* name, int times, const Rules& rules, std::span<const Bet> bets) {
  return {name, static_cast<double>(times), [=] {
            Composition shoe = full_shoe(max_decks);
            shoe.remove({Rank::five, Suit::hearts});
            Parsed<Odds> (*const volatile opaque)(const Composition&, const Rules&, std::span<const Bet>) =
                odds_of;
            std::int64_t sum = 0;
            for (int i = 0; i < times; ++i) sum += opaque(shoe, rules, bets)->by_winner[0];
            return sum;
          }};
}

// One on totals, one on pairs, suits and totals together, and one with every rank and the most tests allowed.
Rules with_sample_bets() {
  std::string largest;
  for (int i = 0; i < 25; ++i) {
    largest += std::string(i == 0 ? "" : " or ") + "winner.has " + "A23456789TJQK"[i % 13] +
               " and loser.suited" + " and loser.third = " + std::to_string(i % 10) +
               (i % 2 == 0 ? " and banker.pair" : " and not twins");
  }
  return {
      .own_bets = *take_up_bets(
          "baccarat-bets 1\nbet totals\npays 40 if player.wins and player.total = 6 and player.cards = 3\n"
          "bet mixed\npays 50 if winner.pair and winner.suited and loser.has K\npays 9 if winner.pair\n"
          "bet largest\npays 2 if " +
          largest)};
}

Work simulating(const char* name, const Plan& plan, int threads = 1) {
  return {name, static_cast<double>(plan.rounds),
          [=] { return simulate(plan, threads).value_or(Report{}).wins[0]; }};
}

CountReport counted(const CountPlan& plan) {
  CountWork work(plan);
  ThreadPool(1, {}).run(work);
  return work.report();
}

Work counting_cards(const char* name, const CountPlan& plan) {
  return {name, static_cast<double>(counted(plan).rounds), [=] { return counted(plan).bets; }};
}

// The unseen cards before each round of a plan's shoes.
std::vector<Composition> unseen_in(const Plan& plan) {
  const auto dealer = std::make_unique<CountingDealer>(plan, Tags{});
  std::vector<Composition> all;
  CountedShoe shoe;
  for (std::int64_t number = 1; number <= shoes_for(plan); ++number) {
    dealer->deal(number, shoe);
    Composition unseen = full_shoe(plan.table.rules.decks);
    shoe.replay([&](int place) { unseen.remove({static_cast<Rank>(shoe.worths[place])}); },
                [&](const CountedRound&) { all.push_back(unseen); });
  }
  return all;
}

// Banker's polynomial has nearly every term, so it is the slowest. False if the two ways decide differently.
bool measure_perfect_play() {
  const Plan few{.rounds = 10'000};
  const std::vector<Composition> unseen = unseen_in(few);
  const auto decide_each = [&] {
    return std::ranges::count_if(
        unseen, [&](const Composition& shoe) { return odds_of(shoe, {})->bets[few.bet].house_edge < 0; });
  };
  if (decide_each() != counted({.deal = few, .perfect = true}).bets) return false;
  std::vector<ValueCounts> shoes;
  shoes.reserve(unseen.size());
  for (const Composition& shoe : unseen) shoes.push_back(shoe.values());
  std::vector<double> gains(shoes.size());
  const GainPolynomial polynomial(*std::make_unique<PaysByWorth>(few.bet, Rules{}));
  const auto count = static_cast<double>(shoes.size());
  const auto evaluating = [&](const char* name, VectorPath path) {
    return Work{name, count, [&, path] {
                  polynomial.evaluate(shoes, gains, path);
                  return std::int64_t{gains.back() > 0};
                }};
  };
  print_best_of(10, CLOCK_THREAD_CPUTIME_ID,
                {{"pricedRound", count, decide_each},
                 counting_cards("perfectRound", {.deal = {.rounds = 500'000}, .perfect = true})});
  std::vector works{evaluating("polynomial", best_vector_path()),
                    evaluating("plainPolynomial", VectorPath::plain)};
#ifdef __x86_64__
  const auto multiplications = static_cast<std::int64_t>(shoes.size() * polynomial.multiplications());
  if (best_vector_path() == VectorPath::avx2)
    works.push_back({"polynomialLimit", count,
                     [=] { return multiply_and_add(multiplications, static_cast<float>(sink % 2 + 1)); }});
#endif
  print_best_of(100, CLOCK_THREAD_CPUTIME_ID, works);
  return true;
}

int measure() {
  const ValueCounts shoe = full_shoe(max_decks).values();
  if (count_rounds(shoe) != plain_count_rounds(shoe)) return EXIT_FAILURE;
  constexpr std::int64_t plain_rounds = 1'000'000;
  const Rules rules = with_sample_bets();
  const auto own = bets_in(rules.own_bets);
  std::printf("{");
  print_best_of(
      300, CLOCK_THREAD_CPUTIME_ID,
      {counting("plainCounts", 1, [](const ValueCounts& values) { return plain_count_rounds(values); }),
       counting("counts", 200, count_rounds), pricing("prices", 200, {}, std::span(all_bets).first(29)),
       pricing("allPrices", 200, {}, all_bets),
       pricing("ourPrice", 200, {}, std::span(all_bets).subspan(9, 1)),
       pricing("ownPrice", 200, rules, own.first(1))});
  print_best_of(
      15, CLOCK_THREAD_CPUTIME_ID,
      {pricing("mixedPrice", 1, rules, own.subspan(1, 1)), pricing("largestPrice", 1, rules, own.last(1))});
  print_best_of(
      30, CLOCK_THREAD_CPUTIME_ID,
      {{"plainRound", plain_rounds, [] { return plain_deal_rounds(plain_rounds, sink)[0]; }},
       simulating("round", {.rounds = 4'000'000}),
       simulating("ownRound", {.table = {.rules = rules}, .rounds = 4'000'000, .bet = own[0]}),
       counting_cards("tagRound", {{.rounds = 4'000'000, .bet = Bet::three_card_seven},
                                   Tags{0, 0, 0, 0, -1, -1, -1, -1, 2, 2},
                                   Trigger{400}}),
       simulating("martingaleRound", {.rounds = 2'000'000, .systems = {named_system(Method::martingale)}})});
  if (!measure_perfect_play()) return EXIT_FAILURE;
#ifndef __EMSCRIPTEN__
  const Plan long_run{.rounds = 30'000'000};
  print_best_of(15, CLOCK_MONOTONIC,
                {simulating("oneThread", long_run), simulating("twoThreads", long_run, 2)});
#endif
  std::printf("\"compiler\": \"%s\"}\n", __VERSION__);
  return EXIT_SUCCESS;
}

}  // namespace
}  // namespace baccarat

int main() { return baccarat::measure(); }
