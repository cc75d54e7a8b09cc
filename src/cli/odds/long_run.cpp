#include "cli/odds/long_run.hpp"

#include <algorithm>
#include <new>
#include <ostream>
#include <thread>

#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat::cli {

ProgressLine::~ProgressLine() {
  if (shown_ >= 0) console_.err << "\r\x1b[K" << std::flush;
}

void ProgressLine::show(std::int64_t done) {
  const std::int64_t percent = std::min(done, rounds_) * 100 / rounds_;
  if (!console_.err_is_terminal || percent == shown_) return;
  shown_ = percent;
  console_.err << '\r' << tr("cli.sim.progress", percent, with_thousands(rounds_)) << std::flush;
}

Plan plan_with(const Arguments& arguments, std::initializer_list<const char*> keys) {
  Plan plan{.table = {.rules = arguments.rules()}};
  plan.seed =
      arguments.has("--seed") ? arguments.number("--seed", 0, UINT64_MAX).value_or(0) : entropy_seed();
  for (const std::string key : keys) {
    for (const std::string& value : arguments.values("--" + key)) {
      if (const auto error = set_option(plan, key, value)) throw Failure("--" + key + ": " + error->message);
    }
  }
  return plan;
}

int threads_of(const Arguments& arguments) {
  return static_cast<int>(
      arguments.number("--threads", 1, most_threads).value_or(std::thread::hardware_concurrency()));
}

void run_on_threads(int threads, std::int64_t rounds, Console& console,
                    const std::function<void(ThreadPool&)>& work) {
  std::optional<ProgressLine> progress(std::in_place, console, rounds);
  const auto show = [&progress](std::int64_t done) {
    progress->show(done);
    return true;
  };
  ThreadPool pool(threads, show);
  bool lacked_memory = false;
  try {
    work(pool);
  } catch (const std::bad_alloc&) {
    if (pool.size() == 1) throw;
    lacked_memory = true;
  }
  if (lacked_memory) {
    // The threads' stacks may have been what took the memory.
    ThreadPool alone(1, show);
    work(alone);
  }
  progress.reset();
  if (lacked_memory || pool.lacked_threads())
    console.err << "baccarat: " << tr("cli.sim.short-handed", threads) << '\n';
}

}  // namespace baccarat::cli
