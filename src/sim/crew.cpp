#include "sim/crew.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#ifndef __EMSCRIPTEN__
#include <thread>
#endif

namespace baccarat {

Crew::Crew(int threads, RoundsProgress progress)
    : size_(std::clamp(threads, 1, most_threads)), progress_(std::move(progress)) {}

bool Crew::run(std::int64_t blocks, const std::function<void(int, std::int64_t)>& work) {
  std::atomic<std::int64_t> next = 0;
  const auto take_blocks = [&](int worker) {
    for (std::int64_t block = next++; block < blocks && !cancelled_; block = next++) work(worker, block);
  };
#ifdef __EMSCRIPTEN__
  take_blocks(0);
#else
  std::vector<std::thread> threads;
  for (int worker = 1; worker < size_ && worker < blocks; ++worker) threads.emplace_back(take_blocks, worker);
  take_blocks(0);
  for (std::thread& thread : threads) thread.join();
#endif
  return !cancelled_;
}

bool Crew::count_done(int worker, std::int64_t rounds) {
  const std::int64_t done = rounds_done_ += rounds;
  if (worker == 0 && progress_ && !progress_(done)) cancelled_ = true;
  return !cancelled_;
}

}  // namespace baccarat
