#include "import/cells/run.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "import/cells/card_text.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace baccarat::history {
namespace {

// One word of a line.
struct Piece {
  enum class Is : std::uint8_t { results, slip, number, ornament, prose };
  std::string_view text;
  Is is = Is::prose;
  std::vector<RunEntry> results;
  bool is_in_words = false;
  std::optional<int> total;  // the 7 of "b7"
};
using Is = Piece::Is;

// "Banker wins" and "庄赢" are one result, and "B, B then P" is three.
bool is_ornament(const Word& word) {
  return word.meaning == Meaning::wins || word.meaning == Meaning::natural || word.text == "家" ||
         word.text == "ฝั่ง" || word.text == "then";
}

bool is_plural_name(std::string_view text) {
  return text == "players" || text == "bankers" || text == "ties";
}

Piece piece_of(std::string_view text, const Codes& codes) {
  Piece piece{text, Is::results};
  if (const auto winner = coded(text, codes)) return {text, Is::results, {{winner, text}}};
  if (const auto place = std::string_view("pbt").find(text[0]);
      place != std::string_view::npos && text.size() == 2 && (is_digit(text[1]) || text[1] == 'n'))
    return {text,
            Is::results,
            {{static_cast<Winner>(place), text}},
            false,
            text[1] == 'n' ? lowest_natural : text[1] - '0'};
  const auto words = words_of(text);
  const auto is_known = [&words](const Word& word) {
    return word.names_winner() || is_ornament(word) ||
           (is_emoji(word) && words.size() == 2 && words[1].names_winner());
  };
  if (!words.empty() && std::ranges::all_of(words, is_known) && text.find('?') == std::string_view::npos) {
    for (const Word& word : words) {
      if (word.names_winner()) piece.results.push_back({static_cast<Winner>(word.meaning), word.text});
    }
    piece.is_in_words =
        words[0].text.size() > length_of_character(text) || words.size() > piece.results.size();
    if (piece.results.empty()) piece.is = Is::ornament;
    return piece;
  }
  if (words.size() == 1 && words[0].meaning < Meaning::number && text.size() > 1) return {text};
  std::size_t slips = 0;
  for (std::string_view rest = text; !rest.empty(); rest.remove_prefix(piece.results.back().text.size())) {
    const std::string_view letter = rest.substr(0, std::max<std::size_t>(length_of_character(rest), 1));
    auto winner = coded(letter, codes);
    if (!winner && is_digit(letter[0])) return {text, Is::number};
    if (const auto result = winner || letter.size() == 1 ? std::nullopt : read_winner(letter))
      winner = result->winner;
    if (const auto place = std::string_view("pbt").find(letter); !winner && place != std::string_view::npos)
      winner = static_cast<Winner>(place);
    piece.results.push_back({winner, letter});
    slips += winner ? 0 : 1;
  }
  // With more slips than one in four, it is some other word that has these letters in it.
  if (slips * 4 <= piece.results.size()) return piece;
  return resembles_result(text) ? Piece{text, Is::slip, {{std::nullopt, text}}} : Piece{text};
}

// None of these is a result or a slip: "new dealer", "ties are", "room B:", the last name in "Player, B pair"
// or "T push", and the "y" of "banca y punto".
void mark_other_names(std::span<Piece> pieces, std::string_view text) {
  const auto is_prose = [pieces](std::size_t at) { return at < pieces.size() && pieces[at].is == Is::prose; };
  std::size_t results = 0;
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    Piece& piece = pieces[i];
    const std::string_view before = i > 0 ? pieces[i - 1].text : "";
    const std::size_t start = piece.text.data() - text.data();
    const bool is_person = piece.text == "dealer" ||
                           (is_plural_name(piece.text) &&
                            (!parse_unsigned(before) || (is_prose(i + 1) && pieces[i + 1].text != "in")));
    const bool is_pair = results == 1 && piece.results.size() == 1 && is_prose(i + 1) &&
                         means_only(pieces[i + 1].text, Meaning::pair);
    const bool is_label = piece.text.size() == 1 && text.substr(start + 1).starts_with(':') &&
                          text.substr(0, start).ends_with(std::string(before) + " ");
    if (is_pair || (is_person && is_prose(i + 1)) ||
        (is_prose(i - 1) && (is_person || is_label || piece.text == "a" || piece.text == "i")))
      piece.is = Is::prose;
    if ((piece.text == "push" && (before == "t" || before == "tie")) ||
        (piece.text == "y" && i > 0 && pieces[i - 1].is_in_words))
      piece.is = Is::ornament;
    results += piece.is == Is::results ? piece.results.size() : 0;
  }
}

std::vector<Piece> pieces_of(std::string_view text, const Codes& codes) {
  const auto is_in_word = [&codes](char c) {
    const auto has_it = [c](const Code& code) { return code.text.find(c) != std::string::npos; };
    return is_letter(c) || is_digit(c) || c == '?' || (c != ' ' && std::ranges::any_of(codes, has_it));
  };
  const std::string_view whole = text;
  std::vector<Piece> pieces;
  while (!text.empty()) {
    const std::string_view word = text.substr(0, std::ranges::find_if_not(text, is_in_word) - text.begin());
    text.remove_prefix(std::max<std::size_t>(word.size(), 1));
    if (word.empty()) continue;
    pieces.push_back(piece_of(word, codes));
    // With no blanks between words, the first result is the end of a sentence: "順序是莊，和".
    const auto words =
        pieces.back().is == Is::prose && pieces.size() < 8 ? words_of(word) : std::vector<Word>{};
    if (words.size() > 2 && words.back().names_winner() &&
        std::ranges::count_if(words, &Word::names_winner) == 1) {
      pieces.back().text.remove_suffix(words.back().text.size());
      pieces.push_back(piece_of(words.back().text, codes));
    }
  }
  mark_other_names(pieces, whole);
  return pieces;
}

// No result follows itself in them. A header may have up to six such words, a winner's total is higher than
// most streaks are long, and "1B 2P 3B" numbers its rounds.
std::vector<RunEntry> streaks_in(std::string_view text, bool is_expected) {
  constexpr std::ptrdiff_t most_in_header = 6;
  const auto words = words_of(text);
  const auto streaks = std::ranges::count_if(words, &Word::names_winner);
  const bool all_have_lengths = std::ssize(words) == 2 * streaks;
  if (streaks <= most_in_header && !is_expected) return {};
  std::vector<RunEntry> results;
  std::ptrdiff_t in_turn = 1;
  int last = -1;
  for (auto word = words.begin(); word != words.end(); ++word) {
    const auto next = word + 1;
    const bool has_length = next != words.end() && next->names_winner() != word->names_winner() &&
                            (all_have_lengths || next->text.begin() == word->text.end());
    const Word& winner = has_length && next->names_winner() ? *next : *word;
    const int length = !has_length ? 1 : next->names_winner() ? word->number : next->number;
    if (!winner.names_winner() || length < 1 || length > longest_streak ||
        (has_length && std::max(word->meaning, next->meaning) != Meaning::number) ||
        (!results.empty() && results.back().winner == static_cast<Winner>(winner.meaning)))
      return {};
    in_turn += std::exchange(last, length) == length - 1 ? 1 : 0;
    results.insert(results.end(), length, {static_cast<Winner>(winner.meaning), winner.text});
    if (has_length) ++word;
  }
  const bool are_streaks =
      std::ssize(words) > streaks && std::ssize(results) < 4 * streaks && in_turn < streaks;
  return are_streaks || is_expected ? results : std::vector<RunEntry>{};
}

// "1P 2B 3B", or "1-P, 2-B, 3-B"
Run numbered_in(std::string_view text, bool is_expected) {
  if (text.empty() || !is_digit(text[0])) return {};
  const auto words = words_of(text);
  Run run{.spelling = Spelling::numbered};
  for (std::size_t i = 0; i + 1 < words.size(); i += 2) {
    if (words[i].number - words[0].number != std::ssize(run.results) || !words[i + 1].names_winner() ||
        std::string_view(words[i].text.end(), words[i + 1].text.begin()).find_first_not_of('-') != text.npos)
      return {};
    run.results.push_back({static_cast<Winner>(words[i + 1].meaning), words[i + 1].text});
  }
  return words.size() % 2 == 0 && (is_expected || run.results.size() > winner_names.size()) ? run : Run{};
}

// The same words stand between all its results, and any number among them counts on.
Run list_in(std::string_view text, const Codes& codes, bool is_expected) {
  const auto is_same = [](const Word& one, const Word& next) {
    return one.meaning == Meaning::number ? next.number == one.number + 1 : one.text == next.text;
  };
  const auto joins = [](const Word& word) {
    return word.text.size() > 1 && word.meaning != Meaning::number && !is_ornament(word) &&
           read_cards(word.text).value_or(std::vector<Card>{}).empty();
  };
  const auto words = words_of(text);
  Run run{.spelling = Spelling::list};
  std::span<const Word> usual;
  auto gap = words.begin();
  for (auto word = words.begin(); word != words.end(); ++word) {
    const auto winner = word->names_winner() ? static_cast<Winner>(word->meaning) : coded(word->text, codes);
    if (!winner) continue;
    const std::span between(std::exchange(gap, word + 1), word);
    run.results.push_back({winner, word->text});
    if (run.results.size() == 1) continue;
    if (usual.empty() ? std::ranges::none_of(between, joins) : !std::ranges::equal(usual, between, is_same))
      return {};
    usual = between;
  }
  const auto turns_meaning = [](const Word& word) {
    return word.speaks_of_bets() || word.meaning == Meaning::lost || word.meaning == Meaning::pair ||
           word.meaning == Meaning::total;
  };
  if (usual.empty() || std::ranges::any_of(usual, turns_meaning) || read_contest(words)) return {};
  if (!words[0].names_winner()) run.label = trim({text.data(), run.results[0].text.data()});
  if (gap != words.end()) run.rest = {gap->text.data(), text.data() + text.size()};
  run.is_in_words = run.results[0].text.size() > length_of_character(run.results[0].text);
  // "Player count, Banker count, Tie count" is a header.
  const bool is_long = run.results.size() > (run.is_bare() || names_many_results(text) ? 2 : 3);
  const bool is_joined = usual.size() == 1 && usual[0].text == "and";
  return is_long || is_joined || is_expected ? run : Run{};
}

// "What I saw tonight: 2B 1P" starts after the colon, whatever is before it.
std::size_t end_of_label(std::string_view text) {
  constexpr std::size_t longest_label = 60;
  const std::size_t colon = text.substr(0, longest_label).find(':');
  if (colon == std::string_view::npos) return 0;
  const auto words = words_of(text.substr(0, colon));
  const bool is_heading = words.size() > 2 && std::ranges::none_of(words, &Word::names_winner) &&
                          words.back().meaning != Meaning::number;
  return is_heading ? colon : 0;
}

}  // namespace

bool Run::is_one_result() const {
  if (results.size() != 1) return false;
  const auto before = words_of(label);
  const auto after = words_of(rest);
  if (speaks_of_bets(before) || may_name_loser(label)) return false;
  if (!before.empty() && (before.back().meaning == Meaning::table || before.back().meaning == Meaning::shoe))
    return false;
  if (after.empty()) return true;
  if (says_how_often(after)) return false;

  const Word& next = after[0];
  if (next.meaning == Meaning::number ||
      (next.meaning == Meaning::lost &&
       (after.size() == 1 || after[1].meaning < Meaning::statistic || after[1].meaning == Meaning::number)) ||
      (next.names_winner() && next.text != "dealer") || read_cards(next.text))
    return false;
  const bool is_set_off =

      rest.find_first_not_of(" :'") < static_cast<std::size_t>(next.text.data() - rest.data());
  const bool starts_note = next.meaning == Meaning::unknown || next.meaning == Meaning::fresh ||
                           next.text == "dealer" || next.meaning == Meaning::time ||
                           next.meaning == Meaning::shuffle;
  return is_set_off || !is_in_words ||
         (starts_note &&
          !may_name_loser(std::string(results[0].text).append(rest.substr(0, rest.find("dealer")))));
}

bool says_how_often(std::span<const Word> words) {
  return std::ranges::any_of(words, [words](const Word& word) {
    const bool is_counted = &word != &words.back() && (&word)[1].meaning == Meaning::number;
    const bool follows_count = &word != &words.front() && (&word)[-1].meaning == Meaning::number;
    return word.text == "twice" || word.text == "times" || (word.text == "row" && !is_counted) ||
           (word.text == "x" && is_counted) || (is_plural_name(word.text) && follows_count);
  });
}

bool names_many_results(std::string_view text) {
  const auto words = words_of(text);
  const auto then = std::ranges::find(words, "then", &Word::text);
  const bool goes_on = std::ranges::any_of(words.begin(), then, &Word::names_winner) &&
                       std::ranges::any_of(then, words.end(), &Word::names_winner);
  std::array<int, winner_names.size()> counts{};
  for (std::size_t i = 0; i < words.size(); ++i) {
    const Meaning next = i + 1 < words.size() ? words[i + 1].meaning : Meaning::unknown;
    const bool is_name = words[i].names_winner() && words[i].text != "dealer" && next != Meaning::pair &&
                         next != Meaning::cards && next != Meaning::total && next != Meaning::number;
    if (is_name) ++counts[static_cast<std::size_t>(words[i].meaning)];
  }
  const bool repeats = std::ranges::max(counts) > 1 && std::accumulate(counts.begin(), counts.end(), 0) > 2;
  return (goes_on || repeats) && !speaks_of_bets(words);
}

bool resembles_result(std::string_view word) {
  if (word.size() == 1 || word.find_first_not_of('?') == std::string_view::npos) return true;
  // One letter is wrong, missing or extra, or two have changed places.
  return std::ranges::any_of(winner_names, [word](std::string_view name) {
    const auto same_start = std::ranges::mismatch(word, name).in1 - word.begin();
    const auto same_end =
        std::mismatch(word.rbegin(), word.rend(), name.rbegin(), name.rend()).first - word.rbegin();
    const auto differing = std::max(std::ssize(word), std::ssize(name)) - same_start - same_end;
    return std::ranges::is_permutation(word, name) || (differing <= 1 && name.size() > 3);
  });
}

namespace {

Run plain_run(std::string_view text, std::span<const Piece> pieces, Spelling above) {
  const auto start_of = [text](const Piece& piece) {
    return static_cast<std::size_t>(piece.text.data() - text.data());
  };
  const auto has_words = [](std::string_view part) { return !words_of(part).empty(); };
  Run run;
  std::size_t end = 0;  // of what has been taken
  std::optional<int> number;
  bool has_winner = false;
  bool has_side_at_zero = false;
  std::size_t slips = 0;
  std::size_t usual_gap = 0;
  std::vector<int> totals;
  const auto repeat = [&run](int times) {
    run.results.insert(run.results.end(), times - 1, RunEntry(run.results.back()));
  };
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    const Piece& piece = pieces[i];
    const std::size_t start = start_of(piece);
    if (start < end) continue;
    const bool has_begun = !run.results.empty();
    const std::size_t open = has_begun ? text.substr(0, start).find('(', end) : std::string_view::npos;
    if (open != std::string_view::npos) {
      end = std::min(text.find(')', open), text.size());
      const std::string_view note = text.substr(open + 1, end - open - 1);
      const auto times =
          note.ends_with(" times") ? parse_int(note.substr(0, note.find(' ')), 1, 99) : std::nullopt;
      if (times) repeat(*times);
      if (!times) run.notes.push_back(note);
      continue;
    }
    const Is next = i + 1 < pieces.size() ? pieces[i + 1].is : Is::results;
    if (const auto times =
            has_begun && piece.text[0] == 'x' ? parse_int(piece.text.substr(1), 1, 99) : std::nullopt) {
      repeat(*times);
    } else if (piece.is == Is::number) {
      // "1 B 2 P 3 P" numbers its results.
      const auto last = std::exchange(number, parse_int(piece.text, 0, 999'999));
      const bool counts_next = i + 1 < pieces.size() && is_plural_name(pieces[i + 1].text) &&
                               pieces[i - (i > 0 ? 1 : 0)].text == "then";
      if (has_begun && !counts_next &&
          !(last && number == *last + 1 && i + 1 < pieces.size() && next == Is::results))
        break;
    } else if (piece.is == Is::prose || (piece.is == Is::slip && next == Is::prose)) {
      if (has_begun) break;
    } else if (piece.is != Is::ornament) {
      // The "Banker" of "B P P Banker streak", or a tally beside the results: "B P P,,B,31".
      const std::string_view gap = text.substr(end, start - end);
      const bool follows_empty_cell = run.results.size() > 1
                                          ? gap.size() > std::max<std::size_t>(usual_gap, 1)
                                          : gap.size() > 1 &&
                                                gap.substr(0, gap.size() / 2) == gap.substr(gap.size() / 2) &&
                                                (!number || !trim(gap).empty());
      const bool is_spelt_apart = piece.is_in_words && !run.is_in_words && next != Is::results &&
                                  !trim(text.substr(start + piece.text.size())).starts_with('(');

      if (has_begun && piece.is == Is::results &&
          (is_spelt_apart || (follows_empty_cell && next == Is::number && pieces[i + 1].text[0] != 'x')))
        break;
      if (run.results.size() == 1) usual_gap = gap.size();
      if (!has_begun && has_words(text.substr(0, start))) run.label = trim(text.substr(0, start));
      if (run.label.ends_with('(')) return {};  // "Winner (P/B/T)"
      if (!has_winner) run.is_in_words = piece.is_in_words;
      has_winner = has_winner || piece.is == Is::results;
      slips += piece.is == Is::slip ? 1 : 0;
      if (piece.total) totals.push_back(*piece.total);
      has_side_at_zero = has_side_at_zero || (piece.total == 0 && piece.text[0] != 't');
      run.results.insert(run.results.end(), piece.results.begin(), piece.results.end());
      // "3 bankers"
      if (i > 0 && piece.is == Is::results && is_plural_name(piece.text))
        repeat(parse_int(pieces[i - 1].text, 1, longest_streak).value_or(1));
    }
    if (!run.results.empty()) end = start + piece.text.size();
  }
  // A winner's total is high, where the length of a streak and the place of a card are low. "P5 B7" is one
  // round, and so is "P5 B7 B".
  const bool are_few =
      (totals.size() == run.results.size() && totals.size() <= 2) ||
      (totals.size() == 2 && run.results.size() == 3 && run.results[0].winner != run.results[1].winner &&
       !is_digit(run.results[2].text.back()));
  if (totals.size() == run.results.size() && (totals.size() > 3 || above == Spelling::totals))
    run.spelling = Spelling::totals;
  if (!totals.empty() && !(above == Spelling::totals && run.spelling == above) &&
      (are_few || has_side_at_zero ||
       std::accumulate(totals.begin(), totals.end(), 0) < 5 * std::ssize(totals)))
    return {};
  if (has_words(text.substr(end))) run.rest = text.substr(end);
  return has_winner && slips * 2 <= run.results.size() ? run : Run{};
}

}  // namespace

Run read_run(std::string_view text, const Codes& codes, Spelling above) {
  if (Run numbered = numbered_in(text, above == Spelling::numbered); !numbered.results.empty())
    return numbered;
  const auto pieces = pieces_of(text.substr(end_of_label(text)), codes);
  if (auto streaks = streaks_in(text.substr(end_of_label(text)), above == Spelling::streaks);
      !streaks.empty())
    return {.label = text.substr(0, end_of_label(text)), .results = streaks, .spelling = Spelling::streaks};
  if (std::ranges::count(pieces, Is::results, &Piece::is) < std::ssize(pieces)) {
    if (Run list = list_in(text, codes, above == Spelling::list); !list.results.empty()) return list;
  }
  Run run = plain_run(text, pieces, above);
  // "Hands 9-14: Player"
  if (const auto label = words_of(run.label); run.results.size() == 1 && label.size() == 3 &&
                                              label[1].number > 0 &&
                                              (label[0].text == "hands" || label[0].text == "rounds"))
    run.results.resize(std::clamp(label[2].number - label[1].number + 1, 1, 99), RunEntry(run.results[0]));
  return run;
}

}  // namespace baccarat::history
