#include "import/choice/codes.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <utility>

#include "import/cells/card_text.hpp"
#include "import/cells/run.hpp"
#include "import/layout/roles.hpp"
#include "import/limits.hpp"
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
        text.find(',') != std::string::npos || read_run(text).results.size() > 1)
      return std::nullopt;
    unknown += read_winner(text) ? 0 : count;
    symbols.by_frequency.push_back(text);
    all += count;
  }
  if (counts.size() < 2 || counts.size() > winner_names.size() || all < fewest || unknown == 0)
    return std::nullopt;
  std::ranges::stable_sort(symbols.by_frequency, std::greater(),
                           [&counts](const std::string& text) { return counts.at(text); });
  return symbols;
}

// Each word, or each character where they are run together.
void count_symbols(std::string text, Counts& counts) {
  constexpr std::size_t longest_word = 8;
  std::ranges::replace_if(
      text, [](char c) { return c == ',' || c == ';' || c == '|'; }, ' ');
  for (std::string_view word : split_words(text)) {
    const bool is_run = (word.size() > longest_word && word[0] != '\xE0') || word[0] == '\xF0' ||
                        (word.size() > 3 && parse_unsigned(word));
    while (!word.empty() && counts.size() <= winner_names.size()) {
      const std::size_t length = is_run ? std::max<std::size_t>(length_of_character(word), 1) : word.size();
      ++counts[std::string(without_zero_decimals(word.substr(0, length)))];
      word.remove_prefix(length);
    }
  }
}

// Less a few titles, which have many words, or at either end a single one.
std::optional<Symbols> symbols_of_file(std::span<const Row> rows) {
  std::vector<Counts> lines(rows.size());
  for (std::size_t i = 0; i < rows.size(); ++i) count_symbols(fold(rows[i].text), lines[i]);
  const auto repeats = [](const Counts& line) {
    return std::ranges::any_of(line, [](const auto& symbol) { return symbol.second > 1; });
  };
  const bool is_wide = std::ranges::any_of(lines, repeats);
  Counts counts;
  std::size_t titles = 0;
  for (const Counts& line : lines) {
    const bool stands_out = line.size() > 1 || &line == &lines.front() || &line == &lines.back();
    if (line.size() > winner_names.size() || (is_wide && stands_out && !repeats(line))) {
      ++titles;
    } else {
      for (const auto& [symbol, count] : line) counts[symbol] += count;
    }
  }
  return titles > 3 + rows.size() / 8 ? std::nullopt : symbols_of(counts, fewest_symbols);
}

// "Player,Banker,Tie" over "0,1,0" is a header, where "0 is Player and 1 is Banker" is a title.
bool names_ticks(std::span<const Row> rows) {
  const std::string line = fold(rows[0].text);
  const auto words = words_of(line);
  return has_meaning(words, Meaning::player) && has_meaning(words, Meaning::banker) &&
         !has_meaning(words, Meaning::number);
}

}  // namespace

Codes initials_in(std::span<const Row> rows) {
  constexpr std::string_view letters = "pbtdej";
  using Letters = std::array<int, letters.size() + 1>;  // the last is of kings and queens
  std::vector<Letters> columns;
  int banks = 0;
  int plays = 0;
  const bool has_card_columns = std::ranges::any_of(rows, [](const Row& row) {
    return std::ranges::count(row.cells, "K") + std::ranges::count(row.cells, "Q") > 0;
  });
  for (const Row& row : rows) {
    if (row.text.find('=') != std::string_view::npos && std::ranges::none_of(row.text, is_digit))
      continue;  // a key to the letters
    columns.resize(std::max(columns.size(), row.cells.size()));
    for (const std::string_view& written : row.cells) {
      const auto i = has_card_columns ? &written - row.cells.data() : 0;
      const std::string cell = fold(written);
      const auto cards = cell.size() > 1 ? read_cards(cell) : std::nullopt;
      const auto is_surely_card = [](Card card) {
        return card.suit != Suit::unknown || (card.rank != Rank::ten && card.rank != Rank::jack);
      };
      const auto is_suited = [](std::string_view word) {
        return is_digit(word[0]) && plain_card(word).value_or(Card{}).suit != Suit::unknown;
      };
      const bool is_hand = cards ? std::ranges::any_of(*cards, is_surely_card)
                                 : std::ranges::any_of(split_words(cell), is_suited);
      for (const Word& word : words_of(is_hand ? "" : std::string_view(cell))) {
        std::string known(word.text);
        const std::size_t slips =
            std::erase_if(known, [=](char c) { return letters.find(c) == letters.npos; });
        const bool is_letters =
            slips * 4 <= known.size() &&
            (slips == 0 || written.find(upper_case(word.text)) != std::string_view::npos) &&
            (known.size() == 1 || word.meaning == Meaning::unknown);
        for (const char letter : is_letters ? known : "") ++columns[i][letters.find(letter)];
        banks += word.text == "bank" ? 1 : 0;
        plays += word.text == "play" ? 1 : 0;
        columns[i].back() += word.text == "k" || word.text == "q" ? 1 : 0;
      }
    }
  }
  // In a column of cards, T, J and D are something else.
  std::array<int, letters.size()> counts{};
  for (const Letters& column : columns) {
    const bool has_cards = has_card_columns && column.back() > 0;
    for (std::size_t i = 0; column[0] + column[1] > 0 && i < counts.size(); ++i)
      counts[i] += has_cards && letters[i] == 't' ? 0 : column[i];
  }
  const auto [player, banker, tie, draw, empate, jugador] = counts;
  Codes codes;
  if (std::min(banks, plays) > 2) codes.push_back({"play", Winner::player, false});
  // A long file that is sorted by its winners may have its ties, or one side, past the sample.
  const bool is_long =
      rows.size() >= sample_rows && std::cmp_greater((player + jugador + banker) * 3, sample_rows);
  if (!is_long && (banker == 0 || player + jugador == 0)) return codes;
  if (player * 10 < jugador || player == 0) codes.push_back({"j", Winner::player, jugador > 0});
  // One round in ten is a tie, so a letter that is much commoner is something else.
  const int rare = (player + jugador + banker) / 2 + 1;
  const bool may_come_later = is_long && draw + empate == 0;
  if (tie > 0 || (draw + empate > rare && jugador <= player)) return codes;
  if (empate == 0 && (draw > 0 || may_come_later)) codes.push_back({"d", Winner::tie, draw > 0});
  if (draw == 0 && (empate > 0 || may_come_later)) codes.push_back({"e", Winner::tie, empate > 0});
  return codes;
}

std::vector<std::string> Symbols::ways_to_read() const {
  const std::string tie = by_frequency.size() > 2 ? "," + by_frequency[2] + "=tie" : "";
  const auto [first, second] = std::minmax(by_frequency[0], by_frequency[1]);
  std::vector ways{first + "=player," + second + "=banker" + tie,
                   first + "=banker," + second + "=player" + tie};
  const auto is_red = [](const std::string& code) {
    return code == "r" || code == "red" || code == "红" || code == "紅" || code == "แดง" || code == "🔴" ||
           code == "🟥";
  };
  // A word that we know keeps its meaning, but beside R, B is blue.
  const auto one = read_winner(first);
  const auto another = read_winner(second);
  if ((one || another) && second != "r")
    return {ways[(one ? one->winner == Winner::banker : another->winner == Winner::player) ? 1 : 0]};
  // "1 = Player, 2 = Banker"
  const auto words = words_of(key);
  const auto side = std::ranges::find_if(words, &Word::names_side);
  if (side != words.end() && key.find(first) != std::string::npos && key.find(second) != std::string::npos) {
    if ((key.find(first) < key.find(second)) != (side->meaning == Meaning::player))
      std::swap(ways[0], ways[1]);
    return ways;
  }
  // Banker is red on every board, and otherwise wins most often.
  if (is_red(first) || (!is_red(second) && first == by_frequency[0])) std::swap(ways[0], ways[1]);
  return ways;
}

std::vector<Symbols> symbols_in(const KeptRows& sample, Shape shape) {
  const auto rows = sample.rows();
  if (rows.empty() || shape == Shape::spaced) return {};
  const auto key_row = std::ranges::find_if(rows, [](const Row& row) {
    const std::string text = fold(row.text);
    const auto words = words_of(text);
    return has_meaning(words, Meaning::player) && has_meaning(words, Meaning::banker);
  });
  const std::string key = key_row == rows.end() ? "" : fold(key_row->text);
  if (shape != Shape::objects) {
    // With or without a title.
    for (const auto some : {rows, rows.subspan(names_ticks(rows) ? 0 : 1)}) {
      if (auto symbols = symbols_of_file(some)) return {{symbols->by_frequency, true, key}};
    }
  }
  const bool has_keys = !sample.keys().empty();
  const auto header = std::ranges::find_if(rows, [](const Row& row) {
    return std::ranges::any_of(
        row.cells, [](std::string_view name) { return hint_of(name).role.field == Field::winner; });
  });
  const std::size_t header_rows = has_keys ? 0 : header == rows.end() ? 1 : header - rows.begin() + 1;
  const Words names = has_keys ? sample.keys() : Words(rows[header_rows - 1].cells);
  std::vector<Symbols> found;
  for (std::size_t column = 0; column < names.size(); ++column) {
    const Field field = hint_of(names[column]).role.field;
    const bool is_named = field == Field::winner;
    if (!is_named && (field != Field::none || has_keys || names.size() > 2)) continue;
    Counts counts;
    for (const Row& row : rows.subspan(header_rows)) {
      const std::string text = fold(row.cell(column));
      if (!is_blank(text) || text == "-") ++counts[std::string(without_zero_decimals(text))];
    }
    if (counts.size() > winner_names.size()) counts.erase("-");
    if (auto symbols = symbols_of(counts, is_named ? 0 : fewest_symbols))
      found.push_back(
          {symbols->by_frequency, is_named && names.size() > 1 && symbols->by_frequency[0].size() < 8, key});
  }
  return found;
}

}  // namespace baccarat::history
