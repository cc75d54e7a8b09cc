#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <string_view>

#include "text/numbers.hpp"
#include "text/parsed.hpp"

// Exact amounts of money, and their text.
namespace baccarat {

struct Money {
  std::int64_t cents = 0;

  static constexpr Money whole(std::int64_t units) { return {units * 100}; }

  auto operator<=>(const Money&) const = default;
  constexpr explicit operator bool() const { return cents != 0; }
  constexpr Money operator-() const { return {-cents}; }
  constexpr Money& operator+=(Money other) { return *this = *this + other; }
  constexpr Money& operator-=(Money other) { return *this = *this - other; }
  friend constexpr Money operator+(Money a, Money b) { return {a.cents + b.cents}; }
  friend constexpr Money operator-(Money a, Money b) { return {a.cents - b.cents}; }
  friend constexpr Money operator*(Money a, std::int64_t times) { return {a.cents * times}; }
};

// Small enough that any payout on it fits 64 bits.
inline constexpr Money max_amount = Money::whole(1'000'000'000'000);

// For files and commands: "1047.50", "25", "-3.05". The signed form adds a plus to a gain.
std::string to_text(Money amount);
std::string to_signed_text(Money amount);

// For people: "1,047.50", and "+47.50" or "−25".
std::string display(Money amount);
std::string display(Money amount, const NumberStyle& style);
std::string display_signed(Money amount);

// "25", "2.5" or "1047.50", from 0 to max_amount. No sign, and no comma, which means a decimal point to many.
Parsed<Money> parse_money(std::string_view text);
Parsed<Money> parse_money_up_to(Money most, std::string_view text);

// As a person writes it in the language in use.
Parsed<Money> parse_typed_money(std::string_view typed);

}  // namespace baccarat
