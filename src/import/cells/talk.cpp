#include "import/cells/talk.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "import/cells/cell_text.hpp"
#include "import/cells/run.hpp"

namespace baccarat::history {
namespace {

// A winner's name in a line, and its clause.
struct Mention {
  Mention(const LineWords& all, std::size_t index) : line(all), at(index), first(index), end(index + 1) {
    while (!line.starts_clause(first)) --first;
    while (!line.starts_clause(end)) ++end;
    figure = at + 1;
    while (figure < end && line.meaning(figure) != Meaning::number) ++figure;
  }

  // "Player pair", "the dealer" or "T9".
  bool is_other_name() const {
    const bool runs_on =
        (at > first && line.gap_before(at).empty()) || (at + 1 < end && line.gap_before(at + 1).empty());
    return line.word(at) == "dealer" || (at + 1 < end && line.meaning(at + 1) == Meaning::pair) ||
           (line.word(at).size() == 1 && runs_on);
  }

  std::optional<BySide<int>> score() const {
    if (line.meaning(figure) != Meaning::number || line.gap_before(figure + 2) == "-")
      return std::nullopt;  // three cards
    const std::size_t second = figure + (line.meaning(figure + 1) == Meaning::number ? 1 : 2);
    if (line.meaning(second) != Meaning::number) return std::nullopt;
    return read_score(line.text.substr(line.start(at), line.start(second) + 1 - line.start(at)),
                      static_cast<Winner>(line.meaning(at)));
  }

  // "Banker 100" and "Player, lost" may tell of a bet.
  bool may_be_bet() const {
    const auto is_fate = [this](const Word& each) {
      return each.meaning == Meaning::lost || (read_fate(each.text) && each.text != "push" &&
                                               (each.text != "w" || &each == &line.words.back()));
    };
    const bool is_amount = line.meaning(figure) == Meaning::number && line.word(figure).size() > 1 &&
                           line.gap_before(figure + 1) != ":";
    return !line.is_announced(at) &&
           (is_amount || std::ranges::any_of(std::span(line.words).subspan(at + 1), is_fate));
  }

  const LineWords& line;
  std::size_t at;
  std::size_t first;
  std::size_t end;
  std::size_t figure = 0;  // the first number in its clause, or else the word right after that
};

// It has a word for a trend beside one side, with no figure and nothing to say that the side won.
bool speaks_of_trend(const std::vector<Word>& words) {
  static constexpr auto trends = std::to_array<std::string_view>(
      {"run", "runs", "streak", "hot", "cold", "likes", "loves", "bets", "racha", "龙", "龍", "줄", "흐"});
  const auto is_trend = [](const Word& word) { return index_of(word.text, trends).has_value(); };
  const auto tells_of_round = [](const Word& word) {
    return (word.meaning >= Meaning::tie && word.meaning <= Meaning::round) ||
           word.meaning == Meaning::number || word.text == "then" || word.text == "again";
  };
  return words.size() > 2 && std::ranges::count_if(words, &Word::names_side) == 1 &&
         std::ranges::any_of(words, is_trend) && std::ranges::none_of(words, tells_of_round);
}

}  // namespace

void Talk::learn(std::string_view text) {
  const LineWords line(text);
  const std::vector<Word>& words = line.words;
  const auto name = std::ranges::find_if(words, &Word::names_winner);
  if (name == words.end()) return;
  ++lines_;
  if (const auto lead = line.lead_of(name - words.begin()); lead && name->names_side())
    ++leads_[std::string(*lead)];
  sure_lines_ += name->names_side() && (line.is_announced(name - words.begin()) ||
                                        Mention(line, name - words.begin()).score())
                     ? 1
                     : 0;
  with_bets_ += has_meaning(words, Meaning::backed) ? 1 : 0;
  if (std::ranges::count_if(words, &Word::names_winner) == 1 && !has_meaning(words, Meaning::backed) &&
      has_meaning({name, words.end()}, Meaning::number) && !Mention(line, name - words.begin()).score()) {
    ++with_figures_;
    const bool is_low = std::ranges::find(name, words.end(), Meaning::number, &Word::meaning)->number < 4;
    low_figures_ += is_low ? 1 : 0;
    repeats_ += !is_low && name->meaning == Meaning::tie ? 2 : 0;  // no hand and no streak is written so
    repeats_ += std::exchange(latest_, name->meaning) == name->meaning ? 1 : 0;
  }
  std::set<std::string_view> seen;
  for (const Word& word : words) {
    if (word.meaning == Meaning::unknown && seen.insert(word.text).second)
      ++lines_with_[std::string(word.text)];
  }
}

BetLeads Talk::usual_leads() const {
  BetLeads usual;
  for (const auto& [lead, count] : leads_) {
    if (count > 2) usual.insert(lead);
  }
  return usual;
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

Talk::Said Talk::read(const LineWords& line) const {
  const std::span<const Word> words = line.words;
  const bool has_bet = has_meaning(line.words, Meaning::backed);
  Said said;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::string_view word = line.word(i);
    if (word.size() > 2 && word.find_first_not_of("pbt") == std::string_view::npos)
      return {.is_unclear = true};
    if (!words[i].names_winner()) continue;
    const Mention mention(line, i);
    if (mention.is_other_name()) continue;
    // Whoever speaks is named before a colon.
    std::size_t start = i;
    while (start > mention.first && line.gap_before(start).find(':') == std::string_view::npos) --start;
    const bool is_usual_clause = std::ranges::all_of(words.subspan(start, mention.end - start),
                                                     [this](const Word& each) { return is_usual(each); });
    // Where nearly every line says more, a side with other words is a remark.
    const bool is_odd = sure_lines_ * 4 > lines_ * 3 && words[i].names_side() && !mention.score() &&
                        mention.end > i + 1 && line.meaning(i + 1) < Meaning::filler;
    if (said.winner || !((is_usual_clause && !is_odd) || line.is_announced(i)) ||
        (!has_bet && mention.may_be_bet()) ||
        says_how_often(words.subspan(mention.first, mention.end - mention.first)))
      return {.is_unclear = true};
    said = {static_cast<Winner>(words[i].meaning), mention.score()};
  }
  return said;
}

bool is_talk_of_trend(std::string_view text, bool is_among_hands) {
  const auto words = words_of(text.find_first_of("(,:?-", 1) == text.npos ? text : "");
  // "Banker long run" may be a round with a note.
  return speaks_of_trend(words) &&
         (is_among_hands || text.starts_with('(') || !words[0].names_side() || words[1].text == "is");
}

std::string_view without_remark(std::string_view text) {
  std::size_t start = 0;
  for (const std::string_view mark : {"(", "<-", " - ", "  ", "//", " #"}) {
    if (const std::size_t at = text.rfind(mark); at != text.npos) start = std::max(start, at);
  }
  const std::string_view round = trim(text.substr(0, start));
  return speaks_of_trend(words_of(text.substr(start))) &&
                 std::ranges::any_of(LineWords(round).words, &Word::names_winner)
             ? round
             : text;
}

}  // namespace baccarat::history
