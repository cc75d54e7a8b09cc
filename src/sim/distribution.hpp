#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "rules/money.hpp"

namespace baccarat {

// Gains and losses, in memory that does not grow with their number. Amounts that agree in their first
// `precision` binary digits share a bin and stand as its mean, so an amount alone in its bin is exact. All is
// in whole numbers, so the order of adding makes no difference.
class Distribution {
public:
  struct Bin {
    std::int64_t count = 0;
    Money sum;

    Money mean() const { return {sum.cents / count}; }
  };

  explicit Distribution(int precision) : precision_(precision) {}

  void add(Money amount);
  void merge(const Distribution& other);

  // For a Packer or an Unpacker.
  void transfer(auto& bytes) { bytes(by_sign_[0], by_sign_[1]); }

  // Those in use, from the lowest.
  std::vector<Bin> bins() const;

private:
  int precision_;
  std::array<std::vector<Bin>, 2> by_sign_;  // losses, then gains; each from zero outwards
};

// The least amount that this many thousandths of those in `bins` do not exceed.
Money quantile(std::span<const Distribution::Bin> bins, int thousandths);

}  // namespace baccarat
