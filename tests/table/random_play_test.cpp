#include <algorithm>

#include "record/recorder.hpp"
#include "record/replayer.hpp"
#include "support/scripted.hpp"
#include "table/shuffle.hpp"

using namespace baccarat;

namespace {

std::string_view pick(Random& random, std::initializer_list<std::string_view> choices) {
  return choices.begin()[random.below(static_cast<int>(choices.size()))];
}

std::string random_command(Random& random) {
  const std::string seat(pick(random, {"", "", "", "seat 2 ", "seat 7 "}));
  const std::string bet(
      pick(random, {"player", "banker", "banker", bet_names[random.below(bet_names.size())]}));
  const std::string amount(pick(random, {"0", "5", "7.77", "25", "25", "100", "480"}));
  const int kind = random.below(40);
  if (kind < 9) return seat + "bet " + bet + " " + amount;
  if (kind < 12) return seat + "buy " + amount;
  if (kind < 16)
    return seat + std::string(pick(
                      random, {"undo", "clear", "double", "repeat", "remove banker", "offer 5", "leave"}));
  if (kind < 22)
    return seat +
           std::string(pick(random, {"look", "turn", "turn", "pass", "turn banker 2", "look player 3"}));
  if (kind < 39)
    return std::string(pick(random, {"deal", "deal", "next", "next", "next", "next 3", "finish"}));
  return std::string(pick(
      random, {"shuffle", "shuffle", "stack 9H 8C 2S 7D 4D 2H K K 9", "table big", "table mini squeeze=on",
               "table rules=half-on-six", "table rules=standard commission=2.75 decks=2"}));
}

// Follows the money from the events alone, and the payouts from the rules.
Money inflow(const std::vector<Event>& events, const View& view) {
  Money sum;
  for (const Event& event : events) {
    if (event.what == Happening::chips_bought) sum += event.amount;
    if (event.what == Happening::seat_left) sum -= event.amount;
    if (event.what != Happening::bet_settled) continue;
    sum += settle(event.settlement.bet, event.settlement.stake, test::must(view.finished_round),
                  view.settings.rules)
               .net;
  }
  return sum;
}

void check_money(const View& view, Money expected) {
  Money held;
  for (const Seat& seat : view.seats) {
    held += seat.worth();
    REQUIRE((seat.owed >= Money{} && seat.chips >= seat.owed));
    REQUIRE(std::ranges::max(seat.bets.values) <= view.settings.maximum);
  }
  REQUIRE(held == expected);
}

struct FailOnProblem : ReplayListener {
  void on_problem(const Problem& problem) override { FAIL(problem.message); }
};

}  // namespace

TEST_CASE("random commands conserve money, and the record gives back the same table at every step") {
  std::int64_t rounds = 0;
  for (std::uint64_t seed = 1; seed <= 24; ++seed) {
    Random random(seed, 0);
    Recorder recorder(
        test::must(with_options({}, seed % 2 == 0 ? "big decks=1 side-bets=all" : "decks=2 side-bets=all")));
    test::play(recorder, "shuffle seed=" + std::to_string(seed));
    Replayer so_far;
    FailOnProblem listener;
    Money expected;
    for (int step = 0; step < 500; ++step) {
      const std::string command = random_command(random);
      INFO("seed ", seed, ", step ", step, ": ", command);
      const Table before = recorder.table();
      const Response response = recorder.apply(test::must(parse_command(command)));
      if (response.refusal) REQUIRE(recorder.table() == before);
      expected += inflow(response.events, recorder.view());
      check_money(recorder.view(), expected);

      so_far.feed(recorder.take_lines(), listener);
      Replayer loaded = so_far;
      loaded.feed(recorder.tail() + recorder.end_line(), listener);
      loaded.finish(listener);
      REQUIRE(loaded.table() == recorder.table());
    }
    rounds += recorder.view().rounds;
  }
  CHECK(rounds > 200);
}
