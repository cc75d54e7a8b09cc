#include "app/odds/system_trial.hpp"

#include "app/visitor.hpp"

namespace baccarat {
namespace {

using test::mentions;

struct Trier {
  void open(const std::string& file) {
    visitor.app.receive({ToApp::file, "night.txt", file});
    visitor.serve();
  }

  // What Martingale, the second of the usual systems, did.
  std::string try_systems() {
    trial.open();
    visitor.serve();
    const auto& run = trial.simulator.latest();
    return run ? summary_text(*run, run->report.systems.at(1)) : trial.simulator.job.trouble();
  }

  test::Visitor visitor;
  SystemTrial& trial = test::model<ReplayMode>(visitor.app).trial;
};

TEST_CASE_FIXTURE(Trier, "a system is tried on the viewer's file, and each file has its own results") {
  open("P P B T P B\n");
  const std::string first = try_systems();
  CHECK(first.starts_with("Martingale on your rounds: +17, with 110 staked. Rounds played: 6. On shuffled"));
  CHECK_FALSE(test::model<OddsDesk>(visitor.app).simulator.latest());
  trial.close();
  CHECK(try_systems() == first);

  trial.simulator.set_bet(Bet::player);
  open("B B B\n");
  CHECK_FALSE(trial.is_open());
  CHECK(try_systems().starts_with("Martingale on your rounds: −70,"));
}

TEST_CASE_FIXTURE(Trier, "a trial says why it cannot be played, and what was wrong in the file") {
  open("P P B\n");
  trial.simulator.set_bet(Bet::small);
  CHECK(mentions(try_systems(), "Round 1 does not say enough"));
  open("Player,Banker,Winner\nK 8,5 2,Banker\n");
  CHECK(try_systems().starts_with("Martingale on your rounds: +15,"));
  CHECK(mentions(trial.simulator.latest().value_or(Simulator::Run{}).notes.at(0),
                 "Problems in these rounds: 1."));
}

TEST_CASE_FIXTURE(Trier, "Back leaves a trial for the rounds, and Forward returns to it") {
  open("P P B\n");
  const std::string rounds = visitor.heard(ToHost::place).back().name;
  try_systems();
  const std::string system = visitor.heard(ToHost::place).back().name;
  visitor.app.receive({ToApp::go, rounds});
  CHECK_FALSE(trial.is_open());
  CHECK(visitor.game.tab() == Tab::replay);
  visitor.app.receive({ToApp::go, system});
  CHECK(trial.is_open());
}

TEST_CASE_FIXTURE(Trier, "a record is tried under its own rules") {
  open("natural-nine-record 1\ntable rules=even-money\nstack 9H 8C 2S 7D 4D 2H\ndeal\nfinish\nend\n");
  CHECK(try_systems().starts_with("Martingale on your rounds: +10,"));
}

}  // namespace
}  // namespace baccarat
