#include "sim/thread_pool.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#ifndef __EMSCRIPTEN__
#include <exception>
#include <thread>
#endif

namespace baccarat {

ThreadPool::ThreadPool(int threads, RoundsProgress progress)
    : size_(std::clamp(threads, 1, most_threads)), progress_(std::move(progress)) {}

bool ThreadPool::run(std::int64_t blocks, const std::function<void(int, std::int64_t)>& work) {
  std::atomic<std::int64_t> next = 0;
  share(static_cast<int>(std::min<std::int64_t>(size_, blocks)), [&](int worker) {
    for (std::int64_t block = next++; block < blocks && !cancelled_; block = next++) work(worker, block);
  });
  return !cancelled_;
}

bool ThreadPool::run(BlockWork& work) {
  return run(work.blocks(), [&](int worker, std::int64_t block) { work.do_block(*this, worker, block); });
}

#ifdef __EMSCRIPTEN__
void ThreadPool::share(int /*workers*/, const std::function<void(int)>& task) { task(0); }
#else
// An exception that left a thread, or passed one by, would end the program. So it waits until all have
// joined.
void ThreadPool::share(int workers, const std::function<void(int)>& task) {
  std::vector<std::exception_ptr> failures(size_);
  const auto attempt = [&](int worker) {
    try {
      task(worker);
    } catch (...) {
      failures[worker] = std::current_exception();
      cancelled_ = true;
    }
  };
  std::vector<std::thread> threads;
  try {
    for (int worker = 1; worker < workers; ++worker) threads.emplace_back(attempt, worker);
  } catch (const std::exception&) {
    lacked_threads_ = true;
  }
  attempt(0);
  for (std::thread& thread : threads) thread.join();
  for (const std::exception_ptr& failure : failures) {
    if (failure) std::rethrow_exception(failure);
  }
}
#endif

bool ThreadPool::count_done(int worker, std::int64_t rounds) {
  const std::int64_t done = rounds_done_ += rounds;
  if (worker == 0 && progress_ && !progress_(done)) cancelled_ = true;
  return !cancelled_;
}

}  // namespace baccarat
