#include "import/blocks/rows_ahead.hpp"

#include <algorithm>
#include <string>

#include "import/cells/run.hpp"
#include "import/cells/sentence.hpp"
#include "import/census/tally.hpp"

namespace baccarat::history {
namespace {

// The most rows of titles, notes and rules that are looked past.
constexpr std::size_t most_title_rows = 60;
constexpr std::size_t longest_title = 300;

std::string start_of(const Row& row) { return fold(row.text.substr(0, longest_title)); }

// Each winner at most once, as a title or a header names them.
bool lists_winners(const Run& run) {
  return run.results.size() > 1 && run.results.size() <= winner_names.size() &&
         std::ranges::all_of(run.results, [&run](const RunEntry& entry) {
           return entry.winner && std::ranges::count(run.results, entry.winner, &RunEntry::winner) == 1;
         });
}

// "B = Banker", "PP = player pair", "1 = player, 2 = banker, 0 = tie", or "red banker, blue player".
bool is_key(std::string_view text, const Codes& codes) {
  const auto words = words_of(text);
  const auto signs = std::ranges::count(text, '=');
  const auto numbers = std::ranges::count(words, Meaning::number, &Word::meaning);
  const auto names = std::ranges::count_if(words, &Word::names_winner);
  const auto says_twice = [](const Word& one, const Word& next) {
    return one.names_winner() && one.meaning == next.meaning && one.text != next.text;
  };
  if (signs > 0 && numbers == 0 && std::ranges::adjacent_find(words, says_twice) != words.end()) return true;
  if (text.find("= player pair") != std::string_view::npos) return true;
  if (!has_meaning(words, Meaning::player) || !has_meaning(words, Meaning::banker) || numbers > names ||
      names > std::ssize(winner_names))
    return false;
  const auto is_explained = [text](const Code& code) {
    return !read_winner(code.text) && (code.text.size() > 1 || is_digit(code.text[0])) &&
           text.find(code.text) != std::string_view::npos;
  };
  return std::ranges::count_if(codes, is_explained) > 1 ||
         (signs == names && words[0].meaning == Meaning::number && std::ssize(words) == 2 * names);
}

// "Scores are Player-Banker", or "Player cards / Banker cards, then winner".
bool says_whose_is_first(std::string_view text) {
  const auto words = words_of(text);
  if (words.size() < 4 || has_meaning(words, Meaning::number)) return false;
  if (words[0].meaning == Meaning::total)
    return words.size() == 4 && !words[1].names_winner() && lists_winners(read_run(text));
  return words[0].names_side() && words[1].text == "cards" && words[2].names_side() &&
         words[3].text == "cards" && !has_meaning(words, Meaning::wins);
}

// "1, 2, 3, 4, B, P, T", over a grid with each row's tally.
bool heads_grid_and_tallies(const Row& row) {
  const auto& cells = row.cells;
  const auto one = std::ranges::find(cells, "1");
  if (cells.end() - one < 7 || one[1] != "2" || one[2] != "3" || one[3] != "4") return false;
  const std::string text = start_of(row);
  const Run run = read_run(text);
  return lists_winners(run) && run.results.size() == winner_names.size() && run.rest.empty();
}

// The 7 of "7. Banker" or "Hand 7: void", but not of "7." or "7:30 break".
std::optional<int> number_before_words(std::string_view text) {
  const auto words = words_of(text);
  const auto word = std::ranges::find_if_not(words, [](const Word& each) {
    return each.meaning == Meaning::round || each.meaning == Meaning::cards ||
           each.meaning == Meaning::filler;
  });
  if (word == words.end() || word->meaning != Meaning::number) return std::nullopt;
  const std::string_view rest(word->text.data() + word->text.size(), text.data() + text.size());
  const std::size_t start = rest.find_first_not_of(" .,:;|)]-");
  return start == std::string_view::npos || is_digit(rest[start]) ? std::nullopt
                                                                  : std::optional(word->number);
}

}  // namespace

RowsAhead RowsAhead::from_data() const {
  for (std::size_t i = 0; i < std::min(rows.size(), most_title_rows) && after(i).header().rows == 0; ++i) {
    if (census_->is_data(rows[i]) && !after(i).is_remark() && !after(i).names_person()) return after(i);
  }
  return after(rows.size());
}

// A data frame is printed with no name over the numbers of its rows.
Header RowsAhead::header() const {
  constexpr std::size_t enough_rows = 12;
  const auto is_numbered = [this](std::size_t i) {
    const auto number = parse_unsigned(rows[i].cell(0));
    return rows[i].cells.size() == first().cells.size() + 1 && !rows[i].cells.back().empty() &&
           (number == i || number == i - 1);
  };
  const auto is_over_numbers = [this] {
    const Role role = hint_of(first().cell(0)).role;
    return (!role.tells_result() || role.field == Field::dealt) && !parse_unsigned(rows[1].cell(1));
  };
  if (rows.size() < 3 || !is_numbered(1) || !is_numbered(2) || is_over_numbers() ||
      (rows[1].cell(0) != "0" && !hint_of(first().cell(0)).role.tells_result()))
    return header_in(rows, source_->shape, *census_);
  std::vector<Row> padded(rows.begin(),
                          rows.begin() + std::min(std::ssize(rows), std::ptrdiff_t{enough_rows}));
  padded[0].cells.emplace(padded[0].cells.begin());
  return header_in(padded, source_->shape, *census_);
}

bool RowsAhead::is_rule() const {
  return start_of(first()).find_first_not_of("-=+:|_*~,;.\" ") == std::string::npos &&
         census_->count(first(), Kind::play) == 0 && census_->count(first(), Kind::flag) != 1;
}

bool RowsAhead::is_remark() const {
  if (first().text.starts_with('(') && first().text.find(" means ") < first().text.find(')')) return true;
  const std::string text = start_of(first());
  const bool may_be_key = first().text.find('=') != std::string_view::npos || census_->codes().size() > 1;
  return is_comment(first().text) || says_whose_is_first(text) || heads_grid_and_tallies(first()) ||
         (may_be_key && is_key(text, census_->codes()));
}

bool RowsAhead::names_person() const {
  constexpr std::string_view label = "player";
  constexpr std::size_t most_words = 4;
  const std::string_view text = trim(first().text.substr(0, longest_title));
  if (!equals_ignoring_case(text.substr(0, label.size()), label)) return false;
  const auto words = words_of_name(text);
  if (words.size() < 2 || words.size() > most_words || words[1].meaning != Meaning::unknown ||
      has_meaning(words, Meaning::number))
    return false;
  // A list of results may have a name beside each.
  const std::string_view below =
      rows.size() > 1 && census_->count(rows[1], Kind::winner) == 1 ? rows[1].cells.back() : "";
  if (census_->of(below).is_prose() && lower_case(below) != below && std::ranges::none_of(below, is_digit))
    return false;
  const auto capitals =
      std::ranges::count_if(text.substr(label.size()), [](char c) { return c >= 'A' && c <= 'Z'; });
  return capitals >= (text[label.size()] == ':' ? 1 : 2) && capitals <= std::ssize(words);
}

// Hands or results, and no words that could make a title of them.
bool RowsAhead::is_surely_round() const {
  const std::string text = start_of(first());
  const Run run = read_run(text, census_->codes());
  const auto is_prose = [this](std::string_view cell) { return census_->of(cell).is_prose(); };
  const bool has_prose = std::ranges::any_of(first().cells, is_prose) || !run.rest.empty() ||
                         std::ranges::any_of(run.label, is_letter);
  const bool is_run = run.results.size() > 1 &&
                      !(lists_winners(run) && (run.results.size() == winner_names.size() || run.is_in_words ||
                                               has_meaning(words_of(run.rest), Meaning::total)));
  const LineWords line(text);
  const Statement said = read_sentence(line).said;
  const auto is_face = [this](std::string_view cell) {
    return cell != "T" && census_->of(cell).is(Kind::faces);
  };
  return census_->holds_play(first()) && !names_person() &&
         (!has_prose || is_run || line.has_stake_and_winner() ||
          std::ranges::any_of(first().cells, is_face) ||
          (said.cards.banker.size() > 1 && said.flaws.empty()) || (said.total.banker && said.total.player));
}

// It names a winner and has a number, and all its other words come again soon.
bool RowsAhead::is_like_those_below() const {
  constexpr std::size_t enough_rows = 8;
  std::string below;
  for (const Row& row : rows.subspan(1, std::min(rows.size() - 1, enough_rows))) below += start_of(row);
  const std::string text = start_of(first());
  const auto words = words_of(text);
  const auto is_own = [&below](const Word& word) {
    return word.meaning != Meaning::number && !word.names_winner() && word.text.size() > 2 &&
           !is_emoji(word) && below.find(word.text) == std::string::npos;
  };
  return std::ranges::any_of(words, &Word::names_winner) && has_meaning(words, Meaning::number) &&
         words.size() > 2 && std::ranges::none_of(words, is_own) && !is_above_header();
}

// With nothing between but a tally, and no rows like it.
bool RowsAhead::is_above_header() const {
  int like_it = 0;
  for (std::size_t i = 1; i < std::min(rows.size(), most_title_rows) && like_it < 2; ++i) {
    if (after(i).header().rows > 0) return true;
    if (const Tally tally = tally_in(rows.subspan(i)); tally.names_all()) {
      i += tally.rows - 1;
    } else if (after(i).is_surely_round()) {
      break;
    } else if (census_->is_data(rows[i]) && pattern_of(rows[i]) == pattern_of(first())) {
      ++like_it;
    }
  }
  return false;
}

bool RowsAhead::is_title() const {
  const Row& row = first();
  const RowsAhead below = after(1).from_data();
  const std::string text = start_of(row);
  const Run run = read_run(text);
  const std::string text_below = below.empty() ? "" : start_of(below.first());
  const Run run_below = read_run(text_below);
  // "Player, Banker" over letters, or over figures of some other kind.
  if (lists_winners(run) && run.is_in_words && !below.empty() &&
      census_->count(row, Kind::amount) + census_->count(row, Kind::hand) < 2 &&
      (!census_->holds_play(below.first()) || !run_below.is_in_words))
    return true;
  // "Friday, punto banco" names the game.
  const bool is_two_wide = run_below.results.size() == 2 && run_below.is_in_words && run_below.rest.empty() &&
                           std::ranges::none_of(run_below.label, is_letter);
  const bool names_game =
      run.results.size() == 2 && !is_two_wide &&
      (text.find("punto banco") != std::string::npos || text.find("punto y banca") != std::string::npos);
  if ((names_game && rows.size() > 1) || (lists_winners(run) && std::ranges::any_of(run.label, is_letter) &&
                                          !run.rest.empty() && is_above_header()))
    return true;
  if (is_surely_round() || is_like_those_below()) return false;
  if (is_above_header()) return true;
  // The first line of a grid, with a note after it.
  if (run.results.size() > 1 && run.results.size() == run_below.results.size() &&
      std::ranges::none_of(run.label, is_letter))
    return false;
  if (!census_->is_data(row)) {
    // With no play in sight, the widest row starts a table whose columns the user may be able to name.
    const auto is_wider = [&](const Row& each) {
      return census_->count(each, Kind::filled) > census_->count(row, Kind::filled);
    };
    if (below.empty()) return std::ranges::any_of(rows, is_wider);

    return below.rows.data() > &rows[1] && !(below.rows.data() == &rows[2] && after(1).is_rule());
  }
  if (below.empty()) return false;

  // A result with words beside it is a round only if the row below is like it.
  const Row& next = below.first();
  const bool starts_alike = !census_->of(row.cell(0)).is_prose() || census_->of(next.cell(0)).is_prose();
  for (std::size_t i = 0; i < row.cells.size() && row.cells.size() > 1 &&
                          census_->count(next, Kind::winner) <= 2 && starts_alike;
       ++i) {
    if (census_->of(row.cells[i]).is(Kind::winner) && census_->of(next.cell(i)).is(Kind::winner))
      return false;
  }
  if (run.results.size() > 1 && below.is_surely_round() && text.find(':') == std::string::npos) return true;
  if (census_->holds_play(next) && !census_->holds_play(row) && census_->count(row, Kind::digit) < 2)
    return true;
  if (has_meaning(words_of(text), Meaning::total)) return pattern_of(row) != pattern_of(next);
  return !pattern_of(row).starts_with(pattern_of(next)) && !pattern_of(next).starts_with(pattern_of(row));
}

std::vector<Row> RowsAhead::body(const Header& header) const {
  std::vector<Row> kept;
  for (std::size_t i = header.rows; i < rows.size(); ++i) {
    const RowsAhead here = after(i);
    if (!rows[i].fault.empty()) continue;
    if (source_->has_keys()) {
      kept.push_back(rows[i]);
      continue;
    }
    if (here.is_rule()) continue;
    const Header next = kept.empty() ? Header{} : here.header();
    if (next.rows > 0 && next.names != header.names) break;
    const Tally tally = kept.empty() ? Tally{} : tally_in(here.rows);
    const auto is_like_it = [&here](const Row& above) {
      return pattern_of(above).starts_with(pattern_of(here.first()));  // it may have a tally beside it
    };
    const auto rows_above = std::span(kept).last(std::min(kept.size(), winner_names.size()));
    const bool is_tally =
        tally.is_unmistakable() && (tally.is_under_names || std::ranges::none_of(rows_above, is_like_it));
    if (next.rows > 0 || is_tally) {
      i += std::max(next.rows, tally.rows) - 1;
    } else if (!here.is_remark()) {
      kept.push_back(rows[i]);
    }
  }
  return kept;
}

std::optional<int> RowsAhead::place_in_list(std::optional<int> above) const {
  const auto own = number_before_words(start_of(first()));
  if (above && own && std::abs(*above - *own) == 1) return own;
  std::optional<int> last;
  for (const Row& row : rows.first(std::min(rows.size(), most_title_rows))) {
    const std::string text = start_of(row);
    const auto number = number_before_words(text);
    if (!number || (last && *number != *last + 1)) break;
    if (read_run(text, census_->codes()).is_one_result()) return own;
    last = number;
  }
  return std::nullopt;
}

bool RowsAhead::is_called_road() const {
  for (std::size_t i = 0; i < std::min(rows.size(), most_title_rows); ++i) {
    if (std::ranges::any_of(words_of(start_of(rows[i])), &Word::names_road)) return true;
    if (census_->holds_play(rows[i])) break;
  }
  return false;
}

bool RowsAhead::calls_newest_first() const { return says_newest_first(start_of(first())); }

}  // namespace baccarat::history
