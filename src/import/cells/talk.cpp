#include "import/cells/talk.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "import/cells/cell_text.hpp"
#include "import/cells/run.hpp"

namespace baccarat::history {
namespace {

using Clause = std::span<const Word>;

std::string_view gap_between(const Word& one, const Word& next) {
  return {one.text.data() + one.text.size(), next.text.data()};
}

// A colon joins "Bet" or "Result" to what follows, and a point joins the parts of an amount.
bool is_break(const Word& one, const Word& next) {
  const std::string_view gap = gap_between(one, next);
  const bool is_in_number =
      gap.size() == 1 && one.meaning == Meaning::number && next.meaning == Meaning::number;
  return !is_in_number && (gap.find_first_of(",;|.!()[>") != std::string_view::npos ||
                           gap.find("- ") != std::string_view::npos || gap.starts_with("  "));
}

// Of the words nearest to a winner's name, as far as its clause goes, the first that says what it is there
// for.
template <class Iterator>
Meaning purpose_in(Iterator first, Iterator end) {
  for (auto word = first; word != end && !word->names_winner(); ++word) {
    const bool is_near = word - first < 2;
    if (word->meaning == Meaning::result || (word->meaning == Meaning::wins && is_near)) return word->meaning;
    if (word->speaks_of_bets() && (word->meaning < Meaning::own || is_near)) return Meaning::bet;
  }
  return Meaning::unknown;
}

// A winner's name in a line, with the words of its clause.
struct Mention {
  Clause before;
  const Word& word;
  Clause after;
  Clause rest;  // of the line

  static Mention at(Clause words, Clause::iterator word) {
    auto first = word;
    while (first != words.begin() && !is_break(first[-1], *first)) --first;
    const auto last = std::adjacent_find(word, words.end(), is_break);
    return {{first, word}, *word, {word + 1, last == words.end() ? last : last + 1}, {word + 1, words.end()}};
  }

  // "Player pair", "new dealer", "4 tied", "bank 2000", "table B" or "T9".
  bool is_other_name() const {
    if (word.text == "dealer" || word.text == "ties" || (!after.empty() && after[0].meaning == Meaning::pair))
      return true;
    if (word.text == "tied" && !before.empty() && before.back().meaning == Meaning::number &&
        before.size() == 1 && rest.empty() && gap_between(before.back(), word) == " ")
      return true;
    if (word.text == "bank" && !after.empty() && after[0].number > 99) return true;
    const bool follows_place = !before.empty() && gap_between(before.back(), word) == " " &&
                               (before.back().meaning == Meaning::table ||
                                before.back().meaning == Meaning::shoe || before.back().text == "baccarat");
    const bool runs_on = (!before.empty() && gap_between(before.back(), word).find_first_not_of('_') ==
                                                 std::string_view::npos) ||
                         (!after.empty() && gap_between(word, after[0]).empty());
    return word.text.size() == 1 && (follows_place || runs_on);
  }

  // From the first number in its clause, or right after it, to the end of the line.
  Clause figures() const {
    const auto near = rest.first(std::min(rest.size(), after.size() + 1));
    const auto number = std::ranges::find(near, Meaning::number, &Word::meaning);
    return number == near.end() ? Clause() : Clause(number, rest.end());
  }

  std::optional<BySide<int>> score() const {
    const Clause numbers = figures();
    if (numbers.size() > 2 && gap_between(numbers[1], numbers[2]) == "-") return std::nullopt;  // three cards
    for (std::size_t i = 1; i < std::min<std::size_t>(numbers.size(), 3); ++i) {
      if (numbers[i].meaning == Meaning::number)
        return read_score({word.text.data(), numbers[i].text.data() + 1}, static_cast<Winner>(word.meaning));
    }
    return std::nullopt;
  }

  // "Banker 100" and "Player, lost" may tell of a bet.
  bool may_be_bet(bool is_announced) const {
    const Clause numbers = figures();
    const bool is_time = numbers.size() > 1 && gap_between(numbers[0], numbers[1]) == ":";
    const auto is_fate = [this](const Word& each) {
      return each.meaning == Meaning::lost ||
             (read_fate(each.text) && (each.text != "w" || &each == &rest.back()));
    };
    return (!numbers.empty() && numbers[0].text.size() > 1 && !is_time) ||
           (!is_announced && std::ranges::any_of(rest, is_fate));
  }
};

}  // namespace

void Talk::learn(std::string_view text) {
  const auto all = words_of(text);
  const Clause words(all);
  const auto name = std::ranges::find_if(words, &Word::names_winner);
  if (name == words.end()) return;
  ++lines_;
  with_bets_ += speaks_of_bets(all) ? 1 : 0;
  const auto has_more = [](const Word& word) { return word.names_winner() || word.speaks_of_bets(); };
  if (std::ranges::count_if(words, has_more) == 1 && has_meaning({name, words.end()}, Meaning::number) &&
      !Mention::at(words, name).score()) {
    ++with_figures_;
    repeats_ += std::exchange(latest_, name->meaning) == name->meaning ? 1 : 0;
  }
  std::set<std::string_view> seen;
  for (const Word& word : words) {
    if (word.meaning == Meaning::unknown && seen.insert(word.text).second)
      ++lines_with_[std::string(word.text)];
  }
}

// An emoji says nothing.
bool Talk::is_usual(const Word& word) const {
  constexpr int lines_to_each_use = 12;
  if (word.meaning != Meaning::unknown || is_emoji(word) || word.text == "at")
    return word.meaning != Meaning::lost;
  const auto found = lines_with_.find(word.text);
  return found != lines_with_.end() && found->second > std::max(1, lines_ / lines_to_each_use) &&
         word.text != "not" && !(word.text.size() == 2 && word.text.find_last_of("pbt") == 1);
}

Talk::Said Talk::read(std::string_view text) const {
  const auto all = words_of(text);
  const Clause words(all);
  Said said;
  bool has_bet = false;
  bool may_be_bet = false;
  for (auto word = words.begin(); word != words.end(); ++word) {
    const bool is_run =
        word->text.size() > 2 && word->text.find_first_not_of("pbt") == std::string_view::npos;
    if (is_run) return {.is_unclear = true};
    if (!word->names_winner() || (said.winner == Winner::tie && word->meaning == Meaning::tie)) continue;
    const Mention mention = Mention::at(words, word);
    const auto& [before, name, after, rest] = mention;
    if (mention.is_other_name()) continue;
    const Meaning led_by = purpose_in(before.rbegin(), before.rend());
    const bool is_tied_on = !after.empty() && after[0].meaning == Meaning::own;
    const Meaning followed_by = is_tied_on ? Meaning::unknown : purpose_in(after.begin(), after.end());
    if (led_by == Meaning::bet || (followed_by == Meaning::bet && led_by != Meaning::result)) {
      has_bet = true;
      continue;
    }
    if (said.winner) return {.is_unclear = true};
    said = {static_cast<Winner>(name.meaning), mention.score()};
    const bool is_announced = led_by == Meaning::result || followed_by == Meaning::wins;
    may_be_bet = led_by != Meaning::result && mention.may_be_bet(is_announced);
    // Whoever speaks is named before a colon.
    auto start = before.begin();
    for (auto each = start; each != before.end(); ++each)
      start = gap_between(*each, each[1]).find(':') == std::string_view::npos ? start : each + 1;
    const bool is_usual_clause =
        std::all_of(start, after.end(), [this](const Word& each) { return is_usual(each); });
    if ((!is_announced && !is_usual_clause) || says_how_often({before.begin(), after.end()}))
      return {.is_unclear = true};
  }
  said.has_bet = has_bet;
  return may_be_bet && !has_bet ? Said{.is_unclear = true} : said;
}

}  // namespace baccarat::history
