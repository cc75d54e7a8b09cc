#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>

#include "cli/subcommand.hpp"
#include "sim/plan.hpp"
#include "sim/thread_pool.hpp"

// What the commands that deal many shoes share.
namespace baccarat::cli {

// One line on a terminal, rewritten at each whole percent and wiped at the end.
class ProgressLine {
public:
  ProgressLine(Console& console, std::int64_t rounds) : console_(console), rounds_(rounds) {}
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine();

  void show(std::int64_t done);

private:
  Console& console_;
  std::int64_t rounds_;
  std::int64_t shown_ = -1;
};

// The rules, the seed, and those of set_option()'s keys that were given as options.
Plan plan_with(const Arguments& arguments, std::initializer_list<const char*> keys);

int threads_of(const Arguments& arguments);

// Shows the work's progress. Calls it again with one thread if more ran out of memory.
void run_on_threads(int threads, std::int64_t rounds, Console& console,
                    const std::function<void(ThreadPool&)>& work);

}  // namespace baccarat::cli
