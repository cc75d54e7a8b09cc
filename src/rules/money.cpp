#include "rules/money.hpp"

#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat {
namespace {

std::uint64_t size_in_cents(Money amount) {
  const auto cents = static_cast<std::uint64_t>(amount.cents);
  return amount.cents < 0 ? 0 - cents : cents;
}

std::string fraction(Money amount) {
  const std::uint64_t cents = size_in_cents(amount) % 100;
  return cents == 0 ? "" : "." + std::to_string(100 + cents).substr(1);
}

}  // namespace

std::string to_text(Money amount) {
  return (amount.cents < 0 ? "-" : "") + std::to_string(size_in_cents(amount) / 100) + fraction(amount);
}

std::string to_signed_text(Money amount) { return (amount.cents > 0 ? "+" : "") + to_text(amount); }

std::string display(Money amount) {
  return (amount.cents < 0 ? "−" : "") + with_thousands(size_in_cents(amount) / 100) + fraction(amount);
}

std::string display_signed(Money amount) { return (amount.cents > 0 ? "+" : "") + display(amount); }

Parsed<Money> parse_money(std::string_view text) {
  const std::size_t point = text.find('.');
  const std::string_view decimals = point == std::string_view::npos ? "00" : text.substr(point + 1);
  const auto units = parse_unsigned(text.substr(0, point));
  const auto part = parse_int(decimals, 0, 99);
  if (!units || !part || decimals.size() > 2) return Error{tr("error.amount", cited(text))};
  if (*units <= static_cast<std::uint64_t>(max_amount.cents / 100)) {
    const Money cents{decimals.size() == 1 ? *part * 10 : *part};
    const Money amount = Money::whole(static_cast<std::int64_t>(*units)) + cents;
    if (amount <= max_amount) return amount;
  }
  return Error{tr("error.amount-too-large", cited(text), display(max_amount))};
}

}  // namespace baccarat
