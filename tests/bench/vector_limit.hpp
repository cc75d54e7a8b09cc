#pragma once

#include <cstdint>

namespace baccarat {

#ifdef __x86_64__
// The most that AVX2 can do of the polynomial's work: multiply and add, with nothing to load or store.
[[gnu::target("avx2")]] inline std::int64_t multiply_and_add(std::int64_t multiplications, float seed) {
  using Eight = float __attribute__((vector_size(32)));
  constexpr int vectors = 12;
  Eight sums[vectors];
  for (int i = 0; i < vectors; ++i) sums[i] = Eight{0, 1, 2, 3, 4, 5, 6, 7} + seed * static_cast<float>(i);
  for (std::int64_t done = 0; done < multiplications; done += std::int64_t{8} * vectors) {
    for (Eight& sum : sums) sum = sum * 0.5F + seed;
  }
  float total = 0;
  for (const Eight& sum : sums) {
    for (int lane = 0; lane < 8; ++lane) total += sum[lane];
  }
  return static_cast<std::int64_t>(total);
}
#endif

}  // namespace baccarat
