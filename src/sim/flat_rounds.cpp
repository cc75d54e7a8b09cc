// A run of rounds with no betting system. All it needs is how often each outcome came.
#include <memory>

#include "odds/odds.hpp"
#include "sim/fast_dealer.hpp"
#include "sim/margin.hpp"
#include "sim/simulate.hpp"

namespace baccarat {
namespace {

using CodeCounts = std::array<std::int64_t, round_code_count>;

constexpr std::int64_t batches_per_block = 128;
constexpr std::int64_t shoes_per_block = batches_per_block * FastDealer::batch_size;

std::int64_t count_block(const FastDealer& fast_dealer, std::uint64_t first_shoe, CodeCounts& counts) {
  FastDealer::Batch batch;
  std::int64_t rounds = 0;
  for (std::int64_t i = 0; i < batches_per_block; ++i) {
    fast_dealer.deal(first_shoe + i * FastDealer::batch_size, batch);
    for (const DealtShoe& shoe : batch) {
      for (const RoundCode code : shoe.rounds()) ++counts[code];
      rounds += std::ssize(shoe.rounds());
    }
  }
  return rounds;
}

Report report_of(const Plan& plan, const std::vector<CodeCounts>& by_worker) {
  Report report;
  double sum = 0;
  double squares = 0;
  for (RoundCode code = 0; code < round_code_count; ++code) {
    std::int64_t count = 0;
    for (const CodeCounts& counts : by_worker) count += counts[code];
    if (count == 0) continue;
    report.wins[static_cast<std::size_t>(winner_of(code))] += count;
    const double loss =
        -payout(plan.bet, code, plan.table.rules).basis_points / double{basis_points_in_whole};
    sum += static_cast<double>(count) * loss;
    squares += static_cast<double>(count) * loss * loss;
  }
  const auto rounds = static_cast<double>(plan.rounds);
  report.flat_loss = {sum / rounds, 0, house_edges(plan.table.rules)[plan.bet]};
  add_margin(report.flat_loss, plan,
             {.samples = plan.rounds,
              .squared_residuals = squares - sum * sum / rounds,
              .staked = rounds,
              .squared_stakes = rounds,
              .largest_stake = 1});
  return report;
}

}  // namespace

std::optional<Report> simulate_flat_rounds(const Plan& plan, ThreadPool& pool) {
  const int decks = plan.table.rules.decks;
  const auto fast_dealer = std::make_unique<FastDealer>(decks, plan.seed, plan.bet, plan.table.cut_in_shoe());
  std::vector<CodeCounts> by_worker(pool.size());
  std::uint64_t next_shoe = 1;
  std::atomic<std::int64_t> left = plan.rounds;

  // Nobody knows in which shoe the last round falls. So deal as many as are sure to fit, and look again.
  while (const std::int64_t blocks = left / (shoes_per_block * most_rounds_in_shoe(decks))) {
    const bool finished = pool.run(blocks, [&](int worker, std::int64_t block) {
      const std::int64_t rounds =
          count_block(*fast_dealer, next_shoe + block * shoes_per_block, by_worker[worker]);
      left -= rounds;
      pool.count_done(worker, rounds);
    });
    if (!finished) return std::nullopt;
    next_shoe += blocks * shoes_per_block;
  }
  DealtShoe shoe;
  for (std::int64_t last_few = left; last_few > 0; last_few -= std::ssize(shoe.rounds())) {
    fast_dealer->deal(next_shoe++, shoe);
    for (const RoundCode code :
         shoe.rounds().first(std::min(shoe.size, static_cast<std::size_t>(last_few)))) {
      ++by_worker[0][code];
    }
  }
  return report_of(plan, by_worker);
}

}  // namespace baccarat
