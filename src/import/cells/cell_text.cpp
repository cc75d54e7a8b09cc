#include "import/cells/cell_text.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "import/cells/card_text.hpp"
#include "text/strings.hpp"

namespace baccarat::history {
namespace {

constexpr std::size_t longest_phrase = 120;

bool is_one_of(std::string_view text, std::initializer_list<std::string_view> spellings) {
  return std::ranges::find(spellings, text) != spellings.end();
}

bool may_stand_beside_winner(const Word& word) {
  switch (word.meaning) {
    case Meaning::wins:
    case Meaning::result:
    case Meaning::natural:
    case Meaning::total:
    case Meaning::cards:
    case Meaning::round:
    case Meaning::pair:
    case Meaning::bonus:
    case Meaning::filler:
    case Meaning::number: return true;
    default:
      return is_emoji(word) || is_one_of(word.text, {"w", "n", "on", "vs", "v", "at", "it", "s", "six"});
  }
}

bool says_beats(const Word& word) {
  return is_one_of(word.text, {"beats", "beat", "defeats", "defeated", "over", "against", "bat", "schlagt"});
}

bool says_loses(const Word& word) { return word.meaning == Meaning::lost || word.text == "beaten"; }

bool may_stand_in_contest(const Word& word) {
  return word.names_side() || says_beats(word) || says_loses(word) || word.text == "was" ||
         may_stand_beside_winner(word);
}

}  // namespace

std::optional<Winner> coded(std::string_view text, const Codes& codes) {
  const auto code = std::ranges::find(codes, text, &Code::text);
  return code == codes.end() ? std::nullopt : std::optional(code->winner);
}

bool is_blank(std::string_view text) {
  return text.find_first_not_of("-_.[]= ") == std::string_view::npos ||
         is_one_of(text,
                   {"none", "null", "nil", "n/a", "na", "nan", "<na>", "undefined", "no bet", "无", "無"});
}

std::optional<int> read_total(std::string_view text) {
  constexpr int largest_sum = 39;
  text = without_zero_decimals(text);
  if (is_fraction(text)) return std::nullopt;
  if (const auto plain = parse_int(text, 0, largest_sum)) return plain;
  if (text.size() > longest_phrase || text.starts_with('-') || text.find('$') != text.npos)
    return std::nullopt;
  std::optional<int> total;
  for (const Word& word : words_of(text)) {
    if (word.meaning == Meaning::total || word.meaning == Meaning::natural || word.text == "n") continue;
    if (word.meaning != Meaning::number || total || word.number < 0 || word.number > largest_sum)
      return std::nullopt;
    total = word.number;
  }
  return total;
}

std::optional<Winner> read_contest(std::span<const Word> words) {
  if (std::ranges::count_if(words, &Word::names_side) != 2) return std::nullopt;
  const auto first = std::ranges::find_if(words, &Word::names_side);
  const auto second = std::ranges::find_if(first + 1, words.end(), &Word::names_side);
  const std::span between(first + 1, second);
  const auto says = [between](std::string_view text) {
    return std::ranges::find(between, text, &Word::text) != between.end();
  };
  if (first->meaning == second->meaning || says("not")) return std::nullopt;
  const bool beats = std::ranges::any_of(between, says_beats);
  if (std::ranges::any_of(between, says_loses) || (beats && says("by")))
    return static_cast<Winner>(second->meaning);
  const bool only_meets = says("against") && std::ranges::count(between, Meaning::wins, &Word::meaning) == 0;
  return beats && !only_meets ? std::optional(static_cast<Winner>(first->meaning)) : std::nullopt;
}

bool may_name_loser(std::string_view text) {
  const auto words = words_of(text);
  const auto turns_meaning = [](const Word& word) {
    return says_loses(word) || is_one_of(word.text, {"not", "bet"});
  };
  return (has_meaning(words, Meaning::player) && has_meaning(words, Meaning::banker)) ||
         std::ranges::any_of(words, turns_meaning);
}

std::optional<Result> read_winner(std::string_view text, const Codes& codes) {
  if (text.size() > longest_phrase) return std::nullopt;
  const std::size_t mark = text.find_first_not_of("0123456789");
  const bool is_numbered =
      mark > 0 && mark < text.size() - 1 && text.find_first_of(".):") == mark && text[mark + 1] == ' ';
  if (const auto winner =
          coded(without_zero_decimals(is_numbered ? trim(text.substr(mark + 1)) : text), codes))
    return Result{*winner};
  if (text == "e") return Result{Winner::tie};  // among other words it is "and"
  if (text.size() > 1 && text[0] == '#' && is_letter(text[1])) return std::nullopt;  // a tag: #T9
  const auto words = words_apart(text);

  // A number and a score may stand beside a winner. With more, this is a time: 2026-03-14T21:05.
  constexpr int most_numbers = 3;
  if (std::ranges::count(words, Meaning::number, &Word::meaning) > most_numbers) return std::nullopt;
  if (const auto victor = read_contest(words); victor && !has_meaning(words, Meaning::pair))
    return std::ranges::all_of(words, may_stand_in_contest) ? std::optional(Result{*victor}) : std::nullopt;
  std::optional<Winner> winner;
  std::size_t last_winner = 0;
  BySide<bool> pair;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const Word& word = words[i];
    if (word.names_side() && i + 1 < words.size() && words[i + 1].meaning == Meaning::pair) {
      pair[static_cast<Side>(word.meaning)] = true;
    } else if (word.names_winner()) {
      if (i > 0 && words[i - 1].text == "on") return std::nullopt;  // a bet
      // "Tie (push)" says one thing twice, and "B B", "B and B" or "Banker wins Banker wins" is two rounds.
      const auto phrase = std::span(words).subspan(last_winner, i - last_winner);
      const auto again = std::span(words).subspan(i, std::min(phrase.size(), words.size() - i));
      if (winner && (*winner != static_cast<Winner>(word.meaning) || phrase.back().text == "and" ||
                     std::ranges::equal(phrase, again, {}, &Word::text, &Word::text)))
        return std::nullopt;
      last_winner = i;
      winner = static_cast<Winner>(word.meaning);
    } else if (!may_stand_beside_winner(word)) {
      return std::nullopt;
    }
  }
  return winner ? std::optional(Result{*winner, pair}) : std::nullopt;
}

std::optional<BySide<int>> read_score(std::string_view text, Winner winner) {
  const auto words = words_of(text);
  const auto is_one_digit = [](const Word& word) {
    return word.meaning == Meaning::number && word.text.size() == 1;
  };
  const auto score =
      std::find_if(std::ranges::find_if(words, &Word::names_winner), words.end(), is_one_digit);
  if (score == words.end() || !is_one_digit(words.back()) || &*score == &words.back()) return std::nullopt;
  // "Tie 8:1" and "Tie 8 to 1" are pays.
  const std::string_view between(score->text.data() + 1, words.back().text.data());
  const bool may_be_pays =
      winner == Winner::tie ? score->number != words.back().number : score->number == words.back().number;
  if (!is_one_of(trim(between), {"-", "over"}) &&
      (may_be_pays || !is_one_of(trim(between), {":", "/", "to", "a", "v", "vs"})))
    return std::nullopt;
  const auto [low, high] = std::minmax(score->number, words.back().number);
  return winner == Winner::banker ? BySide<int>{low, high} : BySide<int>{high, low};
}

std::optional<Fate> read_fate(std::string_view text) {
  if (is_one_of(text, {"w", "win", "won", "gagne", "gewonnen", "ganada", "gana", "gano", "赢", "贏", "승",
                       "승리", "ชนะ"}))
    return Fate::won;
  if (is_one_of(text, {"l", "패"}) || (text != "loses" && means_only(text, Meaning::lost))) return Fate::lost;
  const auto result = read_winner(text);
  return result && result->winner == Winner::tie ? std::optional(Fate::pushed) : std::nullopt;
}

bool says_staked(std::string_view text) {
  constexpr std::string_view ending = "placed";
  if (text.size() > ending.size() && equals_ignoring_case(text.substr(text.size() - ending.size()), ending))
    text.remove_suffix(ending.size());
  return means_only(text, Meaning::bet) || means_only(text, Meaning::stake);
}

std::optional<bool> read_flag(std::string_view text) {
  text = without_zero_decimals(text);
  if (is_one_of(text, {"1",   "x",    "*",   "o",  "○",    "y",    "yes", "true", "w",  "win",
                       "won", "pair", "oui", "ja", "wahr", "vrai", "si",  "是",   "예", "ใช่"}))
    return true;
  if (is_one_of(text, {"0", "n", "no", "false", "l", "lose", "loss", "lost", "non", "nein", "falsch", "faux",
                       "否", "아니오", "ไม่"}))
    return false;
  return std::nullopt;
}

bool is_shoe_mark(std::string_view text) {
  if (text.size() > longest_phrase) return false;
  const auto words = words_of_name(text);
  if (std::ranges::any_of(words, &Word::names_winner) || has_meaning(words, Meaning::aside)) return false;
  if (has_meaning(words, Meaning::shuffle)) return true;
  const auto shoe = std::ranges::find(words, Meaning::shoe, &Word::meaning);
  if (shoe == words.end()) return false;
  const bool leads = std::all_of(words.begin(), shoe, [](const Word& word) {
    return word.meaning == Meaning::filler || word.meaning == Meaning::number;
  });
  const bool numbered =
      shoe + 1 != words.end() && (shoe[1].meaning == Meaning::number || shoe[1].meaning == Meaning::filler);
  return has_meaning(words, Meaning::fresh) || (leads && (words.end() - shoe <= 2 || numbered));
}

bool says_newest_first(std::string_view text) {
  static constexpr auto phrases = std::to_array<std::string_view>({"newest first",
                                                                   "latest first",
                                                                   "recent first",
                                                                   "last first",
                                                                   "newest top",
                                                                   "latest top",
                                                                   "recent top",
                                                                   "newest left",
                                                                   "latest left",
                                                                   "recent left",
                                                                   "newest oldest",
                                                                   "latest oldest",
                                                                   "recent oldest",
                                                                   "oldest last",
                                                                   "oldest bottom",
                                                                   "reverse order",
                                                                   "reverse chronological",
                                                                   "reciente primero",
                                                                   "recientes primero",
                                                                   "倒序",
                                                                   "最新在前",
                                                                   "最新在上",
                                                                   "최신순",
                                                                   "ล่าสุดก่อน"});
  std::string bare;
  for (const Word& word : words_of(text)) {
    const bool is_between = word.meaning == Meaning::result || word.meaning == Meaning::round ||
                            word.meaning == Meaning::cards ||
                            is_one_of(word.text, {"at", "on", "the", "is", "to"});
    // "Latest results, first shoe" says nothing of their order.
    const bool follows_comma = word.text.data() > text.data() + 1 && *(word.text.data() - 2) == ',';
    if (!is_between)
      append_part(bare, word.text, follows_comma ? "," : (word.text[0] & 0x80) == 0 ? " " : "");
  }
  return std::ranges::any_of(phrases,
                             [&bare](auto phrase) { return bare.find(phrase) != std::string::npos; });
}

bool looks_like_date(std::string_view text) {
  const auto words = words_of(text.substr(0, longest_phrase));
  if (is_time_of_day(text)) return true;
  return words.size() > 1 && std::ranges::any_of(words, [](const Word& word) {
           return (word.number >= 1900 && word.number < 2100) ||
                  is_one_of(word.text,
                            {"jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct"});
         });
}

}  // namespace baccarat::history
