#include "import/rows/spaced_cells.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "import/cells/words.hpp"
#include "import/limits.hpp"

namespace baccarat::history {
namespace {

bool is_mark(std::string_view word) {
  static constexpr auto marks = std::to_array<std::string_view>(
      {"-", "--", "–", "—", "|", "/", "vs", "vs.", "v", "v.", "versus", "->", "=>", "→", ">", ":", ";"});
  return index_of(word, marks).has_value();
}

bool is_row_number(std::string_view word) {
  if (word.starts_with('#')) return parse_unsigned(word.substr(1)).has_value();
  return word.find_first_of(".):") == word.size() - 1 && parse_unsigned(word.substr(0, word.size() - 1));
}

// "T" is left alone, being a ten as well.
bool is_winner_name(std::string_view word) {
  const std::string folded = fold(word);
  const auto words = words_of(folded);
  return words.size() == 1 && words[0].names_winner() && words[0].text != "t";
}

std::vector<std::string_view> words_between_blanks(std::string_view line) {
  std::vector<std::string_view> words;
  while (!line.empty()) {
    const std::string_view part = line.substr(0, line.find(wide_blank));
    std::ranges::copy(split_words(part), std::back_inserter(words));
    line.remove_prefix(std::min(part.size() + wide_blank.size(), line.size()));
  }
  return words;
}

std::size_t width_of(std::string_view text) {
  return std::ranges::count_if(text, [](char c) { return (c & 0xC0) != 0x80; });
}

}  // namespace

void cut_spaced(std::string_view line, Separator separator, std::vector<std::string_view>& cells) {
  const bool by_marks = separator == Separator::marks;
  bool starts_cell = true;
  const char* last_end = nullptr;
  const auto words = words_between_blanks(line);
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::string_view word = words[i];
    if (by_marks && is_mark(word)) {
      if (starts_cell && !cells.empty() && is_mark(words[i - 1]) && cells.size() < max_columns)
        cells.emplace_back();
      starts_cell = true;
      continue;
    }
    const bool after_gap = last_end != nullptr && (word.data() - last_end > 1 || *last_end == '\t');
    starts_cell =
        starts_cell || separator == Separator::blanks || (by_marks ? is_winner_name(word) : after_gap);
    // By itself, the second word would pass for Banker.
    if (i == 1 && equals_ignoring_case(words[0], "new") && equals_ignoring_case(word, "dealer"))
      starts_cell = false;
    last_end = word.data() + word.size();
    if (starts_cell && cells.size() <= max_columns) cells.push_back(word);
    cells.back() = {cells.back().data(), last_end};
    starts_cell = by_marks && i <= 1 && is_row_number(word);
  }
}

std::vector<std::size_t> column_ends_in(std::string_view sample) {
  constexpr std::size_t widest = 400;
  std::array<int, widest + 1> inked{};
  int lines = 0;
  for (const std::string_view line : split(sample, '\n')) {
    if (trim(line).find("  ") == std::string_view::npos || line.size() > widest ||
        line.find('\t') != std::string_view::npos)
      continue;
    ++lines;
    for (const std::string_view word : split_words(line)) {
      const std::size_t start = width_of({line.data(), word.data()});
      for (std::size_t i = 0; i < width_of(word); ++i) ++inked[start + i];
    }
  }
  std::vector<std::size_t> ends;
  for (std::size_t i = 1; i <= widest && lines > 4; ++i) {
    if (inked[i] < 2 && inked[i - 1] >= 2) ends.push_back(i);
  }
  return ends;
}

void cut_at_places(std::string_view line, std::span<const std::size_t> ends,
                   std::vector<std::string_view>& cells) {
  std::size_t start = 0;
  const char* counted = line.data();
  for (const std::string_view word : split_words(line)) {
    start += width_of({std::exchange(counted, word.data()), word.data()});
    cells.resize(std::upper_bound(ends.begin(), ends.end(), start) - ends.begin() + 1);
    cells.back() = {(cells.back().empty() ? word : cells.back()).data(), word.data() + word.size()};
  }
}

}  // namespace baccarat::history
