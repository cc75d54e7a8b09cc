#include "sim/distribution.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <cstdlib>

namespace baccarat {

void Distribution::add(Money amount) {
  const auto size = static_cast<std::uint64_t>(std::abs(amount.cents));
  const int dropped = std::max(0, static_cast<int>(std::bit_width(size)) - precision_);
  const auto index =
      static_cast<std::size_t>((std::uint64_t{1} << (precision_ - 1)) * dropped + (size >> dropped));
  std::vector<Bin>& half = by_sign_[amount.cents < 0 ? 0 : 1];
  if (index >= half.size()) half.resize(index + 1);
  ++half[index].count;
  half[index].sum += amount;
}

void Distribution::merge(const Distribution& other) {
  assert(precision_ == other.precision_);
  for (std::size_t sign = 0; sign < by_sign_.size(); ++sign) {
    const std::vector<Bin>& from = other.by_sign_[sign];
    std::vector<Bin>& into = by_sign_[sign];
    into.resize(std::max(into.size(), from.size()));
    for (std::size_t i = 0; i < from.size(); ++i) {
      into[i].count += from[i].count;
      into[i].sum += from[i].sum;
    }
  }
}

std::vector<Distribution::Bin> Distribution::bins() const {
  const auto in_use = [](const Bin& bin) { return bin.count > 0; };
  std::vector<Bin> all;
  std::copy_if(by_sign_[0].rbegin(), by_sign_[0].rend(), std::back_inserter(all), in_use);
  std::copy_if(by_sign_[1].begin(), by_sign_[1].end(), std::back_inserter(all), in_use);
  return all;
}

Money quantile(std::span<const Distribution::Bin> bins, int thousandths) {
  std::int64_t count = 0;
  for (const auto& bin : bins) count += bin.count;
  std::int64_t passed = 0;
  for (const auto& bin : bins) {
    passed += bin.count;
    if (passed * 1000 >= count * thousandths) return bin.mean();
  }
  return {};
}

}  // namespace baccarat
