#include "roads/roads.hpp"

#include <algorithm>

#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat {
namespace {

Symbol symbol_of(Winner winner) {
  if (winner == Winner::tie) return Symbol::tie;
  return winner == Winner::banker ? Symbol::banker : Symbol::player;
}

// One streak a column; a streak that is blocked turns right, and drops again where it can.
void lay_out(std::vector<Mark>& marks) {
  std::vector<std::array<bool, road_rows>> used;
  const auto is_free = [&used](int column, int row) {
    return row < road_rows && (column >= static_cast<int>(used.size()) || !used[column][row]);
  };
  int streak_column = 0;
  const Mark* previous = nullptr;
  for (Mark& mark : marks) {
    if (previous == nullptr || previous->symbol != mark.symbol) {
      while (!is_free(streak_column, 0)) ++streak_column;
      mark.column = streak_column;
    } else {
      const bool drops = is_free(previous->column, previous->row + 1);
      mark.column = previous->column;
      mark.row = previous->row + (drops ? 1 : 0);
      while (!is_free(mark.column, mark.row)) ++mark.column;
    }
    if (mark.column >= static_cast<int>(used.size())) used.resize(mark.column + 1);
    used[mark.column][mark.row] = true;
    previous = &mark;
  }
}

std::vector<Mark> big_road(const std::vector<Mark>& beads) {
  std::vector<Mark> marks;
  int opening_ties = 0;
  for (const Mark& bead : beads) {
    if (bead.symbol == Symbol::tie) {
      ++(marks.empty() ? opening_ties : marks.back().ties);
      continue;
    }
    const bool continues = !marks.empty() && marks.back().symbol == bead.symbol;
    marks.push_back({.symbol = bead.symbol,
                     .round = bead.round,
                     .ties = marks.empty() ? opening_ties : 0,
                     .pair = bead.pair,
                     .depth = continues ? marks.back().depth + 1 : 0,
                     .natural = bead.natural});
  }
  if (marks.empty() && opening_ties > 0) marks.push_back({.symbol = Symbol::tie, .ties = opening_ties});
  lay_out(marks);
  return marks;
}

std::vector<Mark> derived_road(const std::vector<Mark>& big, int back) {
  std::vector<Mark> marks;
  std::vector<int> lengths;
  for (const Mark& entry : big) {
    const bool opens = entry.depth == 0;
    if (opens) lengths.push_back(0);
    ++lengths.back();
    const int latest = static_cast<int>(lengths.size()) - (opens ? 2 : 1);
    if (latest < back) continue;
    const std::array compared{lengths[latest - back], opens ? lengths[latest] : entry.depth};
    const bool red = (compared[0] == compared[1]) == opens;
    marks.push_back({.symbol = red ? Symbol::red : Symbol::blue,
                     .round = entry.round,
                     .depth = entry.depth,
                     .compared = compared});
  }
  lay_out(marks);
  return marks;
}

// Takes "(np)" or the like, and gives its length. 0 if that is not how the text starts.
std::size_t take_marks(std::string_view text, Result& result) {
  const std::size_t end = text.find_first_not_of("npbNPB", 1);
  if (end == std::string_view::npos || end == 1 || text[end] != ')') return 0;
  for (const char mark : lower_case(text.substr(1, end - 1)))
    (mark == 'n' ? result.natural : result.pair[mark == 'p' ? Side::player : Side::banker]) = true;
  return end + 1;
}

}  // namespace

Parsed<Road> parse_road(std::string_view text) {
  std::string word(trim(text));
  std::ranges::replace_if(
      word, [](char c) { return c == '_' || c == ' '; }, '-');
  if (const auto index = index_of(word, road_option_names)) return all_roads[*index];
  return Error{tr("option.choice", cited(text), join(road_option_names, ", "))};
}

std::string_view name(Road road) {
  static constexpr std::array<std::string_view, all_roads.size()> names{
      "bead_plate", "big_road", "big_eye_boy", "small_road", "cockroach"};
  return names[static_cast<std::size_t>(road)];
}

Roads build_roads(std::span<const Result> results) {
  Roads roads;
  int round = 0;
  for (const Result& result : results) {
    roads[Road::bead_plate].push_back({.column = round / road_rows,
                                       .row = round % road_rows,
                                       .symbol = symbol_of(result.winner),
                                       .round = round,
                                       .pair = result.pair,
                                       .natural = result.natural});
    ++round;
  }
  roads[Road::big_road] = big_road(roads[Road::bead_plate]);
  for (const Road road : derived_roads) roads[road] = derived_road(roads[Road::big_road], look_back(road));
  return roads;
}

std::array<std::optional<Symbol>, derived_roads.size()> ask_road(std::span<const Result> results, Side side) {
  std::vector<Result> with_next(results.begin(), results.end());
  with_next.push_back({win_for(side)});
  const Roads roads = build_roads(with_next);
  std::array<std::optional<Symbol>, derived_roads.size()> answers;
  for (std::size_t i = 0; i < answers.size(); ++i) {
    const auto& marks = roads[derived_roads[i]];
    if (!marks.empty()) answers[i] = marks.back().symbol;
  }
  return answers;
}

std::string to_text(std::span<const Result> results) {
  std::string letters;
  for (const Result& result : results) letters += static_cast<char>(symbol_of(result.winner));
  return letters;
}

Parsed<std::vector<Result>> parse_results(std::string_view letters) {
  std::vector<Result> results;
  for (std::size_t i = 0; i < letters.size(); ++i) {
    if (std::string_view(" ,\t\r\n").find(letters[i]) != std::string_view::npos) continue;
    if (letters[i] == '(' && !results.empty()) {
      const std::size_t length = take_marks(letters.substr(i), results.back());
      if (length == 0) return Error{tr("error.result-mark", cited(letters.substr(i)), i + 1)};
      i += length - 1;
      continue;
    }
    const std::size_t winner = std::string_view("PBTpbt").find(letters[i]);
    if (winner == std::string_view::npos)
      return Error{tr("error.result-letter", cited(letters.substr(i)), i + 1)};
    results.push_back({static_cast<Winner>(winner % 3)});
  }
  return results;
}

}  // namespace baccarat
