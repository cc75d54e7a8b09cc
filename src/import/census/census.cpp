#include "import/census/census.hpp"

#include <algorithm>
#include <utility>

#include "import/cells/bet_text.hpp"
#include "import/cells/card_text.hpp"
#include "import/cells/moment.hpp"
#include "import/cells/run.hpp"
#include "import/cells/sentence.hpp"
#include "import/cells/talk.hpp"
#include "import/cells/terms.hpp"
#include "import/layout/roles.hpp"
#include "import/limits.hpp"
#include "text/strings.hpp"

namespace baccarat::history {
namespace {

// Past this a cell is looked at only for a run.
constexpr std::size_t longest_cell = 300;

// "At" and "ask" spell cards too.
bool shows_faces(std::string_view text, std::span<const Card> cards) {
  const bool is_one_word = std::ranges::all_of(text, is_letter) && text.size() > 1;
  return !is_one_word && std::ranges::any_of(cards, [](Card card) {
    return card.suit != Suit::unknown || card.rank == Rank::ace || card.rank >= Rank::ten;
  }) && std::ranges::any_of(text, is_letter);
}

// A result or a hand among other words: "1;K 8;5 2;B", "21:05 Banker wins", "B P P lunch".
bool has_play_inside(std::string_view text, const Codes& codes) {
  const Run run = read_run(text, codes);
  constexpr std::size_t longest_pattern = 4;  // "after a bet on BBPP"
  if (run.results.size() == 2 && !run.label.empty() &&
      (!run.rest.empty() || std::ranges::none_of(run.label, is_digit)) &&
      text.find("punto banco") != text.npos)
    return false;
  if (run.results.size() > (speaks_of_bets(words_of(run.label)) ? longest_pattern : 1)) return true;
  if (run.is_one_result() && run.label.find_first_not_of("0123456789.,:;#)-/ ") == std::string_view::npos)
    return true;
  const auto words = words_of(text.substr(0, longest_cell));
  const LineWords line(text.substr(0, longest_cell));
  const Sentence sentence = read_sentence(line);
  const Statement& said = sentence.said;
  if (said.cards.player.size() > 1 || said.cards.banker.size() > 1 ||
      (said.total.player && said.total.banker))
    return true;
  const bool announces = has_meaning(words, Meaning::wins) || has_meaning(words, Meaning::result);
  if ((said.winner && announces && !has_meaning(words, Meaning::statistic)) || sentence.is_list ||
      names_many_results(text))
    return true;
  if (const auto talk = Talk().read(line);
      talk.score || line.has_stake_and_winner() || (talk.winner && has_meaning(line.words, Meaning::backed)))
    return true;
  if (words.size() < 4 && std::ranges::any_of(words, &Word::names_winner) &&
      std::ranges::count(words, "then", &Word::text) > 0)
    return true;
  // "1. Player  15. Banker"
  const auto breaks_turns = [](const Word& one, const Word& next) {
    return one.meaning == Meaning::number ? !next.names_winner() : next.meaning != Meaning::number;
  };
  if (words.size() > 3 && words[0].meaning == Meaning::number && words.back().names_winner() &&
      std::ranges::adjacent_find(words, breaks_turns) == words.end())
    return true;
  // Passing over "Banker, lost" would leave a list of the bets that won.
  constexpr std::size_t most_words_in_bet = 6;
  const auto says_lost = [](const Word& word) { return read_fate(word.text) == Fate::lost; };
  if (words.size() <= most_words_in_bet && !speaks_of_bets(words) &&
      std::ranges::any_of(words, &Word::names_side) && std::ranges::any_of(words, says_lost))
    return true;
  int cards = 0;
  std::string cut(text.substr(0, longest_cell));
  for (std::size_t i = 0; i < cut.size(); ++i) {
    if (cut[i] == ';' || cut[i] == '|' ||
        (cut[i] == '.' && i > 2 && is_letter(cut[i - 1]) && is_letter(cut[i - 2])))
      cut[i] = ',';
  }
  for (const std::string_view part : split(cut, ',')) {
    if (part.size() < cut.size() && trim(part) != "dealer" && read_winner(trim(part), codes)) return true;
    for (const std::string_view word : split_words(part)) {
      const auto card = plain_card(word);
      cards += card && card->suit != Suit::unknown && !std::ranges::all_of(word, is_letter) ? 1 : 0;
    }
  }
  return cards > 1;
}

// "1, 2, 3, 4" over a grid.
bool numbers_columns(const Row& row) {
  const std::string text = fold(row.text.substr(0, longest_cell));
  std::vector<int> numbers;
  for (const Word& word : words_of(text)) {
    const bool is_number = word.meaning == Meaning::number;
    if (word.names_winner() || (is_number && !numbers.empty() && word.number != numbers.back() + 1))
      return false;
    if (is_number) numbers.push_back(word.number);
  }
  return numbers.size() > (!numbers.empty() && numbers[0] == 1 ? 2 : 5);
}

// "banker 20 +19", or "$50 on banker".
bool is_listed_bet(std::string_view text, OwnBets own) {
  if (read_staked_bet(text, own)) return true;
  const auto words = split_words(text);
  if (words.size() < 2) return false;
  return words[0] == "seat" || ((read_amount(words[1]) || read_fate(words[1])) && read_bet(words[0], own));
}

Kinds kinds_of(std::string_view cell, const Codes& codes, OwnBets own) {
  const std::string text = fold(cell);
  Kinds kinds;
  if (is_blank(text)) return kinds;
  // The words of an own bet tell of no round.
  if (text.starts_with("rules=") && read_terms(cell)) {
    for (const Kind kind : {Kind::filled, Kind::terms}) kinds.set(kind, true);
    return kinds;
  }
  // Ids and stakes are many, and all different.
  if (text.size() > 2 && codes.empty() && text[0] != '0' && std::ranges::all_of(text, is_digit)) {
    for (const Kind kind : {Kind::filled, Kind::whole_number}) kinds.set(kind, true);
    kinds.set(Kind::amount, read_amount(text).has_value());
    return kinds;
  }
  const auto hand = read_hand(text);
  const auto card = read_cards(without_zero_decimals(text));
  // Dates and decimals are made of small numbers too.
  const bool numeric = text.find_first_not_of("0123456789./ ", text[0] == '+' || text[0] == '-' ? 1 : 0) ==
                           std::string::npos &&
                       (text.find('.') != std::string::npos || (text.size() >= 8 && text.find('/') < 3));
  const std::size_t size = hand && !numeric ? hand->cards.size() : 0;
  const auto total = read_total(text);
  const auto fate = read_fate(text);
  const Run run = read_run(text, codes);
  kinds.set(Kind::filled, true);
  kinds.set(Kind::hand, size == 2 || size == 3);
  kinds.set(Kind::dealt, size >= 4 && size <= 6 && run.results.size() != size);  // "J J J J" may be Player
  kinds.set(Kind::card, card && card->size() == 1);
  kinds.set(Kind::faces, size > 0 && shows_faces(text, hand->cards));
  kinds.set(Kind::total, total.has_value());
  kinds.set(Kind::digit, total && *total <= 9);
  kinds.set(Kind::whole_number, parse_unsigned(without_zero_decimals(text)).has_value());
  kinds.set(Kind::winner, read_winner(text, codes).has_value());
  kinds.set(Kind::run, !run.results.empty() && run.is_bare());
  kinds.set(Kind::flag, read_flag(text).has_value());
  kinds.set(Kind::fate, fate.has_value());
  kinds.set(Kind::won_or_lost, fate && fate != Fate::pushed);
  kinds.set(Kind::amount, read_amount(cell) || shows_decimal_comma(cell));
  kinds.set(Kind::fraction, is_fraction(text));
  kinds.set(Kind::bet, read_bet(text, own) || (is_letter(text[0]) && coded(text, codes)));
  kinds.set(Kind::moment, size == 0 && !read_number(cell) && read_moment(cell));
  kinds.set(Kind::figures, !kinds.is(Kind::amount) && !kinds.is(Kind::moment) &&
                               std::ranges::none_of(text, is_letter) && words_of(text).size() > 1);
  kinds.set(Kind::bet_list, is_listed_bet(std::string_view(text).substr(0, text.find(';')), own));
  if (kinds.is(Kind::amount) && !kinds.is(Kind::winner) && !kinds.is(Kind::faces)) return kinds;
  const Hint hint = hint_of(cell);
  kinds.set(Kind::name, hint.role.tells_result() || is_name_of_bet(cell));
  // "Player cards" and "Banker total" tell of no round.
  const bool heads_figures =
      hint.role.has_side() &&
      (hint.says_cards || hint.role.field == Field::suit ||
       (hint.role.field == Field::total && !has_meaning(words_of(text), Meaning::tie)));
  if (heads_figures && !kinds.is(Kind::run) && !has_meaning(words_of(text), Meaning::wins)) return kinds;
  if (text == "dealer" || (text.starts_with("ties") && words_of(text).size() == 1)) return kinds;
  const bool is_result = kinds.is(Kind::winner) || kinds.is(Kind::run);
  kinds.set(Kind::play, is_result || (size > 1 && kinds.is(Kind::faces)) || has_play_inside(text, codes));
  kinds.set(Kind::score, kinds.is(Kind::play) && !is_result && read_both_sides(text));
  return kinds;
}

}  // namespace

bool Kinds::is_prose() const {
  return is(Kind::filled) && !is(Kind::play) && !is(Kind::amount) && !is(Kind::moment) &&
         !is(Kind::figures) && !is(Kind::card) && !is(Kind::total);
}

Kinds Census::of(std::string_view cell) {
  constexpr std::size_t most_remembered = 20'000;
  if (cell.empty()) return {};
  if (const auto found = known_.find(cell); found != known_.end()) return found->second;
  const Kinds kinds = kinds_of(cell, codes_, own_bets_);
  if (known_.size() == most_remembered || (bytes_ += cell.size()) > 2 * max_line_bytes) {
    known_.clear();
    bytes_ = cell.size();
  }
  known_.emplace(cell, kinds);
  return kinds;
}

void Census::add_codes(const Codes& more) {
  for (const Code& code : more) {
    if (coded(code.text, codes_)) continue;
    codes_.push_back(code);
    known_.clear();
  }
}

void Census::take_terms(const Row& row) {
  for (const std::string_view cell : row.cells) {
    if (!of(cell).is(Kind::terms)) continue;
    const OwnBets own = read_terms(cell).value_or(Rules{}).own_bets;
    if (own != OwnBets::none && std::exchange(own_bets_, own) != own) known_.clear();
  }
}

int Census::count(const Row& row, Kind kind) {
  return static_cast<int>(
      std::ranges::count_if(row.cells, [&](std::string_view cell) { return of(cell).is(kind); }));
}

bool Census::holds_play(const Row& row) {
  constexpr int cards_in_round = 4;
  static constexpr auto letters = std::to_array<std::string_view>({"A", "B", "C", "D"});  // over a sheet
  if (is_comment(row.text) ||
      std::search(row.cells.begin(), row.cells.end(), letters.begin(), letters.end()) != row.cells.end())
    return false;
  const bool has_cards = count(row, Kind::card) >= cards_in_round;
  return !(has_cards && numbers_columns(row)) &&
         (has_cards || count(row, Kind::play) > 0 || of(row.text).is(Kind::play));
}

bool Census::is_data(const Row& row) {
  if (holds_play(row)) return true;
  const int figures = count(row, Kind::amount) + count(row, Kind::flag) +
                      2 * (count(row, Kind::figures) + count(row, Kind::hand) + count(row, Kind::dealt));
  // A sheet's row ends with its last filled cell.
  const bool is_one_tick =
      count(row, Kind::filled) == 1 && count(row, Kind::flag) == 1 &&
      (row.cells.size() > 1 || (fold(row.cells[0]).size() == 1 && count(row, Kind::digit) == 0));
  return (figures > 1 || is_one_tick) && !is_comment(row.text) && !numbers_columns(row) &&
         !(count(row, Kind::filled) == 2 && means_only(row.cell(row.indent()), Meaning::shoe));
}

bool is_comment(std::string_view line) {
  line = trim(line);
  if (line.starts_with("//") || line.starts_with("```") || line.starts_with("sep=") ||
      line.starts_with("P.S"))
    return true;
  // Not so "#12", "#N501", a column called "#", or a spreadsheet's "#N/A" and "#REF!".
  const std::string_view word = line.substr(0, line.find_first_of(" ,;\t|"));
  if (word == "#")
    return line.starts_with("# ") && line.find_first_not_of(" |", 1) == 2 && !is_digit(line[2]);
  return word.starts_with('#') && word.find_first_of("0123456789/!") == std::string_view::npos;
}

void Profile::add(Kinds kinds) {
  for (std::size_t kind = 0; kind < counts_.size(); ++kind)
    counts_[kind] += kinds.is(static_cast<Kind>(kind)) ? 1 : 0;
}

Sample::Sample(std::span<const Row> body, std::size_t least_width, Census& census)
    : rows(body), profiles(std::min(least_width, max_columns)) {
  if (!rows.empty()) census.take_terms(rows.front());
  own_bets = census.own_bets();
  for (const Row& row : rows) {
    const std::size_t width = std::min(row.cells.size(), max_columns);
    profiles.resize(std::max(profiles.size(), width));
    for (std::size_t column = 0; column < width; ++column) profiles[column].add(census.of(row.cells[column]));
  }
}

}  // namespace baccarat::history
