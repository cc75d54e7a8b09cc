#include <cmath>

#include "odds/odds.hpp"
#include "plans.hpp"
#include "record/recorder.hpp"
#include "rules/own_bets.hpp"
#include "sim/count/count_work.hpp"

namespace baccarat {
namespace {

CountPlan counting(const std::string& options, const std::string& tags = "",
                   const std::string& trigger = "") {
  CountPlan plan{plan_of(options)};
  if (!tags.empty()) plan.tags = *parse_tags(tags);
  if (!trigger.empty()) plan.trigger = *parse_trigger(trigger);
  return plan;
}

CountPlan perfectly(const std::string& options) { return {.deal = plan_of(options), .perfect = true}; }

CountReport counted(const CountPlan& plan, int threads = 2) {
  CountWork work(plan);
  ThreadPool(threads, {}).run(work);
  return work.report();
}

const std::string dragon_tags = "0 0 0 -1 -1 -1 -1 2 2 0";

// Calls visit(unseen, round) for each round of a real table's first shoes.
void watch_table(const Plan& plan, std::int64_t shoes, const auto& visit) {
  Recorder table(plan.table);
  table.apply({.verb = Verb::shuffle, .seed = plan.seed});
  while (shoes > 0) {
    const Composition unseen = *unseen_cards(table.view());
    table.apply({.verb = Verb::deal});
    table.apply({.verb = Verb::finish});
    visit(unseen, table.view().finished_round.value());
    if (!table.view().shoe.finished) continue;
    table.apply({.verb = Verb::shuffle});
    --shoes;
  }
}

TEST_CASE("the effects of removal are the published ones") {
  const auto rounded = [](Bet bet, double scale) {
    const Effects effects = effects_of_removal(bet, {});
    Tags whole{};
    for (std::size_t i = 0; i < whole.size(); ++i)
      whole[i] = static_cast<int>(std::lround(effects[i] * scale));
    return to_text(whole);
  };
  CHECK(rounded(Bet::banker, 1e7) == "440 522 649 1157 -827 -1132 -827 -502 -231 188");
  CHECK(rounded(Bet::three_card_seven, 1e6) == "498 -896 -1076 -2680 -2635 -3242 -3584 5378 4785 863");
  CHECK(effects_of_removal(Bet::player_pair, {}) == Effects{});
}

TEST_CASE("derived tags are small, balanced and close to the effects") {
  for (const Bet bet : {Bet::banker, Bet::tie, Bet::three_card_seven, Bet::three_card_eight, Bet::big}) {
    const Effects effects = effects_of_removal(bet, {});
    const Tags tags = tags_for(effects);
    int balance = 3 * tags[0];
    for (const int tag : tags) {
      CHECK(std::abs(tag) <= 5);
      balance += tag;
    }
    CHECK(balance == 0);
    CHECK(correlation(tags, effects) > 0.97);
  }
}

TEST_CASE("tags and triggers are read as people write them, or refused by name") {
  CHECK(to_text(*parse_tags("+1, 1,−2 -2 -2 -1 -1 -2 4 1")) == "1 1 -2 -2 -2 -1 -1 -2 4 1");
  CHECK(parse_tags("1 2 3").error().message.ends_with("has 3."));
  CHECK(parse_tags("0 0 0 0.5 0 0 0 0 0 0").error().message.starts_with("\"0.5\", the tag for 4,"));
  CHECK_FALSE(parse_tags("0 0 0 0 0 0 0 0 0 1001"));
  CHECK(parse_trigger("-1.25")->hundredths == -125);
  CHECK_FALSE(parse_trigger("--1"));
}

TEST_CASE("a count bets the rounds that a counter at a real table bets") {
  for (const std::string options :
       {"bet=three-card-seven", "bet=banker decks=1 rules=half-on-six", "bet=either-pair decks=6 cut=52"}) {
    const CountPlan plan = counting("seed=3 rounds=1500 " + options, "1 0 0 -1 -1 -1 -1 2 2 0", "1.5");
    const CountReport report = counted(plan);
    const Rules& rules = plan.deal.table.rules;
    std::int64_t rounds = 0;
    Moments gains;
    watch_table(plan.deal, report.shoes, [&](const Composition& unseen, const Round& round) {
      int running = 0;
      for (int worth = 0; worth < value_count; ++worth)
        running += plan.tags->at(worth) * (full_shoe(rules.decks).values()[worth] - unseen.values()[worth]);
      ++rounds;
      if (running * 52 >= 1.5 * unseen.size()) gains.add(gain_on(plan.deal.bet, round, rules));
    });
    CHECK(report.rounds == rounds);
    CHECK(report.bets == gains.count);
    CHECK(report.edge == doctest::Approx(gains.mean()));
    CHECK(report.rounds == doctest::Approx(1500).epsilon(0.06));
  }
}

TEST_CASE("perfect play makes the decisions of odds_of() at a real table") {
  for (const std::string options : {"bet=three-card-seven", "bet=banker decks=1", "bet=tie-7 decks=2",
                                    "bet=player-margin decks=2", "bet=either-pair"}) {
    const CountPlan plan = perfectly("seed=4 rounds=600 " + options);
    const CountReport report = counted(plan);
    Moments gains;
    watch_table(plan.deal, report.shoes, [&](const Composition& unseen, const Round&) {
      const double gain = -odds_of(unseen, plan.deal.table.rules)->bets[plan.deal.bet].house_edge;
      if (gain > 0) gains.add(gain);
    });
    CAPTURE(options);
    CHECK(gains.count > 0);
    CHECK(report.bets == gains.count);
    CHECK(std::abs(report.edge - gains.mean()) < 1e-5);
  }
}

TEST_CASE("an own bet is counted, whatever it reads") {
  const Rules rules = with_own_bets(
      {.decks = 1},
      *take_up_bets(
          "baccarat-bets 1\n"
          "bet draws\npays 30 if player.start = 5 and banker.third > 4\npays 14 if player.third = 7\n"
          "bet royal\npays 25 if player.suited and player.has K\npays 2 if player.suited\n"));
  for (const Bet bet : bets_in(rules.own_bets)) {
    const Plan plan{.table = {.rules = rules}, .seed = 2, .rounds = 15, .bet = bet};
    const CountReport perfect = counted({.deal = plan, .perfect = true});
    Moments exact;
    watch_table(plan, perfect.shoes, [&](const Composition& unseen, const Round&) {
      if (const double gain = exact_gain(bet, unseen, rules); gain > 0) exact.add(gain);
    });
    CAPTURE(name(bet));
    CHECK(exact.count > 0);
    CHECK(perfect.bets == exact.count);
    CHECK(std::abs(perfect.edge - exact.mean()) < 1e-5);
    const CountReport flat = counted({{.table = plan.table, .rounds = 400, .bet = bet}, Tags{}, Trigger{}});
    Moments paid;
    watch_table({.table = plan.table}, flat.shoes,
                [&](const Composition&, const Round& round) { paid.add(gain_on(bet, round, rules)); });
    CHECK(flat.edge == doctest::Approx(paid.mean()));
  }
}

TEST_CASE("the polynomial is within its bound, and the same on every path and in every lane") {
  for (const Bet bet : {Bet::banker, Bet::small, Bet::tie_0}) {
    std::vector<ValueCounts> shoes;
    std::vector<double> exact;
    watch_table(plan_of("seed=6"), 1, [&](const Composition& unseen, const Round&) {
      shoes.push_back(unseen.values());
      exact.push_back(exact_gain(bet, unseen, {}));
    });
    const GainPolynomial polynomial(*std::make_unique<PaysByWorth>(bet, Rules{}));
    std::vector<double> plain(shoes.size());
    std::vector<double> best(shoes.size());
    polynomial.evaluate(shoes, plain, VectorPath::plain);
    polynomial.evaluate(std::span(shoes).first(5), best);
    polynomial.evaluate(std::span(shoes).subspan(5), std::span(best).subspan(5));
    CHECK(plain == best);
    for (std::size_t i = 0; i < shoes.size(); ++i)
      CHECK(std::abs(plain[i] - exact[i]) < GainPolynomial::error_bound / 10);
  }
}

// Eliot Jacobson's. A run that is short enough for a test gives the share closely, and the gain to its
// interval.
TEST_CASE("the published counts bet their share of rounds, and earn their units") {
  struct Row {
    std::string bet;
    std::string tags;
    std::string trigger;
    double share;
    double per_shoe;
  };
  for (const Row& row : {Row{"three-card-seven", dragon_tags, "4", 0.092, 0.597},
                         Row{"three-card-eight", "1 1 -2 -2 -2 -1 -1 -2 4 1", "11", 0.046, 0.237},
                         Row{"bad-beat", "0 1 1 1 1 1 1 -5 -5 1", "6", 0.1431, 1.23}}) {
    const CountReport report =
        counted(counting("seed=1 rounds=10000000 bet=" + row.bet, row.tags, row.trigger));
    CAPTURE(row.bet);
    CHECK(std::abs(report.bet_share() - row.share) < 0.001);
    CHECK(std::abs(report.per_shoe - row.per_shoe) < report.margin);
    CHECK(report.margin < row.per_shoe / 4);
    const CountPlan open = counting("seed=1 rounds=1 bet=" + row.bet, row.tags);
    CHECK(std::abs(counted(open).trigger.value().hundredths - parse_trigger(row.trigger)->hundredths) <= 100);
  }
}

TEST_CASE("perfect play earns its known units") {
  const std::pair<std::string, double> rows[]{{"banker rounds=400000", 0.00063},
                                              {"three-card-seven rounds=200000", 0.691},
                                              {"three-card-eight rounds=200000", 0.297},
                                              {"player-pair rounds=150000", 0.186}};
  for (const auto& row : rows) {
    const auto& [options, per_shoe] = row;
    const CountReport report = counted(perfectly("seed=1 bet=" + options));
    CAPTURE(row.first);
    CHECK(std::abs(report.per_shoe - per_shoe) < 1.5 * report.margin);
    CHECK(report.margin < per_shoe / 4);
  }
}

TEST_CASE("a deeper cut takes most of the gain, and a bet with no effects is played perfectly") {
  const std::string dragon = "seed=1 rounds=60000 bet=three-card-seven";
  CHECK(counted(perfectly(dragon + " cut=104")).per_shoe < counted(perfectly(dragon)).per_shoe / 3);
  CHECK(counted(counting("rounds=100 bet=banker-pair")).perfect);
}

TEST_CASE("a count's interval covers, and a run too short for one has none") {
  int covered = 0;
  for (int seed = 0; seed < 40; ++seed) {
    const std::string options = "bet=three-card-seven rounds=30000 seed=" + std::to_string(seed);
    const CountReport report = counted(counting(options, dragon_tags, "4"), 1);
    covered += std::abs(report.per_shoe - 0.597) < report.margin ? 1 : 0;
  }
  CHECK(covered >= 35);
  CHECK(counted(counting("bet=three-card-seven rounds=300", dragon_tags, "4")).no_interval);
  CHECK(counted(perfectly("bet=banker rounds=5000")).no_interval);
}

TEST_CASE("neither threads nor sharing out change a count, and its bins hold every round") {
  for (const CountPlan& plan :
       {counting("seed=8 rounds=50000 bet=three-card-eight"), perfectly("seed=8 rounds=20000 bet=small")}) {
    const CountReport report = counted(plan, 3);
    CountWork own(plan);
    CountWork helper(own.settled_plan());
    ThreadPool pool(1, {});
    for (std::int64_t block = own.blocks(); block-- > 0;)
      (block % 3 == 0 ? own : helper).do_block(pool, 0, block);
    own.merge(helper.pack());
    CHECK(own.report() == report);
    for (const auto& bins : {report.by_count, report.by_depth}) {
      CountBin all;
      for (const CountBin& bin : bins) all = {0, all.rounds + bin.rounds, all.bets + bin.bets};
      CHECK(all == CountBin{0, report.rounds, report.bets});
    }
  }
}

}  // namespace
}  // namespace baccarat
