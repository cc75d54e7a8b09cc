#include "sim/count/count_work.hpp"

#include "sim/count/best_trigger.hpp"
#include "sim/packed.hpp"

namespace baccarat {
namespace {

// Blocks depend on the plan alone and are added in order, so threads cannot change a digit.
constexpr std::int64_t most_count_blocks = 512;
constexpr std::int64_t fewest_shoes_in_block = 64;  // unless the bet is slow to price

// Enough rounds that few vector lanes are left empty.
constexpr std::size_t shoes_priced_together = 8;
constexpr std::int64_t counted_between_reports = 20'000;

// Adds one shoe to a tally, a round at a time.
class ShoeTally {
public:
  ShoeTally(CountTally& tally, const CountBuckets& buckets, int decks)
      : tally_(tally),
        buckets_(buckets),
        cards_(decks * cards_per_deck),
        depths_in_card_((1 << 16) / CountTally::cards_in_depth(decks) + 1) {}

  void add(const CountedRound& round, bool bets, double gain) {
    const int depth = (cards_ - round.unseen) * depths_in_card_ >> 16;
    const int bucket = buckets_.bucket_of(round);
    tally_.by_count[bucket].add(gain);
    ++tally_.rounds_by_depth[depth];
    ++rounds_;
    if (!bets) return;
    ++tally_.bets_by_count[bucket];
    tally_.bets_by_depth[depth].add(gain);
    gained_ += gain;
    paid_ += round.gain;
    has_bet_ = true;
  }

  // Gives its rounds.
  int finish() {
    tally_.shoes.add(gained_);
    tally_.paid.add(paid_);
    tally_.shoes_bet += has_bet_ ? 1 : 0;
    return rounds_;
  }

private:
  CountTally& tally_;
  const CountBuckets& buckets_;
  int cards_;
  int depths_in_card_;  // in 65,536ths, to spare a division
  int rounds_ = 0;
  double gained_ = 0;
  double paid_ = 0;
  bool has_bet_ = false;
};

CountReport strategy_for(const CountPlan& plan) {
  const Rules& rules = plan.deal.table.rules;
  CountReport report{.house_edge = -exact_gain(plan.deal.bet, full_shoe(rules.decks), rules),
                     .effects = effects_of_removal(plan.deal.bet, rules),
                     .trigger = plan.trigger};
  report.tags = plan.tags ? *plan.tags : tags_for(report.effects);
  report.correlation = correlation(report.tags, report.effects);
  report.perfect = plays_perfectly(plan, report.effects);
  return report;
}

}  // namespace

CountWork::CountWork(const CountPlan& plan)
    : plan_(plan),
      strategy_(strategy_for(plan)),
      dealer_(std::make_unique<CountingDealer>(plan.deal, strategy_.tags)),
      buckets_(strategy_.tags),
      reads_faces_(reads_faces(plan.deal.bet)),
      shoes_(shoes_for(plan.deal)),
      by_block_(static_cast<std::size_t>(std::clamp<std::int64_t>(
          shoes_ / (reads_faces_ ? 1 : fewest_shoes_in_block), 1, most_count_blocks))) {
  if (strategy_.trigger) return;
  exact_.emplace(plan.deal, dealer_->pays());
  if (strategy_.perfect) return;
  strategy_.trigger =
      best_trigger(plan.deal.table.rules.decks, *dealer_, *exact_, buckets_, strategy_.effects);
}

CountPlan CountWork::settled_plan() const {
  return strategy_.trigger ? CountPlan{plan_.deal, strategy_.tags, strategy_.trigger} : plan_;
}

int CountWork::count_shoe(std::uint64_t number, CountedShoe& shoe, CountTally& tally) const {
  ShoeTally rounds(tally, buckets_, plan_.deal.table.rules.decks);
  const auto play = [&rounds,
                     trigger = strategy_.trigger.value_or(Trigger{INT32_MAX})](const CountedRound& round) {
    rounds.add(round, reaches(round, trigger), round.gain);
  };
  if (reads_faces_) {
    dealer_->deal(number, shoe);
    std::ranges::for_each(shoe.rounds(), play);
  } else {
    dealer_->deal_worths(number, shoe.worths, play);
  }
  return rounds.finish();
}

int CountWork::play_shoes(std::uint64_t number, std::span<CountedShoe> shoes, CountTally& tally) const {
  for (CountedShoe& shoe : shoes) dealer_->deal(number++, shoe);
  const std::vector<double> gains = exact_->gains_before(shoes);
  const double* gain = gains.data();
  for (const CountedShoe& shoe : shoes) {
    ShoeTally rounds(tally, buckets_, plan_.deal.table.rules.decks);
    for (const CountedRound& round : shoe.rounds()) {
      rounds.add(round, *gain > 0, *gain);
      ++gain;
    }
    rounds.finish();
  }
  return static_cast<int>(gains.size());
}

void CountWork::do_block(ThreadPool& pool, int worker, std::int64_t block) {
  std::vector<CountedShoe> room(strategy_.perfect && !reads_faces_ ? shoes_priced_together : 1);
  CountTally tally;
  std::int64_t unreported = 0;
  const std::int64_t end = shoes_ * (block + 1) / blocks();
  for (std::int64_t dealt = shoes_ * block / blocks(); dealt < end; dealt += std::ssize(room)) {
    if (end - dealt < std::ssize(room)) room.resize(static_cast<std::size_t>(end - dealt));
    unreported +=
        strategy_.perfect ? play_shoes(dealt + 1, room, tally) : count_shoe(dealt + 1, room[0], tally);
    const bool is_due = strategy_.perfect || unreported >= counted_between_reports;
    if (is_due && !pool.count_done(worker, std::exchange(unreported, 0))) return;
  }
  by_block_[static_cast<std::size_t>(block)] = tally;
  pool.count_done(worker, unreported);
}

std::string CountWork::pack() const {
  Packer bytes;
  for (std::size_t block = 0; block < by_block_.size(); ++block) {
    if (by_block_[block].shoes.count > 0) bytes(block, by_block_[block]);
  }
  return bytes.take();
}

void CountWork::merge(std::string_view packed) {
  for (Unpacker bytes(packed); !bytes.empty();) {
    std::size_t block = 0;
    bytes(block);
    bytes(by_block_[block]);
  }
}

CountReport CountWork::report() const {
  CountTally all;
  for (const CountTally& tally : by_block_) all.merge(tally);
  CountReport report = strategy_;
  all.fill(report, plan_.deal);
  return report;
}

}  // namespace baccarat
