#include "import/cells/bet_text.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <utility>

#include "import/cells/words.hpp"
#include "rules/casino_names.hpp"
#include "text/strings.hpp"

namespace baccarat::history {
namespace {

// A sign or a word of another script, a code such as CHF, or a short name. "10k", "5万" and "10S" are no
// amounts.
bool is_currency(std::string_view mark, std::string_view written) {
  for (const std::string_view times : {"万", "萬", "千", "만", "천"}) {
    if (mark.find(times) != std::string_view::npos) return false;
  }
  const bool is_code = mark.size() == 3 && written.find(upper_case(mark)) != std::string_view::npos &&
                       words_of(mark).size() == 1 && words_of(mark)[0].meaning == Meaning::unknown;
  const bool is_foreign = (mark[0] & 0x80) != 0 && std::ranges::all_of(words_of(mark), [](const Word& word) {
                            return word.meaning == Meaning::unknown;
                          });
  return is_code || is_foreign || (mark.ends_with('$') && mark.size() <= 3) || mark == "s/" || mark == "r" ||
         is_currency_word(mark);
}

// Leaves the sign and the number. The apostrophe is what keeps a spreadsheet from running "-20" as a formula.
std::string without_ornament(std::string_view text) {
  std::string plain = fold(text);
  std::erase_if(plain, [](char c) { return c == ' ' || c == '\''; });
  const std::size_t first = plain.find_first_of("0123456789");
  if (first == std::string::npos) return plain;
  const std::size_t end = plain.find_last_of("0123456789") + 1;
  std::string sign;
  std::string mark;
  for (const char c : plain.substr(0, first) + plain.substr(end)) {
    if (c != ')' && c != '.' && c != ';')
      (c == '-' || c == '+' || c == '(' ? sign : mark) += c == '(' ? '-' : c;
  }
  if (!mark.empty() && !is_currency(mark, text)) return plain;
  // "Rs. 50" is fifty, and "$.50" a half.
  const bool lacks_zero = first > 0 && plain[first - 1] == '.' && !(first > 1 && is_letter(plain[first - 2]));
  return sign + (lacks_zero ? "0." : "") + plain.substr(first, end - first);
}

// Takes the units off the text, and gives -1 for none or too many. India writes 1,00,000.
std::int64_t take_units(std::string_view& text, char group_mark, std::int64_t most) {
  std::int64_t units = 0;
  int digits = 0;  // in this group
  bool is_grouped = false;
  for (; !text.empty() && units <= most; text.remove_prefix(1)) {
    if (is_digit(text[0])) {
      units = units * 10 + (text[0] - '0');
      ++digits;
    } else if (text[0] == group_mark && units > 0 && digits <= 3 && digits > (is_grouped ? 1 : 0)) {
      is_grouped = true;
      digits = 0;
    } else {
      break;
    }
  }
  return units <= most && (is_grouped ? digits == 3 : digits > 0) ? units : -1;
}

// A program's 9.499999999 is 9.50, and a sum of 2.375 is paid as 2.37.
std::optional<Money> read_plain_amount(std::string_view text, AmountStyle style) {
  const bool is_negative = text.starts_with('-');
  if (is_negative || text.starts_with('+')) text.remove_prefix(1);
  const std::int64_t units =
      take_units(text, style.has_decimal_comma ? '.' : ',', max_amount.cents / (style.in_cents ? 1 : 100));
  if (!text.empty() && text[0] != (style.has_decimal_comma ? ',' : '.')) return std::nullopt;
  text.remove_prefix(text.empty() ? 0 : 1);
  if (units < 0 || !std::ranges::all_of(text, is_digit)) return std::nullopt;
  const auto digit = [text](std::size_t at) { return at < text.size() ? text[at] - '0' : 0; };
  const int cents = digit(0) * 10 + digit(1) + (digit(2) == 9 && digit(3) == 9 ? 1 : 0);
  const Money amount{style.in_cents ? units : units * 100 + cents};
  return is_negative ? -amount : amount;
}

// A spreadsheet saves a cell as it shows it, which may be "1.25E+02".
std::string without_exponent(std::string text, char point) {
  const std::size_t mark = std::min(text.find("e+"), text.find("e-"));
  const auto places = mark == std::string::npos ? std::nullopt : parse_int(text.substr(mark + 2), 0, 20);
  const std::size_t first = text.starts_with('-') || text.starts_with('+') ? 1 : 0;
  if (!places || !is_digit(text[first]) || (mark > first + 1 && text[first + 1] != point)) return text;
  const auto shift = static_cast<std::size_t>(*places);
  const bool grows = text[mark + 1] == '+';
  std::string digits = text.substr(first, mark - first).erase(1, 1);
  digits.insert(grows ? digits.size() : 0, shift, '0');
  return text.substr(0, first) + digits.insert(grows ? 1 + shift : 1, 1, point);
}

}  // namespace

bool is_currency_word(std::string_view word) {
  static constexpr auto names = std::to_array<std::string_view>(
      {"rs",    "rm",  "rp",  "kr",  "fr",   "ft",   "zł",   "kč",    "u",       "unit",  "units", "chips",
       "coins", "usd", "eur", "gbp", "usdt", "baht", "euro", "euros", "dollars", "bucks", "元",    "원"});
  return index_of(word, names).has_value();
}

std::optional<Bet> read_bet(std::string_view text, OwnBets own) {
  constexpr std::size_t longest_name = 200;
  if (text.size() > longest_name) return std::nullopt;
  if (const auto named = bets_named(text, own); named.size() == 1) return named[0];
  auto words = words_apart(text);
  std::erase_if(words, [](const Word& word) {
    return word.meaning == Meaning::filler || word.meaning == Meaning::bet || word.meaning == Meaning::own ||
           word.text == "baccarat" || word.text == "bac";
  });
  const bool is_pair =
      std::erase_if(words, [](const Word& word) { return word.meaning == Meaning::pair; }) > 0;
  if (words.size() != 1 || !words[0].names_winner()) return std::nullopt;
  if (!is_pair) return bet_on(static_cast<Winner>(words[0].meaning));
  if (!words[0].names_side()) return std::nullopt;
  return words[0].meaning == Meaning::player ? Bet::player_pair : Bet::banker_pair;
}

std::optional<std::pair<Bet, Money>> read_staked_bet(std::string_view text, OwnBets own) {
  std::string folded = fold(text);
  if (folded.size() > 1 && is_letter(folded[0]) && is_digit(folded[1])) folded.insert(1, " ");  // "B25"
  const std::size_t first = folded.find(' ');
  const std::size_t last = folded.rfind(' ');
  if (first == std::string::npos) return std::nullopt;
  for (const auto& [amount, name] : {std::pair(folded.substr(0, first), folded.substr(first + 1)),
                                     std::pair(folded.substr(last + 1), folded.substr(0, last))}) {
    const auto stake = read_amount(amount);
    if (const auto bet = stake > Money{} ? read_bet(name, own) : std::nullopt)
      return std::pair(*bet, stake.value_or(Money{}));
  }
  return std::nullopt;
}

std::optional<Money> read_amount(std::string_view text, AmountStyle style) {
  constexpr std::size_t longest = 40;
  if (text.empty() || text.size() > longest) return std::nullopt;
  if (const auto amount = read_plain_amount(text, style)) return amount;
  return read_plain_amount(without_exponent(without_ornament(text), style.has_decimal_comma ? ',' : '.'),
                           style);
}

bool shows_decimal_comma(std::string_view text) {
  return !read_amount(text) && read_amount(text, {.has_decimal_comma = true});
}

}  // namespace baccarat::history
