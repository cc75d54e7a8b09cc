#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace baccarat {

// Hears how many rounds are done, always on the thread that started the work. Returns false to cancel.
using RoundsProgress = std::function<bool(std::int64_t rounds)>;

inline constexpr int most_threads = 256;

class ThreadPool;

// Work whose result does not depend on who does which block: the threads of a pool, or a browser's workers,
// which share no memory.
class BlockWork {
public:
  virtual ~BlockWork() = default;

  virtual std::int64_t blocks() const = 0;
  virtual void do_block(ThreadPool& pool, int worker, std::int64_t block) = 0;

  // What the blocks done here have found, for merge() of the same work in the same build.
  virtual std::string pack() const = 0;
  virtual void merge(std::string_view packed) = 0;
};

// Shares numbered blocks of work among threads. WebAssembly has only the caller's.
class ThreadPool {
public:
  ThreadPool(int threads, RoundsProgress progress);

  int size() const { return size_; }

  // True once the system has refused a thread. Those that it gave did the work.
  bool lacked_threads() const { return lacked_threads_; }

  // Calls work(worker, block) once for each block, in no fixed order. False if it was cancelled.
  bool run(std::int64_t blocks, const std::function<void(int worker, std::int64_t block)>& work);
  bool run(BlockWork& work);

  // For the work to call every few milliseconds, with the rounds since its last call. False once cancelled.
  bool count_done(int worker, std::int64_t rounds);

private:
  void share(int workers, const std::function<void(int worker)>& task);

  int size_;
  bool lacked_threads_ = false;
  RoundsProgress progress_;
  std::atomic<std::int64_t> rounds_done_ = 0;
  std::atomic<bool> cancelled_ = false;
};

}  // namespace baccarat
