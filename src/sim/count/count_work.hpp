#pragma once

#include <memory>
#include <vector>

#include "sim/count/count_tally.hpp"
#include "sim/count/exact_play.hpp"
#include "sim/thread_pool.hpp"

namespace baccarat {

// Bets one unit on each round that a count, or perfect play, favours.
class CountWork final : public BlockWork {
public:
  // Derives what the plan leaves open.
  explicit CountWork(const CountPlan& plan);

  // The plan with nothing left to derive, if it can be put so.
  CountPlan settled_plan() const;

  std::int64_t blocks() const override { return std::ssize(by_block_); }
  void do_block(ThreadPool& pool, int worker, std::int64_t block) override;
  std::string pack() const override;
  void merge(std::string_view packed) override;

  // Once every block is done or merged.
  CountReport report() const;

private:
  // Each deals from that shoe's number, and gives the rounds dealt.
  int count_shoe(std::uint64_t number, CountedShoe& shoe, CountTally& tally) const;
  int play_shoes(std::uint64_t number, std::span<CountedShoe> shoes, CountTally& tally) const;

  CountPlan plan_;
  CountReport strategy_;
  std::unique_ptr<const CountingDealer> dealer_;
  std::optional<ExactPlay> exact_;
  CountBuckets buckets_;
  bool reads_faces_;
  std::int64_t shoes_;
  std::vector<CountTally> by_block_;
};

}  // namespace baccarat
