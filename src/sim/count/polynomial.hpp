#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "sim/count/worth.hpp"

namespace baccarat {

// Every path makes the same operations in the same order, and so gives the same bits.
enum class VectorPath : std::uint8_t { plain, avx2 };
VectorPath best_vector_path();

// One bet's exact gain as a polynomial in the ten counts of a shoe. docs/counting.md has the method.
class GainPolynomial {
public:
  // A gain near nothing is out by less than this. No term is negative, so each of the fewer than 1,024
  // roundings on the way to the sum costs at most 2^-24 of it.
  static constexpr double error_bound = 1.0 / (1 << 14);

  explicit GainPolynomial(const PaysByWorth& pays);

  // Each shoe must hold six cards.
  void evaluate(std::span<const ValueCounts> shoes, std::span<double> gains,
                VectorPath path = best_vector_path()) const;

  // Of vector lanes, for one shoe. There are as many additions, but for the monomials.
  std::size_t multiplications() const { return multiplications_; }

private:
  friend struct PolynomialKernel;

  // Monomials are numbered as they are made: 1, then every count less 0 to 5, then one for each step.
  struct Step {
    std::uint16_t left;
    std::uint16_t right;
  };
  // A row is a monomial in the worths 5 to 9, times a sum of terms in the worths 0 to 4. Two rows that have
  // much the same terms make a band, and load each monomial once.
  struct Band {
    std::array<std::uint16_t, 2> monomials;
    std::uint16_t rows;
    std::uint16_t terms;
  };
  struct Term {
    std::array<float, 2> coefficients;
    std::uint32_t monomial;
  };

  std::vector<Step> steps_;
  std::vector<Band> bands_;
  std::vector<Term> terms_;
  std::size_t multiplications_ = 0;
};

}  // namespace baccarat
