#include "import/rounds/text_reader.hpp"

#include <algorithm>
#include <utility>

#include "import/cells/cell_text.hpp"
#include "import/cells/words.hpp"
#include "import/limits.hpp"
#include "import/rounds/grid_reader.hpp"
#include "import/rounds/prose_reader.hpp"
#include "import/rounds/row_draft.hpp"
#include "import/rounds/row_reader.hpp"
#include "text/catalogue.hpp"

namespace baccarat::history {
namespace {

// How much a way of reading gets out of the sample.
class Score final : public Findings {
public:
  void round(LoggedRound draft, std::int64_t line) override {
    const NotedRound& noted = draft.noted;
    points += (noted.has_cards() ? 2 * cards_used(noted.cards) + 1 : 0) +
              (noted.stated_total.player && noted.stated_total.banker ? 3 : 0) +
              (noted.stated_winner ? 2 : 0);
    has_hands = has_hands || draft.has(Side::player);
    points -= draft.flaws.empty() ? 0 : 1;
    if (std::exchange(last_line_, line) != line && noted.winner()) ++lines_read;
  }
  void shoe_mark() override { points += lines_read > 0 && !std::exchange(has_shoes_, true) ? 1 : 0; }
  void unreadable(std::string /*message*/, std::int64_t /*line*/) override { ++lines_left; }
  void passed_over(std::int64_t /*line*/) override { ++lines_left; }

  std::int64_t points = 0;
  std::int64_t lines_read = 0;
  std::int64_t lines_left = 0;
  bool has_hands = false;

private:
  std::int64_t last_line_ = 0;
  bool has_shoes_ = false;
};

// The whole lines of the sample, up to the number that a layout is found from.
std::string_view first_lines(const TextSource& source) {
  const std::string_view sample = source.sample();
  std::size_t end = 0;
  for (std::size_t lines = 0; lines < sample_rows;) {
    const std::size_t next = sample.find('\n', end);
    if (next == std::string_view::npos)
      return source.sample_is_whole() || lines == 0 ? sample : sample.substr(0, end);
    lines += sample.substr(end, next - end).find_first_not_of(" \t,;") == std::string_view::npos ? 0 : 1;
    end = next + 1;
  }
  return sample.substr(0, end);
}

struct Trial {
  Separator separator = Separator::comma;
  Layout layout;
  std::int64_t points = -1;
  std::optional<Grid> grid;
};

// Splitting a sentence can leave "Player" of "Banker routs Player" in a column of its own.
bool cuts_up_phrases(const Layout& layout, std::span<const Row> rows) {
  if (layout.known_names > 0 || layout.doubt || layout.columns.size() < 2) return false;
  return std::ranges::any_of(rows, [&layout](const Row& row) {
    const LoggedRound draft = draft_of(layout, row);
    return draft.noted.stated_winner && !draft.noted.has_cards() && may_name_loser(folded_line(row.cells));
  });
}

Trial try_table(std::string_view sample, Separator separator, const Choices& choices) {
  TextSource source(bytes_of(sample));
  Lines lines(source);
  std::vector<Row> rows;
  while (auto row = read_row(lines, separator)) {
    if (std::ranges::any_of(row->cells, [](const std::string& cell) { return !cell.empty(); }))
      rows.push_back(std::move(*row));
  }
  Trial trial{separator, find_layout(rows, {}, choices), 0};
  if (choices.given.empty() && is_character(separator)) trial.grid = find_grid(rows);
  if (!trial.layout.tells_result()) return trial;
  if (choices.given.empty() && !is_character(separator) && cuts_up_phrases(trial.layout, rows)) return trial;
  Score score;
  RowReader reader(trial.layout, score);
  for (const Row& row : rows) reader.read(row);
  // Names that say what the columns are count for more than a lucky fit.
  const bool is_named = trial.layout.known_names > 0;
  if (!is_named && score.lines_read * 3 < score.lines_left) return trial;
  const std::int64_t bonus = trial.layout.known_names > 1 ? 2 * (score.points + trial.layout.known_names)
                             : is_named                   ? score.points / 2 + 1
                                                          : 0;
  trial.points = score.points + bonus;
  // Two hands side by side also look like one round's cards in shoe order.
  if (!is_named && choices.given.empty() && trial.layout.has(Field::dealt))
    trial.points = trial.points * 3 / 4;
  // Of two readings that get as much, the one that is sure is right.
  if (trial.layout.doubt) trial.points = choices.given.empty() ? trial.points * 7 / 8 : 0;
  return trial;
}

// As in "B,P,P" or "1,B,P".
bool has_results_in_cells(std::string_view sample) {
  return std::ranges::any_of(split(sample, '\n'), [](std::string_view line) {
    line = trim(line.substr(std::min(line.find_first_not_of("0123456789,;\t"), line.size())));
    return line.find_first_of(",;\t") != std::string_view::npos && read_run(fold(line)).size() > 1;
  });
}

void read_prose(TextSource& source, Findings& findings, bool strict) {
  Lines lines(source);
  ProseReader reader(findings, strict);
  for (; const std::string* line = lines.peek(); lines.drop()) reader.read(*line, lines.number());
  reader.finish();
}

}  // namespace

Layout read_text(TextSource& source, const Choices& choices, Findings& findings) {
  const std::string_view sample = first_lines(source);
  Trial best;
  for (const Separator separator : all_separators) {
    if (is_character(separator) && separator != Separator::comma &&
        sample.find(static_cast<char>(separator)) == std::string_view::npos)
      continue;
    Trial trial = try_table(sample, separator, choices);
    const bool is_all_in_sample = source.sample_is_whole() && sample.size() == source.sample().size();
    if (trial.grid && (trial.grid->shoe_column || is_all_in_sample)) {
      Lines lines(source);
      read_grid(*trial.grid, lines, separator, findings);
      return {.guesses = {tr(trial.grid->shoe_column ? "layout.shoe-rows" : "layout.shoe-columns")}};
    }
    // Splitting at blanks can make a bad cell look good, as "Banker" in "Banker lost".
    if (!is_character(separator) && trial.layout.known_names == 0 && best.layout.known_names > 0 &&
        best.layout.columns.size() > 1)
      continue;
    const bool shows_more = trial.points == 0 && best.points == 0 && is_character(separator) &&
                            trial.layout.columns.size() > best.layout.columns.size();
    if (trial.points > best.points || shows_more) best = std::move(trial);
  }
  if (choices.given.empty()) {
    TextSource again(bytes_of(sample));
    Score prose;
    read_prose(again, prose, false);
    // Any page about baccarat has a sentence or two that read as a result.
    const bool is_mostly_talk =
        prose.lines_read * 10 < prose.lines_left ||
        (prose.points <= 2 * prose.lines_read && prose.lines_read * 3 < prose.lines_left);
    // Columns of results may be shoes side by side, or bets beside winners.
    const bool is_grid = prose.lines_read > 1 && !prose.has_hands && has_results_in_cells(sample);
    const bool is_doubtful =
        is_grid && best.layout.doubt && (best.layout.header_line > 0 || best.layout.columns.size() <= 3);
    if (prose.points > best.points && !is_mostly_talk && !is_doubtful) {
      read_prose(source, findings, prose.lines_left * 4 <= prose.lines_read);
      return is_grid ? Layout{.guesses = {tr("layout.by-lines")}} : Layout{};
    }
  }
  Lines lines(source);
  if (best.layout.doubt || best.points <= 0) {
    // A first line past the limit is a better cause to give.
    lines.peek();
    return std::move(best.layout);
  }
  RowReader reader(best.layout, findings);
  while (const auto row = read_row(lines, best.separator)) reader.read(*row);
  return std::move(best.layout);
}

}  // namespace baccarat::history
