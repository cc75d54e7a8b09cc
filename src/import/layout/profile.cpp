#include "import/layout/profile.hpp"

#include <algorithm>
#include <unordered_map>

#include "import/cells/bet_text.hpp"
#include "import/cells/card_text.hpp"
#include "import/cells/cell_text.hpp"
#include "import/cells/words.hpp"
#include "import/limits.hpp"
#include "text/strings.hpp"

namespace baccarat::history {

Kinds kinds_of(std::string_view cell, const Codes& codes) {
  const std::string text = fold(cell);
  if (is_blank(text)) return 0;
  Kinds kinds = 0;
  const auto set = [&kinds](Kind kind, bool is_so) {
    kinds |= (is_so ? 1U : 0U) << static_cast<unsigned>(kind);
  };
  const auto hand = read_hand(text);
  const auto card = read_cards(without_zero_decimals(text));
  // Times, dates and decimals are made of small numbers too.
  const bool numeric = text.find_first_not_of("0123456789.:/") == std::string::npos &&
                       (text.find_first_of(".:") != std::string::npos || text.size() >= 8);
  const std::size_t size = hand && !numeric ? hand->cards.size() : 0;
  const auto total = read_total(text);
  set(Kind::filled, true);
  set(Kind::hand, size == 2 || size == 3);
  set(Kind::dealt, size >= 4 && size <= 6);
  set(Kind::card, card && card->size() == 1);
  set(Kind::total, total.has_value());
  set(Kind::digit, total && *total <= 9);
  set(Kind::whole_number, parse_unsigned(without_zero_decimals(text)).has_value());
  set(Kind::winner, read_winner(text, codes).has_value());
  set(Kind::run, !read_run(text, codes).empty());
  set(Kind::flag, read_flag(text).has_value());
  const auto fate = read_fate(text);
  set(Kind::fate, fate.has_value());
  set(Kind::won_or_lost, fate && fate != Fate::pushed);
  set(Kind::amount, read_amount(cell) || shows_decimal_comma(cell));
  set(Kind::fraction, is_fraction(text));
  set(Kind::bet, read_bet(text).has_value());
  const auto words = split_words(std::string_view(text).substr(0, text.find(';')));
  set(Kind::bet_list,
      words.size() > 1 && (words[0] == "seat" || (index_of(words[0], bet_names) &&
                                                  (read_amount(words[1]) || read_fate(words[1])))));
  return kinds;
}

void Profile::add(Kinds kinds) {
  for (std::size_t kind = 0; kind < counts_.size(); ++kind)
    counts_[kind] += static_cast<int>(kinds >> kind & 1U);
}

Sample::Sample(std::span<const Row> rows, const Codes& codes) : rows_(rows) {
  std::unordered_map<std::string_view, Kinds> known;  // most cells come again and again
  for (const Row& row : rows) {
    auto& kinds = kinds_.emplace_back();
    const auto is_filled = [](std::string_view cell) { return !cell.empty(); };
    const auto first = std::ranges::find_if(row.cells, is_filled);
    const bool alone = std::ranges::count_if(row.cells, is_filled) == 1;
    width_ = std::max(width_, std::min(row.cells.size(), max_columns));
    if (alone && is_shoe_mark(*first)) continue;
    for (std::size_t column = 0; column < std::min(row.cells.size(), max_columns); ++column) {
      const auto [entry, is_new] = known.try_emplace(row.cells[column]);
      if (is_new) entry->second = kinds_of(row.cells[column], codes);
      kinds.push_back(entry->second);
    }
  }
}

std::vector<Profile> Sample::profiles(std::size_t first) const {
  std::vector<Profile> profiles(width_);
  for (std::size_t row = first; row < rows_.size(); ++row) {
    if (first > 0 && rows_[row].cells == rows_[first - 1].cells) continue;
    for (std::size_t column = 0; column < kinds_[row].size(); ++column)
      profiles[column].add(kinds_[row][column]);
  }
  return profiles;
}

}  // namespace baccarat::history
