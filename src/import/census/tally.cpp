#include "import/census/tally.hpp"

#include <algorithm>
#include <utility>

#include "import/cells/card_text.hpp"
#include "import/cells/run.hpp"
#include "import/cells/sentence.hpp"
#include "import/cells/words.hpp"
#include "text/utf8.hpp"

namespace baccarat::history {
namespace {

constexpr std::size_t longest_line = 300;

// "Banker, Player, Tie" over "31, 28, 7", as one line.
std::string paired(const Row& upper, const Row& lower) {
  const std::string names = fold(upper.text.substr(0, longest_line));
  const std::string figures = fold(lower.text.substr(0, longest_line));
  auto numbers = words_of(figures);
  if (std::ranges::any_of(numbers,
                          [](const Word& word) {
                            return word.names_winner() ||
                                   (word.meaning != Meaning::number && word.text.size() < 3);
                          }) ||
      figures.find_first_of("-/") != std::string::npos)
    return "";
  std::erase_if(numbers, [](const Word& word) { return word.meaning != Meaning::number; });
  std::string line;
  std::size_t next = 0;
  const auto heads = words_of(names);
  const bool has_sum = numbers.size() > winner_names.size() && has_meaning(heads, Meaning::tie);
  for (const Word& name : heads) {
    if (name.meaning == Meaning::number) return "";
    const bool heads_number =
        name.names_winner() || ((name.meaning == Meaning::total || name.meaning == Meaning::shoe) && has_sum);
    if (heads_number && next < numbers.size())
      append_part(line, std::string(name.text) + " " + std::string(numbers[next].text));
    next += heads_number ? 1 : 0;
  }
  return next == numbers.size() ? line : "";
}

// None, if any other word shows that the line is no tally.
std::vector<Word> names_and_numbers(std::string_view text) {
  auto words = words_of(text);
  // "B 3, J 2, E 1"
  const auto jugador = std::ranges::find(words, "j", &Word::text);
  if (const auto empate = std::ranges::find(words, "e", &Word::text);
      jugador != words.end() && empate != words.end() && std::ranges::count(words, "b", &Word::text) > 0 &&
      words.size() < 8) {
    jugador->meaning = Meaning::player;
    empate->meaning = Meaning::tie;
  }
  for (const Word& word : words) {
    if (word.meaning == Meaning::result || word.meaning == Meaning::pair || word.speaks_of_bets()) return {};
    const bool is_run =
        word.meaning == Meaning::unknown && word.text.find_first_not_of("pbt") == std::string_view::npos;
    if (is_run || word.text == "dealer" || word.text == "push" ||
        (!word.names_winner() && word.meaning != Meaning::number && word.text.size() <= 2 &&
         read_cards(word.text)))
      return {};
  }
  std::erase_if(words,
                [](const Word& word) { return !word.names_winner() && word.meaning != Meaning::number; });
  return words;
}

}  // namespace

void WinnerCounts::add(const NotedRound& noted) {
  const auto winner = noted.winner();
  if (!winner) return;
  ++right[static_cast<std::size_t>(*winner)];
  ++written[static_cast<std::size_t>(noted.stated_winner.value_or(*winner))];
}

int Tally::size() const { return static_cast<int>(std::ranges::count(names, true)); }

bool Tally::agrees_with(const WinCounts& rounds) const {
  return std::ranges::equal(counts, rounds,
                            [](auto count, std::int64_t wins) { return !count || count == wins; });
}

bool add_to_tally(Tally& tally, std::string_view line) {
  std::string cells(line.substr(0, longest_line));
  // "Banker |||||", and below it "Tie" with none.
  const std::size_t strokes = cells.find_last_not_of("| ") + 1;
  const bool has_strokes = cells.find(tally.size() > 0 ? " |" : " |||") == strokes ||
                           (tally.has_strokes && std::ranges::none_of(cells, is_digit));
  if (has_strokes) cells.replace(strokes, cells.npos, " " + std::to_string(std::ranges::count(cells, '|')));
  if (cells.ends_with(not_computed)) cells += "0%";  // like a rate, it counts nothing
  std::ranges::replace(cells, '\t', '|');
  const std::string text = fold(cells);
  auto words = names_and_numbers(text);
  // "B, Banker" is a key, which like a rate counts nothing.
  const bool is_key = words.size() == 2 && words[0].names_winner() && words[0].meaning == words[1].meaning &&
                      words[0].text.size() == 1 && words[1].text.size() > 2;
  if (is_key) {
    if (std::exchange(tally.names[static_cast<std::size_t>(words[0].meaning)], true)) return false;
    return tally.has_rates = tally.is_no_score = true;
  }
  // "庄 Banker 9"
  const auto says_again = [](const Word& one, const Word& next) {
    return one.names_winner() && one.meaning == next.meaning && is_ascii(one.text) != is_ascii(next.text);
  };
  words.erase(std::unique(words.begin(), words.end(), says_again), words.end());
  // "P wins 2, B wins 2, 1 tie"
  if (words.size() == 2 * winner_names.size() && words[0].names_winner() && words.back().names_winner())
    std::swap(words.back(), words[words.size() - 2]);
  Tally more = tally;
  more.has_strokes = has_strokes;
  if (tally.size() == 0) more.numbers_lead = !words.empty() && words.back().names_winner();
  if (more.numbers_lead) std::ranges::reverse(words);
  // A date or the shoe may come before a whole tally, but before one side a number is that of a round.
  const auto names = std::ranges::count_if(words, &Word::names_winner);
  if (names == 0 || (names > 1 && tally.size() > 0) ||
      (names < std::ssize(winner_names) && !words[0].names_winner()))
    return false;
  const bool has_rates_or_sum =
      text.find('%') != std::string::npos || has_meaning(words_of(text), Meaning::total);
  for (auto name = std::ranges::find_if(words, &Word::names_winner); name != words.end();) {
    const auto next =
        std::find_if(name + 1, words.end(), [](const Word& word) { return word.names_winner(); });
    const auto winner = static_cast<std::size_t>(name->meaning);
    if (next == name + 1 || std::exchange(more.names[winner], true)) return false;
    const std::string_view after =
        std::string_view(text).substr(name[1].text.data() + name[1].text.size() - text.data());

    if (after.size() > 1 && after[0] == '-' && is_digit(after[1])) return false;  // a score
    const std::string_view before = std::string_view(text).substr(0, name[1].text.data() - text.data());
    if (name[1].number <= longest_streak && before.ends_with('x')) return false;  // "Banker x3"
    // "Tie; seat 4" or "B; table 12"
    const auto in_its_cell = words_of(before.substr(before.find_last_of(",;|") + 1));
    if (!more.numbers_lead && in_its_cell.size() == 1 && in_its_cell[0].text != name->text &&
        (in_its_cell[0].meaning == Meaning::unknown || in_its_cell[0].meaning == Meaning::table))
      return false;
    const bool is_rate =
        trim(after).starts_with('%') || (after.size() > 1 && after[0] == '.' && is_digit(after[1]));
    if (!is_rate) more.counts[winner] = name[1].number;
    more.has_rates = more.has_rates || is_rate;
    more.has_other_figures = more.has_other_figures || (next - name > 2 && !has_rates_or_sum);
    more.is_no_score = more.is_no_score || is_rate || has_strokes || name[1].number > 9;
    name = next;
  }
  const bool may_be_round =
      more.has_other_figures || more.numbers_lead || text.find("tie. ") != std::string::npos;
  // "1. Player 7, Banker 7, Tie" is a round.
  if (const auto said = may_be_round ? read_both_sides(text) : std::nullopt) {
    const bool is_level = said->total.player == said->total.banker && said->winner == Winner::tie &&
                          (text.find_first_of(":,") != std::string::npos || read_sentence(text).starts_round);
    if (is_level || (said->cards.player.size() > 1 && said->cards.banker.size() > 1)) return false;
  }
  // "5 T 6 B 7 P" numbers its rounds.
  const auto counts_on = [](const Word& one, const Word& next) { return one.number == next.number + 1; };
  if (more.numbers_lead && names > 1 && words.size() > 3 && counts_on(words[1], words[3]) &&
      (words.size() < 6 || counts_on(words[3], words[5])))
    return false;
  tally = more;
  return true;
}

Tally tally_in(std::span<const Row> rows) {
  Tally tally{rows[0].line};
  while (tally.rows < rows.size() && add_to_tally(tally, rows[tally.rows].text)) {
    // One that names two winners in a line has no more lines.
    if (++tally.rows == 1 && tally.size() > 1) break;
  }
  if (tally.rows > 0 || rows.size() < 2 || !add_to_tally(tally, paired(rows[0], rows[1])) || tally.size() < 2)
    return tally;
  tally.rows = 2;
  tally.is_under_names = tally.names_all() && tally.is_no_score;
  // A row to each shoe.
  for (Tally next; tally.is_under_names && tally.rows < rows.size() &&
                   add_to_tally(next = {}, paired(rows[0], rows[tally.rows])) && next.is_no_score;) {
    tally.has_rates = true;
    ++tally.rows;
  }
  return tally;
}

std::string pattern_of(const Row& row) {
  const std::string text = fold(row.text.substr(0, std::min(longest_line, row.text.find('(', 1))));
  std::string pattern;
  for (const Word& word : words_of(text)) {
    const char mark = word.meaning == Meaning::number ? 'n' : word.text.size() == 1 ? 'l' : 'w';
    if ((mark != 'w' || word.names_winner()) && !pattern.ends_with(mark)) pattern += mark;
  }
  if (text.ends_with(not_computed)) pattern += 'n';
  if (pattern == "n" && std::ranges::any_of(text, is_letter)) return "x";
  return std::string(row.indent(), ',') + pattern;
}

}  // namespace baccarat::history
