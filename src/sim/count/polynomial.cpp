// Six cards of given worths can be drawn in a product of falling powers of the counts: n (n − 1) for two of a
// worth. What a stake returns on them, summed over their orders, is that monomial's coefficient.
#include "sim/count/polynomial.hpp"

#include <algorithm>
#include <cstring>
#include <map>
#include <numeric>

#include "odds/round_counts.hpp"

namespace baccarat {
namespace {

constexpr int half_of_worths = value_count / 2;
constexpr int first_step = 1 + value_count * most_cards_in_round;

// The monomials of degree up to six in five counts, for each half.
constexpr int most_monomials = first_step + 2 * 462;

// How many cards of each worth, at three bits a worth, so that adding keys joins sets of cards.
using WorthKey = std::uint32_t;
constexpr unsigned key_bits = 3;
constexpr WorthKey low_half = (1U << key_bits * half_of_worths) - 1;
constexpr WorthKey key_of_worth(int worth) { return 1U << key_bits * worth; }
constexpr int power_in(WorthKey key, int worth) { return static_cast<int>(key >> key_bits * worth & 7U); }

// What the stake returns, by the six cards. A loss returns nothing, which leaves a side bet few terms.
std::map<WorthKey, double> coefficients_of(const PaysByWorth& pays) {
  struct TwoCards {
    WorthKey key;
    int first;
    int second;
    int orders;
  };
  std::vector<TwoCards> twos;
  for (int first = 0; first < value_count; ++first) {
    for (int second = first; second < value_count; ++second)
      twos.push_back({key_of_worth(first) + key_of_worth(second), first, second, first == second ? 1 : 2});
  }
  // By the first four cards and then the last two, since the map is too slow to take every round.
  std::map<WorthKey, std::vector<double>> by_opening;
  for (const TwoCards& player : twos) {
    for (const TwoCards& banker : twos) {
      std::vector<double>& sums = by_opening.try_emplace(player.key + banker.key, twos.size()).first->second;
      const auto returned = [&](int fifth, int sixth) {
        const auto opening =
            PaysByWorth::opening(player.first + player.second, banker.first + banker.second, fifth);
        return (1 + pays.gain(opening, sixth)) * (player.orders * banker.orders);
      };
      for (std::size_t i = 0; i < twos.size(); ++i) {
        const auto& [key, first, second, orders] = twos[i];
        sums[i] += returned(first, second) + (orders == 2 ? returned(second, first) : 0);
      }
    }
  }
  std::map<WorthKey, double> coefficients;
  for (const auto& [opening, sums] : by_opening) {
    for (std::size_t i = 0; i < twos.size(); ++i) {
      if (sums[i] != 0) coefficients[opening + twos[i].key] += sums[i];
    }
  }
  return coefficients;
}

int degree_of(WorthKey key) {
  int degree = 0;
  for (int worth = 0; worth < value_count; ++worth) degree += power_in(key, worth);
  return degree;
}

}  // namespace

GainPolynomial::GainPolynomial(const PaysByWorth& pays) {
  std::map<WorthKey, std::uint16_t> numbers{{0, 0}};
  // A monomial is one with a card fewer, times that worth's count less the cards of it already drawn.
  const auto number_of = [&](const auto& self, WorthKey key) -> std::uint16_t {
    if (const auto known = numbers.find(key); known != numbers.end()) return known->second;
    int worth = 0;
    while (power_in(key, worth) == 0) ++worth;
    const auto factor = static_cast<std::uint16_t>(worth * most_cards_in_round + power_in(key, worth));
    if (key == key_of_worth(worth)) return factor;
    steps_.push_back({self(self, key - key_of_worth(worth)), factor});
    return numbers[key] = static_cast<std::uint16_t>(first_step + steps_.size() - 1);
  };
  // Rows of one degree read the same monomials, so they go together while those are in the cache.
  using Row = std::map<WorthKey, std::array<float, 2>>;
  std::map<std::pair<int, WorthKey>, Row> rows;
  for (const auto& [key, coefficient] : coefficients_of(pays))
    rows[{degree_of(key & low_half), key & ~low_half}][key & low_half] = {static_cast<float>(coefficient)};
  for (auto row = rows.begin(); row != rows.end();) {
    Band band{{number_of(number_of, row->first.second)}, 1};
    Row terms = row->second;
    multiplications_ += terms.size() + 1;
    if (++row != rows.end()) {
      Row both = terms;
      for (const auto& [key, coefficients] : row->second) both[key][1] = coefficients[0];
      // Sharing saves about a fifth, and each term that only one row has spends some of that.
      if (8 * both.size() <= 5 * (terms.size() + row->second.size())) {
        band.monomials[band.rows++] = number_of(number_of, row->first.second);
        multiplications_ += (row++)->second.size() + 1;
        terms = both;
      }
    }
    for (const auto& [key, coefficients] : terms) terms_.push_back({coefficients, number_of(number_of, key)});
    band.terms = static_cast<std::uint16_t>(terms.size());
    bands_.push_back(band);
  }
  multiplications_ += steps_.size();
}

struct PolynomialKernel {
  // Four sums at once hide the time that an addition takes.
  static constexpr std::size_t vectors = 4;

  // These must be inlined to take the instruction set of their caller.
  template <std::size_t rows, class Vector>
  [[gnu::always_inline]] static void add_band(const GainPolynomial::Band& band,
                                              const GainPolynomial::Term* term,
                                              const Vector (*monomials)[vectors], Vector* total) {
    Vector sums[rows][vectors];
    for (std::size_t v = 0; v < vectors; ++v) {
      for (std::size_t row = 0; row < rows; ++row)
        sums[row][v] = monomials[term->monomial][v] * term->coefficients[row];
    }
    for (const auto* const end = term + band.terms; ++term != end;) {
      for (std::size_t v = 0; v < vectors; ++v) {
        // Volatile, or GCC loads it again for the second row, and loads are the limit.
        const Vector monomial = *static_cast<const volatile Vector*>(&monomials[term->monomial][v]);
        for (std::size_t row = 0; row < rows; ++row) sums[row][v] += monomial * term->coefficients[row];
      }
    }
    for (std::size_t v = 0; v < vectors; ++v) {
      for (std::size_t row = 0; row < rows; ++row)
        total[v] += sums[row][v] * monomials[band.monomials[row]][v];
    }
  }

  template <class Vector>
  [[gnu::always_inline]] static void run(const GainPolynomial& polynomial, std::span<const ValueCounts> shoes,
                                         std::span<double> gains) {
    constexpr std::size_t lanes = vectors * sizeof(Vector) / sizeof(float);
    alignas(64) Vector monomials[most_monomials][vectors];  // not zeroed: each is made before it is read
    for (Vector& one : monomials[0]) one = Vector{} + 1.0F;
    for (std::size_t first = 0; first < shoes.size(); first += lanes) {
      const std::size_t count = std::min(lanes, shoes.size() - first);
      float counts[value_count][lanes] = {};
      for (std::size_t lane = 0; lane < count; ++lane) {
        for (int worth = 0; worth < value_count; ++worth)
          counts[worth][lane] = static_cast<float>(shoes[first + lane][worth]);
      }
      auto* next = &monomials[1];
      for (const auto& of_worth : counts) {
        Vector left[vectors];
        std::memcpy(left, of_worth, sizeof left);
        for (int drawn = 0; drawn < most_cards_in_round; ++drawn, ++next) {
          for (std::size_t v = 0; v < vectors; ++v) (*next)[v] = left[v] - static_cast<float>(drawn);
        }
      }
      for (const auto [left, right] : polynomial.steps_) {
        for (std::size_t v = 0; v < vectors; ++v) (*next)[v] = monomials[left][v] * monomials[right][v];
        ++next;
      }
      Vector total[vectors] = {};
      const GainPolynomial::Term* term = polynomial.terms_.data();
      for (const GainPolynomial::Band& band : polynomial.bands_) {
        if (band.rows == 1) {
          add_band<1>(band, term, monomials, total);
        } else {
          add_band<2>(band, term, monomials, total);
        }
        term += band.terms;
      }
      float returns[lanes];
      std::memcpy(returns, total, sizeof returns);
      for (std::size_t lane = 0; lane < count; ++lane) {
        const ValueCounts& shoe = shoes[first + lane];
        const auto all = sequences(std::accumulate(shoe.begin(), shoe.end(), 0), most_cards_in_round);
        gains[first + lane] = returns[lane] / static_cast<double>(all) - 1;
      }
    }
  }

#ifdef __x86_64__
  [[gnu::target("avx2")]] static void run_avx2(const GainPolynomial& polynomial,
                                               std::span<const ValueCounts> shoes, std::span<double> gains) {
    using Eight = float __attribute__((vector_size(32)));
    run<Eight>(polynomial, shoes, gains);
  }
#endif
};

VectorPath best_vector_path() {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2")) return VectorPath::avx2;
#endif
  return VectorPath::plain;
}

void GainPolynomial::evaluate(std::span<const ValueCounts> shoes, std::span<double> gains,
                              [[maybe_unused]] VectorPath path) const {
#ifdef __x86_64__
  if (path == VectorPath::avx2) return PolynomialKernel::run_avx2(*this, shoes, gains);
#endif
#ifdef __EMSCRIPTEN__
  // It has no vector lanes, and sixteen sums would not fit its registers.
  using Plain = float __attribute__((vector_size(8)));
#else
  using Plain = float __attribute__((vector_size(16)));
#endif
  PolynomialKernel::run<Plain>(*this, shoes, gains);
}

}  // namespace baccarat
