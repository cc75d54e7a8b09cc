#include "sim/margin.hpp"

#include <cmath>

#include "plans.hpp"

namespace baccarat {
namespace {

LossPerUnit loss_of(const Plan& plan) {
  const Report report = report_of(plan);
  return plan.systems.empty() ? report.flat_loss : report.systems[0].loss;
}

TEST_CASE("the confidence interval is as wide as the runs really scatter") {
  for (const char* text : {"rounds=4000", "rounds=4000 visit-rounds=20 system=dalembert stop-win=50"}) {
    constexpr int runs = 100;
    Plan plan = plan_of(text);
    double squares = 0;
    for (plan.seed = 0; plan.seed < runs; ++plan.seed) {
      const LossPerUnit loss = loss_of(plan);
      squares += std::pow((loss.measured - loss.exact) / loss.margin * deviations_for_95, 2);
    }
    CHECK(std::abs(std::sqrt(squares / runs) - 1) < 0.25);
  }
}

TEST_CASE("an interval covers the exact edge where large losses or wins are rare") {
  for (const char* text :
       {"system=martingale rounds=600 visit-rounds=20 unit=1 limits=1-64 bankroll=100000",
        "system=flat rounds=1500 visit-rounds=50 stop-win=5", "bet=three-card-seven rounds=120"}) {
    Plan plan = plan_of(text);
    int given = 0;
    int missed = 0;
    for (plan.seed = 0; plan.seed < 60; ++plan.seed) {
      const LossPerUnit loss = loss_of(plan);
      if (loss.no_interval) continue;
      ++given;
      missed += std::abs(loss.measured - loss.exact) > loss.margin ? 1 : 0;
    }
    CAPTURE(text);
    CHECK(given >= 50);
    CHECK(missed <= 5);
  }
}

TEST_CASE("where no interval would cover there is none, and the reason") {
  for (const auto& [text, reason] :
       {std::pair{"system=martingale rounds=2000 visit-rounds=50 limits=1-100000 unit=1 bankroll=100000",
                  NoInterval::rare_swings},
        {"bet=three-card-seven rounds=30", NoInterval::rare_swings},
        {"system=flat rounds=1000", NoInterval::too_few},
        {"bet=suited-pair decks=1 rounds=1000", NoInterval::cannot_win}}) {
    const LossPerUnit loss = loss_of(plan_of(text));
    CHECK(loss.margin == 0);
    CHECK(loss.no_interval == reason);
  }
}

}  // namespace
}  // namespace baccarat
