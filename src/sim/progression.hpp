#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "sim/system.hpp"

namespace baccarat {

// Labouchère's line of numbers. It starts again when it is crossed out, or full.
class CancellationLine {
public:
  static constexpr std::size_t capacity = 256;

  CancellationLine() { start(); }

  std::int64_t ends() const { return at(0) + (size_ > 1 ? at(size_ - 1) : 0); }

  void cross_out_ends() {
    if (size_ <= 2) return start();
    ++first_;
    size_ -= 2;
  }

  void append(std::int64_t number) {
    if (size_ == capacity) return start();
    ring_[(first_ + size_++) % capacity] = static_cast<std::int32_t>(number);
  }

private:
  std::int64_t at(std::size_t index) const { return ring_[(first_ + index) % capacity]; }

  void start() {
    first_ = 0;
    size_ = 4;
    for (std::size_t i = 0; i < size_; ++i) ring_[i] = static_cast<std::int32_t>(i + 1);
  }

  std::array<std::int32_t, capacity> ring_{};
  std::size_t first_ = 0;
  std::size_t size_ = 0;
};

// How many units a system asks for next. It climbs no further once it has reached `limit` units, and a push
// changes nothing. The system must outlive it.
class Progression {
public:
  Progression(const System& system, std::int64_t limit)
      : method_(system.method), ladder_(system.steps), limit_(limit) {
    if (method_ == Method::labouchere) units_ = line_.ends();
    if (!ladder_.empty()) units_ = ladder_.front();
  }

  std::int64_t units() const { return units_; }

  void after(bool won) {
    switch (method_) {
      case Method::martingale: units_ = won ? 1 : std::min(2 * units_, limit_); break;
      case Method::dalembert: units_ = std::clamp<std::int64_t>(units_ + (won ? -1 : 1), 1, limit_); break;
      case Method::paroli:
      case Method::ladder: ride_wins(won); break;
      case Method::fibonacci: step_fibonacci(won); break;
      case Method::labouchere: step_labouchere(won); break;
      case Method::oscar: grind(won); break;
      default: break;
    }
  }

private:
  void ride_wins(bool won) {
    step_ = (step_ + 1) * static_cast<std::size_t>(won && step_ + 1 < ladder_.size());
    units_ = ladder_[step_];
  }

  void step_labouchere(bool won) {
    if (won) {
      line_.cross_out_ends();
    } else {
      line_.append(std::min(units_, limit_));
    }
    units_ = line_.ends();
  }

  // A series ends one unit ahead, and never stakes more than would take it there.
  void grind(bool won) {
    series_ += won ? units_ : -units_;
    if (series_ > 0) series_ = 0;
    if (won) units_ = std::min({units_ + 1, 1 - series_, limit_});
  }

  // One step on after a loss, two back after a win.
  void step_fibonacci(bool won) {
    static constexpr auto numbers = [] {
      std::array<std::int64_t, 48> list{1, 1};  // the last is above any table's limit in cents
      for (std::size_t i = 2; i < list.size(); ++i) list[i] = list[i - 1] + list[i - 2];
      return list;
    }();
    step_ = won ? std::max<std::size_t>(step_, 2) - 2 : step_ + static_cast<std::size_t>(units_ < limit_);
    units_ = numbers[step_];
  }

  Method method_;
  std::span<const int> ladder_;
  std::int64_t limit_;
  std::int64_t units_ = 1;
  std::size_t step_ = 0;
  std::int64_t series_ = 0;  // units won since it began
  CancellationLine line_;
};

}  // namespace baccarat
