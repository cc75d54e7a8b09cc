#include "sim/visits.hpp"

#include <utility>

#include "sim/fast_dealer.hpp"
#include "sim/packed.hpp"
#include "sim/visit_tally.hpp"

namespace baccarat {
namespace {

// Blocks depend on the plan alone and their scatters are added in order, so threads cannot change a digit.
constexpr std::int64_t most_blocks = 1024;
constexpr std::int64_t rounds_between_reports = 50'000;

struct RoundPays {
  std::array<Payout, both_sides.size()> by_side;
  Winner winner = Winner::tie;
};

// What all the workers read.
struct SharedSetup {
  explicit SharedSetup(const Plan& of)
      : plan(of),
        dealer(of.table.rules.decks, of.seed, of.bet, of.table.cut_in_shoe()),
        checkpoints(checkpoints_of(of)) {
    const BySide<Bet> bets = versions_of(plan.bet);
    for (RoundCode code = 0; code < round_code_count; ++code) {
      pays[code] = {
          {payout(bets.player, code, plan.table.rules), payout(bets.banker, code, plan.table.rules)},
          winner_of(code)};
    }
  }

  Plan plan;
  FastDealer dealer;
  std::vector<std::int64_t> checkpoints;
  std::array<RoundPays, round_code_count> pays;
};

// Aligned so that two threads never write to one cache line.
class alignas(128) Worker {
public:
  Worker(const SharedSetup& setup, std::span<const RecordedVisit> recorded) : setup_(&setup) {
    for (std::size_t i = 0; i < setup.plan.systems.size(); ++i)
      tallies_.emplace_back(setup.checkpoints.size(),
                            recorded.empty() ? std::nullopt : std::optional(recorded[i]));
  }

  // `scatters` has one for each system.
  void play_visit(std::int64_t visit, std::span<Scatter> scatters) {
    const Plan& plan = setup_->plan;
    bettors_.clear();
    for (const System& system : plan.systems) bettors_.emplace_back(plan, system);
    next_shoe_ = first_shoe_of_visit(visit);
    dealt_ = {};
    std::int64_t played = 0;
    for (std::size_t point = 0; point < setup_->checkpoints.size(); ++point) {
      const std::int64_t until = std::min(setup_->checkpoints[point], plan.rounds_of_visit(visit));
      while (played < until) played += play_up_to(static_cast<std::size_t>(until - played));
      for (std::size_t i = 0; i < bettors_.size(); ++i) tallies_[i].add_checkpoint(point, bettors_[i].net());
    }
    for (std::size_t i = 0; i < bettors_.size(); ++i) {
      tallies_[i].add_visit(bettors_[i]);
      scatters[i].add_visit(bettors_[i]);
    }
  }

  void merge(const Worker& other) {
    for (std::size_t i = 0; i < wins_.size(); ++i) wins_[i] += other.wins_[i];
    for (std::size_t i = 0; i < tallies_.size(); ++i) tallies_[i].merge(other.tallies_[i]);
  }

  void transfer(auto& bytes) {
    bytes(wins_);
    for (VisitTally& tally : tallies_) tally.transfer(bytes);
  }

  const Wins& wins() const { return wins_; }
  const std::vector<VisitTally>& tallies() const { return tallies_; }

private:
  // Stops early at the end of a shoe, and returns the rounds played.
  std::int64_t play_up_to(std::size_t most) {
    if (dealt_.empty()) {
      setup_->dealer.deal(next_shoe_++, shoe_);
      dealt_ = shoe_.rounds();
    }
    const auto rounds = dealt_.first(std::min(most, dealt_.size()));
    dealt_ = dealt_.subspan(rounds.size());
    for (const RoundCode code : rounds) {
      const RoundPays& pays = setup_->pays[code];
      ++wins_[static_cast<std::size_t>(pays.winner)];
      for (Bettor& bettor : bettors_) {
        if (bettor.ending() != Ending::played_on) continue;
        bettor.settle(pays.by_side[static_cast<std::size_t>(bettor.side())], pays.winner);
      }
    }
    return std::ssize(rounds);
  }

  const SharedSetup* setup_;
  std::vector<VisitTally> tallies_;
  Wins wins_{};
  std::vector<Bettor> bettors_;
  std::uint64_t next_shoe_ = 0;
  DealtShoe shoe_;
  std::span<const RoundCode> dealt_;  // what is left of `shoe_`
};

using Scatters = std::array<Scatter, most_systems>;

}  // namespace

struct VisitWork::State {
  State(const Plan& plan, int threads, std::span<const RecordedVisit> recorded)
      : setup(plan),
        idle(setup, recorded),
        workers(static_cast<std::size_t>(threads), idle),
        by_block(static_cast<std::size_t>(std::min(plan.visits(), most_blocks))) {}

  Worker all() const {
    Worker sum = idle;
    for (const Worker& worker : workers) sum.merge(worker);
    return sum;
  }

  SharedSetup setup;
  Worker idle;  // has played nothing
  std::vector<Worker> workers;
  std::vector<Scatters> by_block;
};

VisitWork::VisitWork(const Plan& plan, int threads, std::span<const RecordedVisit> recorded)
    : state_(std::make_unique<State>(plan, threads, recorded)) {}

VisitWork::~VisitWork() = default;

std::int64_t VisitWork::blocks() const { return std::ssize(state_->by_block); }

void VisitWork::do_block(ThreadPool& pool, int worker, std::int64_t block) {
  const Plan& plan = state_->setup.plan;
  Scatters scatters;
  std::int64_t unreported = 0;
  const std::int64_t end = plan.visits() * (block + 1) / blocks();
  for (std::int64_t visit = plan.visits() * block / blocks(); visit < end; ++visit) {
    state_->workers[worker].play_visit(visit, scatters);
    unreported += plan.rounds_of_visit(visit);
    if (unreported >= rounds_between_reports && !pool.count_done(worker, std::exchange(unreported, 0)))
      return;
  }
  state_->by_block[static_cast<std::size_t>(block)] = scatters;
  pool.count_done(worker, unreported);
}

std::string VisitWork::pack() const {
  Packer bytes;
  state_->all().transfer(bytes);
  bytes(state_->by_block);
  return bytes.take();
}

// A block that was done elsewhere is all zeros here, so adding to it changes no digit.
void VisitWork::merge(std::string_view packed) {
  Unpacker bytes(packed);
  Worker other = state_->idle;
  other.transfer(bytes);
  state_->workers.front().merge(other);
  std::vector<Scatters> by_block;
  bytes(by_block);
  for (std::size_t block = 0; block < by_block.size(); ++block) {
    for (std::size_t i = 0; i < most_systems; ++i) state_->by_block[block][i].merge(by_block[block][i]);
  }
}

Report VisitWork::report() const {
  const Plan& plan = state_->setup.plan;
  const Worker all = state_->all();
  Report report{.wins = all.wins(), .visits = plan.visits()};
  for (std::size_t i = 0; i < plan.systems.size(); ++i) {
    Scatter scatter;
    for (const Scatters& scatters : state_->by_block) scatter.merge(scatters[i]);
    report.systems.push_back(all.tallies()[i].report(plan, plan.systems[i], scatter));
  }
  add_spreads(report, all.tallies());
  return report;
}

}  // namespace baccarat
