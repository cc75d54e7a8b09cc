#include "record/claims.hpp"

#include <algorithm>
#include <array>

#include "rules/card.hpp"
#include "rules/money.hpp"
#include "text/catalogue.hpp"

namespace baccarat {
namespace {

Words without_seat(Words words) {
  return words.size() > 2 && equals_ignoring_case(words[0], "seat") ? words.subspan(2) : words;
}

std::string_view kind_of(Words words) { return words.empty() ? "" : without_seat(words)[0]; }

std::optional<Money> signed_amount(std::string_view word) {
  const bool negative = word.starts_with('-');
  const auto amount = parse_money(word.substr(negative || word.starts_with('+') ? 1 : 0));
  if (!amount) return std::nullopt;
  return negative ? -*amount : *amount;
}

bool same_word(std::string_view a, std::string_view b) {
  if (equals_ignoring_case(a, b)) return true;
  if (const auto card = parse_card(a); card && card == parse_card(b)) return true;
  const auto amount = signed_amount(a);
  return amount && amount == signed_amount(b);
}

// The catalogue key for the part of `expected` that the word at `index` belongs to.
std::string_view part_at(Words expected, std::size_t index) {
  const std::string_view kind = kind_of(expected);
  const bool last = index + 1 >= expected.size();
  if (kind == "chips") return "claim.chips";
  if (kind == "paid") return last ? "claim.payout" : "claim.stake";
  if (index <= 1) return "claim.round-number";
  if (last) return "claim.winner";
  const bool banker = std::find(expected.begin(), expected.end(), "banker") <
                      expected.begin() + static_cast<std::ptrdiff_t>(index);
  if (expected[index - 1] == "=") return banker ? "claim.banker-total" : "claim.player-total";
  return banker ? "claim.banker-cards" : "claim.player-cards";
}

}  // namespace

bool is_result_line(Words words) {
  static constexpr std::array<std::string_view, 3> kinds{"round", "paid", "chips"};
  return index_of(kind_of(words), kinds).has_value();
}

bool same_subject(Words claimed, Words expected) {
  const std::size_t length = kind_of(expected) == "paid" ? expected.size() - 2 : 1;
  return claimed.size() >= length &&
         std::ranges::equal(claimed.first(length), expected.first(length), same_word);
}

std::optional<std::string> difference(Words claimed, Words expected) {
  const auto [found, wanted] = std::ranges::mismatch(claimed, expected, same_word);
  if (found == claimed.end() && wanted == expected.end()) return std::nullopt;
  const std::string whole = join(expected, " ");
  if (found == claimed.end() || wanted == expected.end()) return tr("claim.shape", whole);
  return tr(part_at(expected, wanted - expected.begin()), cited(*found), whole);
}

}  // namespace baccarat
