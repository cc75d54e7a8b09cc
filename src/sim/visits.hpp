#pragma once

#include <memory>
#include <span>

#include "sim/plan.hpp"
#include "sim/report.hpp"
#include "sim/thread_pool.hpp"

namespace baccarat {

// Many visits, each played by every system on the same shoes.
class VisitWork final : public BlockWork {
public:
  // `recorded` is empty, or has a visit for each system, to be set beside the shuffled ones.
  VisitWork(const Plan& plan, int threads, std::span<const RecordedVisit> recorded = {});
  ~VisitWork() override;

  std::int64_t blocks() const override;
  void do_block(ThreadPool& pool, int worker, std::int64_t block) override;
  std::string pack() const override;
  void merge(std::string_view packed) override;

  // Once every block is done or merged.
  Report report() const;

private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace baccarat
