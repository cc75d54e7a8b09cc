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
#include "odds/odds.hpp"
#include "rules/own_bets.hpp"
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
       simulating("martingaleRound", {.rounds = 2'000'000, .systems = {named_system(Method::martingale)}})});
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
