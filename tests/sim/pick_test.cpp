#include "sim/pick.hpp"

#include "plans.hpp"
#include "sim/visits.hpp"

namespace baccarat {
namespace {

std::string pick_fault(const std::string& text) {
  const auto pick = parse_pick(text);
  return pick ? "read as " + to_text(*pick) : pick.error().message;
}

TEST_CASE("a pick is read in any case and with any blanks") {
  CHECK(pick_fault(" pb Pp bb") == "read as PBPPBB");
  CHECK(pick_fault("bbb > p, PPP>B ") == "read as BBB>P,PPP>B");
  CHECK(pick_fault("Follow") == "read as follow");
  CHECK(pick_fault(std::string(59, 'B') + "P") == "read as " + std::string(59, 'B') + "P");
}

TEST_CASE("a bad pick is refused at its place") {
  const std::pair<std::string, std::string> cases[]{
      {"PBXB", "P or B at character 3"},
      {"PB T", "P or B at character 4"},
      {"", "P or B at character 1"},
      {"BB莊", "P or B at character 3"},
      {"BBB>", "P or B at character 5"},
      {">P", "P or B at character 1"},
      {"BTB>P", "P or B at character 2"},
      {"BBB>P,", "P or B at character 7"},
      {"BBB>P,PPP", "\">\" at character 10"},
      {"BBB>PP", "\",\" at character 6"},
      {"BB>P, BB>B", "second trigger for BB, at character 7"},
      {std::string(61, 'P'), "60 letters in a row, at character 61"}};
  for (const auto& [text, part] : cases) {
    const std::string fault = pick_fault(text);
    CHECK_MESSAGE(fault.find(part) != std::string::npos, fault);
  }
  CHECK_FALSE(parse_plan("system=flat bet=tie pick=PB"));
  CHECK(parse_plan("system=flat bet=tie pick=follow"));
}

TEST_CASE("no pick changes the cost of a unit staked") {
  for (const std::string pick : {"PBPPBB", "BBB>P,PPP>B", "oppose"}) {
    const Report report = report_of(plan_of("seed=2 rounds=200000 system=flat,oscar pick=" + pick), 2);
    for (const SystemReport& system : report.systems) {
      CHECK(system.loss.exact > 0.01058);
      CHECK(system.loss.exact < 0.01235);
      CHECK(std::abs(system.loss.measured - system.loss.exact) < 1.5 * system.loss.margin);
    }
  }
}

TEST_CASE("a rebate changes no stake, and takes its rate off the cost") {
  const std::string plan = "seed=2 rounds=20000 system=martingale";
  const SystemReport plain = report_of(plan_of(plan)).systems.at(0);
  const SystemReport paid = report_of(plan_of(plan + " rebate=2%")).systems.at(0);
  CHECK(paid.staked == plain.staked);
  CHECK(paid.net == plain.net + paid.rebate);
  CHECK(static_cast<double>(paid.rebate.cents) ==
        doctest::Approx(0.02 * static_cast<double>(paid.staked.cents)).epsilon(1e-4));
  CHECK(paid.loss.exact == doctest::Approx(plain.loss.exact - 0.02));
  CHECK(report_of(plan_of("rounds=1000 rebate=0.5")).flat_loss.measured ==
        doctest::Approx(report_of(plan_of("rounds=1000")).flat_loss.measured - 0.005));
  for (const std::string bad : {"-1", "101", "1.234", "x", "%"}) CHECK_FALSE(parse_plan("rebate=" + bad));
}

TEST_CASE("visits that are shared out and packed give the report of one thread") {
  const Plan plan = plan_of("seed=5 rounds=20000 system=all pick=BB>P rebate=1");
  const std::vector<RecordedVisit> recorded(plan.systems.size(), {.net = Money::whole(20)});
  ThreadPool pool(1, {});
  VisitWork own(plan, 1, recorded);
  VisitWork helper(plan, 1, recorded);
  for (std::int64_t block = 0; block < own.blocks(); ++block)
    (block % 3 == 0 ? own : helper).do_block(pool, 0, block);
  own.merge(helper.pack());
  CHECK(own.report() == simulate(plan, pool, recorded));
}

}  // namespace
}  // namespace baccarat
