#include "tutor/rack.hpp"

#include <algorithm>
#include <array>

#include "text/catalogue.hpp"
#include "text/language.hpp"

namespace baccarat {
namespace {

// In cents.
constexpr std::array<Money, 10> denominations{
    {{500'000}, {100'000}, {50'000}, {10'000}, {2500}, {500}, {100}, {25}, {5}, {1}}};

Money payment_for(const LaidBet& laid, const Scene& scene) {
  return std::max(settle(laid.bet, laid.stake, scene.round, scene.rules).net, Money{});
}

}  // namespace

std::vector<Money> rack_for(const Scene& scene) {
  Money largest = Money::whole(1000);
  Money smallest{25};
  for (const LaidBet& laid : scene.layout) {
    const Money payment = payment_for(laid, scene);
    if (payment >= denominations.front()) largest = denominations.front();
    while (payment.cents % smallest.cents != 0) smallest.cents /= 5;
  }
  return {std::ranges::find(denominations, largest), std::ranges::find(denominations, smallest) + 1};
}

std::vector<std::int64_t> counts_in(Money amount, std::span<const Money> rack) {
  std::vector<std::int64_t> counts;
  for (const Money each : rack) {
    counts.push_back(amount.cents / each.cents);
    amount.cents %= each.cents;
  }
  return counts;
}

// A page's script may pay an amount that needs smaller change than the rack has.
std::string in_chips(Money amount, const Scene& scene) {
  const std::span usable(std::ranges::find(denominations, rack_for(scene).front()), denominations.end());
  std::string text;
  for (std::size_t i = 0; const std::int64_t count : counts_in(amount, usable)) {
    if (count > 0) append_item(text, std::to_string(count) + "\u00A0×\u00A0" + display(usable[i]));
    ++i;
  }
  return text;
}

std::string explain_wrong_payment(Money paid, const Scene& scene) {
  const Money due = payment_for(scene.layout[scene.pointer.laid_bet.value_or(0)], scene);
  const Money error = paid > due ? paid - due : due - paid;
  return tr(paid > due ? "chips.too-much" : "chips.short", display(paid), display(error),
            in_chips(error, scene));
}

}  // namespace baccarat
