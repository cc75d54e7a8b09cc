#include "import/choice/codes.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <optional>

#include "import/cells/card_text.hpp"
#include "import/layout/header.hpp"
#include "import/layout/roles.hpp"
#include "text/utf8.hpp"

namespace baccarat::history {
namespace {

using Counts = std::map<std::string, int>;

// With fewer, any column of a short file would have only two or three values.
constexpr int fewest_symbols = 6;

std::optional<Symbols> symbols_of(const Counts& counts, int fewest) {
  constexpr std::size_t longest = 24;
  Symbols symbols;
  int all = 0;
  int unknown = 0;
  for (const auto& [text, count] : counts) {
    // How a bet went says nothing of who won.
    const auto fate = read_fate(text);
    if (text.size() > longest || (fate && fate != Fate::pushed) || text == "true" ||
        text.find(',') != std::string::npos)
      return std::nullopt;
    unknown += read_winner(text) ? 0 : count;
    symbols.by_frequency.push_back(text);
    all += count;
  }
  if (counts.size() < 2 || counts.size() > winner_names.size() || all < fewest || unknown == 0)
    return std::nullopt;
  std::ranges::stable_sort(symbols.by_frequency, std::greater(),
                           [&counts](const std::string& text) { return counts.at(text); });
  symbols.are_surely_codes = unknown > 1 && unknown * 4 > all;
  return symbols;
}

// Each word, or each character where they are run together.
void count_symbols(std::string text, Counts& counts) {
  constexpr std::size_t longest_word = 8;
  std::ranges::replace_if(
      text, [](char c) { return c == ',' || c == ';' || c == '|'; }, ' ');
  for (std::string_view word : split_words(text)) {
    const bool is_run = word.size() > longest_word || (word.size() > 3 && parse_unsigned(word));
    while (!word.empty() && counts.size() <= winner_names.size()) {
      const std::size_t length = is_run ? std::max<std::size_t>(length_of_character(word), 1) : word.size();
      ++counts[std::string(without_zero_decimals(word.substr(0, length)))];
      word.remove_prefix(length);
    }
  }
}

std::optional<Symbols> symbols_of_file(std::span<const Row> rows) {
  Counts counts;
  for (const Row& row : rows) count_symbols(folded_line(row.cells), counts);
  return symbols_of(counts, fewest_symbols);
}

// "Player,Banker,Tie" over "0,1,0" is a header, where "0 is Player and 1 is Banker" is a title.
bool names_ticks(std::span<const Row> rows) {
  const std::string line = folded_line(rows[0].cells);
  const auto words = words_of(line);
  return has_meaning(words, Meaning::player) && has_meaning(words, Meaning::banker) &&
         !has_meaning(words, Meaning::number);
}

}  // namespace

Codes initials_in(std::span<const Row> rows) {
  constexpr std::string_view letters = "pbtdej";
  std::array<int, letters.size()> counts{};
  for (const Row& row : rows) {
    for (const std::string_view cell : row.cells) {
      const std::string text = fold(cell);
      if (text.find_first_not_of("pbtdej,;- ") != std::string::npos || text == "bet") continue;
      for (std::size_t i = 0; i < letters.size(); ++i)
        counts[i] += static_cast<int>(std::ranges::count(text, letters[i]));
    }
  }
  const auto [player, banker, tie, draw, empate, jugador] = counts;
  Codes codes;
  if (banker == 0 || player + jugador == 0) return codes;
  if (player == 0) codes.push_back({"j", Winner::player});
  // One round in ten is a tie, so a letter that is much commoner is something else.
  const int rare = (player + jugador + banker) / 2;
  if (tie == 0 && (draw > 0) != (empate > 0) && draw + empate <= rare)
    codes.push_back({draw > 0 ? "d" : "e", Winner::tie});
  return codes;
}

std::vector<std::string> Symbols::ways_to_read() const {
  std::vector<std::string> ways;
  const auto [first, second] = std::minmax(by_frequency[0], by_frequency[1]);
  const std::string tie = by_frequency.size() > 2 ? "," + by_frequency[2] + "=tie" : "";
  ways.push_back(first + "=player," + second + "=banker" + tie);
  ways.push_back(first + "=banker," + second + "=player" + tie);
  return ways;
}

std::vector<Symbols> symbols_in(const FirstRows& sample, Shape shape) {
  const auto rows = sample.rows();
  if (rows.empty() || shape == Shape::spaced) return {};
  if (shape != Shape::objects) {
    // With or without a title.
    for (const auto some : {rows, rows.subspan(names_ticks(rows) ? 0 : 1)}) {
      if (auto symbols = symbols_of_file(some))
        return {{symbols->by_frequency, true, symbols->are_surely_codes}};
    }
  }
  const bool has_keys = !sample.keys().empty();
  const std::size_t header_rows =
      has_keys ? 0 : std::max<std::size_t>(layout_from_header(Sample(rows, {}), shape).header_rows, 1);
  const Words names = has_keys ? sample.keys() : Words(rows[header_rows - 1].cells);
  std::vector<Symbols> found;
  for (std::size_t column = 0; column < names.size(); ++column) {
    const Field field = hint_of(names[column]).role.field;
    const bool is_named = field == Field::winner;
    if (!is_named && (field != Field::none || has_keys || names.size() > 2)) continue;
    Counts counts;
    for (const Row& row : rows.subspan(header_rows)) {
      const std::string text = fold(row.cell(column));
      if (!is_blank(text)) ++counts[std::string(without_zero_decimals(text))];
    }
    if (auto symbols = symbols_of(counts, is_named ? 0 : fewest_symbols))
      found.push_back(std::move(*symbols));
  }
  return found;
}

}  // namespace baccarat::history
