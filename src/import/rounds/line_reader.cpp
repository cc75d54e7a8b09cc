#include "import/rounds/line_reader.hpp"

#include <algorithm>
#include <utility>

#include "import/cells/card_text.hpp"
#include "import/cells/cell_text.hpp"
#include "import/cells/words.hpp"
#include "import/census/tally.hpp"
#include "text/catalogue.hpp"

namespace baccarat::history {
namespace {

constexpr std::size_t longest_sentence = 2000;

// "P (BP)", and "P PP" in a list that has one result to a line.
void take_pair_marks(Run& run, Statement& said, bool has_runs) {
  auto& results = run.results;
  if (!has_runs && results.size() == 3 && results[0].text.end() != results[1].text.begin() &&
      results[1].text.end() == results[2].text.begin() && results[2].text == "p" && results[1].text != "t") {
    said = {};
    run.notes.emplace_back(results[1].text.data(), 2);
    results.resize(1);
  }
  for (const Side side : both_sides) {
    if (std::erase(run.notes, side == Side::player ? "pp" : "bp") > 0) said.pair[side] = true;
  }
}

// "B, bet on P", or the game's name before other words.
bool is_of_bets(const Run& run, const LineWords& line, bool has_runs_of_punto) {
  const bool has_other_words =
      (!run.rest.empty() && !has_runs_of_punto) ||
      (std::ranges::any_of(run.label, is_letter) && std::ranges::none_of(run.label, is_digit));
  return run.results.size() <= winner_names.size() && std::ranges::any_of(line.words, [&](const Word& word) {
           const bool is_game = word.text == "punto" && word.meaning == Meaning::aside && has_other_words;
           return (word.meaning == Meaning::backed || is_game) &&
                  std::ranges::any_of(run.results, [&word](const RunEntry& entry) {
                    return entry.text.data() == word.text.data();
                  });
         });
}

// As read_run(), but it looks no further than it must, so that a line of many runs takes linear time.
Run first_run_in(std::string_view text, const Codes& codes) {
  constexpr std::size_t margin = 100;
  for (std::size_t size = 3 * margin; size < text.size(); size *= 4) {
    Run run = read_run(text.substr(0, size), codes);
    if (run.rest.size() < margin) continue;
    run.rest = text.substr(size - run.rest.size());
    return run;
  }
  return read_run(text, codes);
}

// "Bet on" or "Payout", as a web page is pasted with each value on the line below.
bool is_heading(const std::vector<Word>& words) {
  const auto is_label = [](const Word& word) {
    return word.meaning == Meaning::result || word.meaning == Meaning::own || word.meaning == Meaning::bet ||
           word.meaning == Meaning::stake ||
           (word.meaning >= Meaning::net && word.meaning <= Meaning::balance);
  };
  return !words.empty() && std::ranges::all_of(words, is_label) && !words.back().text.ends_with('s');
}

// An emoji, or the "ㅋㅋ" of a laugh.
bool is_cry(const Word& word) {
  return is_emoji(word) || word.text.starts_with("\xE3\x84") || word.text.starts_with("\xE3\x85");
}

// The 5 of "Player,,Banker,5" is no total, but a line of a tally beside the results.
void drop_tally_beside(std::string& text, const Row& row, const Codes& codes, bool has_hands, bool is_first) {
  if (text.empty() || !(is_digit(text.back()) || text.back() == ')' || text.back() == ']')) return;
  // So is the running count in "Banker (B 1, P 0, T 0)".
  const std::size_t open = text.find_last_of("([|");
  if (Tally tally; open != std::string::npos && open + 9 < text.size() &&
                   add_to_tally(tally, text.substr(open)) && tally.names_all() &&
                   (!is_first || read_run(text, codes).results.size() <= winner_names.size()))
    return text.resize(open);
  if (has_hands) return;
  // And the last cell of "B,P,P,B=1 P=2 T=0".
  const std::size_t last = text.find_last_of(",;");
  if (Tally tally; last != std::string::npos && text.find('=', last) != std::string::npos &&
                   add_to_tally(tally, text.substr(last)) && tally.names_all())
    return text.resize(last);
  const Run run = read_run(text, codes);
  const std::string_view gap = run.rest.substr(0, run.rest.find_first_not_of(" \t,;|"));
  const bool has_empty_cell = row.text.find("\t\t") != std::string_view::npos;  // fold() makes blanks of tabs
  const bool is_set_apart = std::ssize(gap) - (has_empty_cell ? 0 : std::ranges::count(gap, ' ')) > 1;
  if (Tally tally;
      run.results.size() == 1 && is_set_apart && add_to_tally(tally, run.rest) && tally.size() == 1)
    text.resize(text.size() - run.rest.size());
}

}  // namespace

std::vector<std::string_view> sentences_of(std::string_view text) {
  constexpr int most_in_one_round = 3;
  std::vector<std::string_view> sentences;
  for (std::size_t end = 0; (end = text.find(". ")) != std::string_view::npos; text.remove_prefix(end + 2))
    sentences.push_back(text.substr(0, end));
  if (sentences.size() < most_in_one_round) return {};
  sentences.push_back(text);
  const auto tells_winner = [](std::string_view sentence) {
    const std::string folded = fold(sentence.substr(0, longest_sentence));
    const LineWords line(folded);
    return line.words.size() > 1 && line.words.back().meaning != Meaning::number &&
           std::ranges::any_of(line.words, &Word::names_winner);
  };
  return std::ranges::count_if(sentences, tells_winner) > most_in_one_round ? sentences
                                                                            : std::vector<std::string_view>{};
}

bool is_bare_side(std::string_view text) {
  const auto words = words_of(text.substr(0, longest_sentence));
  return words.size() == 1 && words[0].names_side();
}

bool is_bare_hand(std::string_view text) {
  return read_total(text).value_or(10) < 10 || (text != "t" && !is_blank(text) && read_hand(text));
}

bool LineReader::take_if_certain(const Row& row) {
  const std::string text = fold(row.text.substr(0, longest_sentence));
  const Statement said = has_hands_ ? read_sentence(text).said : Statement{};
  const auto has_hand = [&said](Side side) {
    return said.cards[side].size() > 1 && (said.has_hand[other(side)] || !said.total[other(side)]);
  };
  if (!has_hand(Side::player) && !has_hand(Side::banker)) return false;
  // "B=14 P=9 T=2"
  if (Tally tally; !said.mentions_both() && add_to_tally(tally, text) && tally.names_all()) return false;
  take(row);
  return true;
}

bool LineReader::fits(const Row& row) {
  const std::string text = fold(row.text);
  const LineWords line(std::string_view(text).substr(0, longest_sentence), style_.bet_leads);
  const bool has_only_bets = has_meaning(line.words, Meaning::backed) &&
                             !has_meaning(line.words, Meaning::number) &&
                             std::ranges::none_of(line.words, &Word::names_winner) && last_line_ > 0;
  if (has_only_bets || (style_.talk && style_.talk->read(line).winner)) return true;
  const Run run = read_run(text, findings.census().codes(), spelling_);
  if (run.spelling != Spelling::plain) return true;
  const Statement said = read_sentence(line).said;
  if (said.mentions_any()) return said.flaws.empty();
  return findings.census().count(row, Kind::faces) < 2 &&
         (said.winner || run.is_one_result() || run.results.size() > 1);
}

void LineReader::take(const Row& row) {
  const auto sentences = sentences_of(row.text);
  if (sentences.empty()) take_line(row);
  for (const std::string_view sentence : sentences) take_line({row.line, {sentence}, sentence});
}

void LineReader::take_line(const Row& row) {
  std::string text = fold(row.text);
  if (text.size() <= longest_sentence) text.resize(without_remark(text).size());
  if (is_talk_of_trend(text, has_hands_)) return findings.ledger().pass_over(row.line, Aside::remark);
  if (!label_.empty() && is_bare_hand(text)) {
    text.insert(0, label_ + ": ");
    is_label_used_ = true;
  } else if (drop_label(); style_.has_hands_below && is_bare_side(text)) {
    label_ = text;
    last_line_ = row.line;
    return;
  }
  drop_tally_beside(text, row, findings.census().codes(), has_hands_, last_line_ < 0);
  const bool is_headed = !heading_.empty();
  if (is_headed) text.insert(0, std::exchange(heading_, {}) + ": ");
  const LineWords line(text.size() > longest_sentence ? std::string_view() : text, style_.bet_leads);
  const std::vector<Word>& words = line.words;
  if (is_heading(words)) {
    heading_ = text;
    return findings.leave(row);
  }
  Sentence sentence = read_sentence(line, style_.is_card_by_card);
  if (take_money(line, row, is_headed)) {
    if (sentence.starts_round) end_round();
    if (sentence.starts_round) round_.take_clues(sentence, text);
    return;
  }
  // What became of the bet may follow a tie.
  const auto name = std::ranges::find_if(words, &Word::names_winner);
  const bool is_push =
      name != words.end() && name->text == "push" && std::ranges::count_if(words, &Word::names_winner) == 1;
  if (is_push && (follows_tie_ || (style_.has_fates && words.size() == 1)))
    return findings.ledger().pass_over(row.line, Aside::no_result);
  // Among winners in words, a letter is somebody's initial.
  const bool is_initial = name == words.begin() && !words.empty() && name->text.size() == 1 &&
                          has_meaning(words, Meaning::unknown);
  if (is_initial && rounds_in_words_ > 4) return findings.leave(row);
  if (name != words.end() && rounds_in_words_ >= 0)
    rounds_in_words_ = name->text.size() > 1 ? rounds_in_words_ + 1 : -1;

  const bool has_both = sentence.said.mentions_both() && sentence.said.flaws.empty();
  const bool is_echo = style_.has_echoes && !round_.is_open() && !sentence.said.mentions_any();
  if (is_echo && name != words.end()) return findings.ledger().pass_over(row.line, Aside::no_result);
  sentence.is_sure = name != words.end() && line.is_announced(name - words.begin());
  if (style_.talk && !has_both && text.size() <= longest_sentence)
    return take_talk(row, line, std::move(sentence), *style_.talk);
  take_plain(row, text, line, std::move(sentence));
}

void LineReader::take_plain(const Row& row, const std::string& text, const LineWords& line,
                            Sentence sentence) {
  Run run = read_run(text, findings.census().codes(), spelling_);
  if (is_of_bets(run, line, style_.has_runs_of_punto || is_in_words_)) run = {};
  Statement& said = sentence.said;
  // What gives or ends a round with both its hands is no run: "Player has 7, Banker has 8, Banker wins".
  const Statement& whole = round_.is_open() && !round_.said().winner && said.winner ? round_.said() : said;
  const bool has_totals = said.total.player && said.total.banker && said.winner &&
                          (run.label.empty() || text.find(':', run.label.size()) != std::string::npos);
  if ((has_hands_ || has_totals || (run.results.size() == 1 && said.flaws.empty() && said.winner)) &&
      whole.mentions_both() &&
      run.results.size() <= winner_names.size() + (text.find("dealer:") == std::string::npos ? 0 : 1) &&
      run.notes.size() < run.results.size())
    run = {};
  if (run.spelling != Spelling::plain && take_runs(run, row.line)) {
    spelling_ = run.spelling;
    return;
  }
  // "Banker is hot" has no cards in it.
  const bool is_prose = said.bad_cards.player.size() + said.bad_cards.banker.size() > 2 ||
                        (last_line_ > 0 && label_.empty() && !style_.is_card_by_card &&
                         said.mentions(Side::player) != said.mentions(Side::banker));
  if (!has_hands_ && is_prose && std::ranges::none_of(text, is_digit)) said = {};

  take_pair_marks(run, said, has_runs_);
  const bool has_hand = said.mentions_any();
  // "P T T B T K" may be two hands.
  const bool has_slips =
      !std::ranges::all_of(run.results, [](const RunEntry& entry) { return entry.winner.has_value(); });
  const bool has_both = said.cards.player.size() > 1 && said.cards.banker.size() > 1;
  const bool is_hands =
      has_slips
          ? has_hands_ || style_.is_card_by_card ||
                (!has_runs_ && said.cards.player.size() + said.cards.banker.size() > 1 &&
                 said.flaws.empty() && run.results.size() < 7)
          : has_both && (has_hands_ || run.results.size() < 2 || said.cards.player[0].suit != Suit::unknown);
  // "Scores are Player to Banker" among letters.
  const bool is_remark =
      has_runs_ && !is_in_words_ && run.is_in_words && !run.is_bare() &&
      (run.results.size() < 3 || run.results[0].text.data() == run.results.back().text.data());
  if (is_remark && !sentence.starts_round && !said.winner) return findings.leave(row);
  if (!is_hands && take_runs(run, row.line)) return;
  if (is_shoe_mark(text) && !run.is_one_result()) return take_mark(sentence, text);

  // Beside other talk a side's name is a result only with a note after it.
  const auto names = std::ranges::count_if(line.words, &Word::names_winner);

  const bool is_plain = std::ranges::none_of(run.label, is_letter) || sentence.starts_round;
  const bool is_noted = !has_hands_ && !style_.is_card_by_card && said.cards.player.empty() &&
                        said.cards.banker.empty() && !said.total.player && !said.total.banker &&
                        run.is_one_result() && is_plain && (!has_hand || names < 2);
  if (is_noted) said = {.winner = run.results[0].winner, .pair = said.pair};
  if (is_noted && std::ranges::none_of(run.label, is_letter))
    sentence = {.said = said,
                .is_sure = sentence.is_sure,
                .number = sentence.number};  // a note names no table and no round
  const bool is_announced = (sentence.starts_round || !sentence.has_other_talk) && !run.results.empty() &&
                            !names_many_results(text);
  if (has_runs_ && names > 2 && !has_hands_ && said.winner && !sentence.is_sure && !has_both &&
      !(said.total.player && said.total.banker))
    return give_up(row);
  const bool is_talk = !is_noted && !has_hands_ && !has_hand && !is_announced && !read_winner(text);
  const bool says_something = !is_talk && (said.winner || said.mentions_any() || !said.flaws.empty() ||
                                           (round_.is_open() && !said.bad_winner.empty()));
  if (sentence.starts_round || (!sentence.table.empty() && sentence.table != round_.table)) end_round();
  if (!sentence.table.empty()) round_.table = sentence.table;
  if (sentence.starts_round) round_.take_clues(sentence, text);
  if (!says_something) {
    const bool is_of_round = (sentence.starts_round || sentence.is_narration || !sentence.table.empty()) &&
                             !findings.census().holds_play(row);
    // In a list of winners, a line that names one is no remark.
    if (sentence.names_winner && !has_hands_ && !has_runs_ &&
        (row.line == last_line_ + 1 || is_digit(text[0]) || words_of(text).size() < 3))
      return give_up(row);
    if (!is_of_round) take_other(row, text);
    return;
  }

  if (!sentence.shoe.empty()) follow_shoe(sentence.shoe);
  const bool is_one_side = said.mentions(Side::player) != said.mentions(Side::banker);
  round_.take_key(is_one_side ? sentence.key : "");
  has_hands_ = has_hands_ || (said.flaws.empty() && said.mentions_any() && !read_winner(text)) ||
               said.cards.player.size() > 1 || (said.total.player && said.total.banker);
  merge(sentence, text, row.line);
  if (!is_noted) return;
  run.notes.push_back(run.rest);
  round_.give(run.notes);
}

void LineReader::take_talk(const Row& row, const LineWords& line, Sentence sentence, const Talk& talk) {
  const std::string_view text = line.text;
  const Talk::Said said = talk.read(line);
  const auto& [player, banker] = sentence.said.cards;
  const bool has_hand = std::max(player.size(), banker.size()) > 1 && !said.score;
  if (said.is_unclear || (said.winner && has_hand)) return give_up(row);
  if (!said.winner && is_shoe_mark(text)) return take_mark(sentence, text);

  if (!said.winner && sentence.starts_round) round_.take_clues(sentence, text);
  // "21:05 stand-off 6-6" has all the numbers of a round.
  const auto numbers = std::ranges::count(words_of(text), Meaning::number, &Word::meaning);
  if (!said.winner)
    return numbers == numbers_in_round_ && !findings.census().of(text).is(Kind::moment)
               ? give_up(row)
               : take_other(row, text);
  numbers_in_round_ = said.score && numbers > 2 ? numbers : -1;

  if (!sentence.table.empty()) round_.table = sentence.table;
  if (!sentence.shoe.empty()) follow_shoe(sentence.shoe);
  sentence.said = {.winner = said.winner, .pair = sentence.said.pair};
  if (said.score) sentence.said.total = {said.score->player, said.score->banker};
  merge(sentence, text, row.line);
  end_round();
}

// With no hand below it, it was the winner.
void LineReader::drop_label() {
  const std::string side = std::exchange(label_, {});
  if (!std::exchange(is_label_used_, false) && !side.empty()) merge(read_sentence(side), side, last_line_);
}

// Gives true if money is all that the line tells of. Bets that are not read must not pass for checked.
bool LineReader::take_money(const LineWords& line, const Row& row, bool is_headed) {
  const std::int64_t number = row.line;
  const auto parts = line.money();
  const bool has_stake = std::ranges::count(parts, MoneyWord::Is::stake, &MoneyWord::is) > 0;
  std::int64_t& first = findings.ledger().first_bet_in_words;
  if (style_.bets) findings.bets().take_line(number, parts);
  if (!style_.bets && has_stake && first == 0) first = number;
  const auto tells_more = [](const Word& word) {
    return word.names_winner() || word.meaning == Meaning::shoe || word.meaning == Meaning::shuffle ||
           word.text.find_first_not_of("pbt") == std::string_view::npos;
  };
  const bool is_of_bet = has_meaning(line.words, Meaning::backed) &&
                         (parts.size() > 1 || is_headed || line.text.find('@') != std::string_view::npos ||
                          !style_.bet_leads.empty());
  if (!(has_stake || is_of_bet || (style_.bets && !parts.empty())) ||
      std::ranges::any_of(line.words, tells_more))
    return false;
  // Where each round has its bet in its line, "20 on Banker, and it hit: +19" is one.
  if (style_.has_bets_in_line && is_of_bet && has_stake && parts.back().is > MoneyWord::Is::stake) {
    give_up(row);
  } else if (!style_.bets) {
    findings.ledger().pass_over(number, Aside::no_result);
  }
  return true;
}

void LineReader::take_mark(const Sentence& mark, std::string_view text) {
  end_round();
  if (!mark.table.empty()) round_.table = mark.table;
  if (mark.shoe.empty() || !mark.starts_round) return findings.shoe_mark();
  follow_shoe(mark.shoe);
  round_.take_clues(mark, text);
}

void LineReader::take_other(const Row& row, std::string_view text) {
  round_.take_time(text);
  // A word on its own, where a result should be.
  const auto words = words_of(text.substr(0, longest_sentence));
  const auto word =
      std::ranges::find_if(words, [](const Word& each) { return each.meaning != Meaning::number; });
  const bool is_lone_word =
      !has_hands_ && word != words.end() && word + 1 == words.end() && word->meaning == Meaning::unknown;
  const bool is_slip =
      words.empty()
          ? text.find('?') != std::string_view::npos
          : is_lone_word &&
                (resembles_result(word->text) ||
                 (row.line == last_line_ + 1 && std::ssize(words) == words_in_round_ && words.size() != 2));
  const auto latest = round_.latest_id();
  const bool has_next_number = words.size() > 1 && word == words.begin() + 1 && latest && !has_hands_ &&
                               std::cmp_equal(words[0].number - 1, *latest) && !speaks_of_bets(words);
  if (is_slip || has_next_number) return give_up(row);
  if (findings.census().holds_play(row)) end_round();
  findings.leave(row);
}

void LineReader::give_up(const Row& row) {
  end_round();
  findings.unreadable(tr("history.bad-row", cited(trim(row.text))), row.line, trim(row.text));
  last_line_ = row.line;
}

// A run may follow a label, as in "Shoe 2: BPPBT", and go on after a note.
bool LineReader::take_runs(Run run, std::int64_t line) {
  const auto label = words_of(run.label);
  const auto names_shoe = [](const std::vector<Word>& words) {
    return (has_meaning(words, Meaning::shoe) || has_meaning(words, Meaning::shuffle)) &&
           !has_meaning(words, Meaning::round) && !has_meaning(words, Meaning::cards);
  };
  const auto rest = words_of(run.rest.substr(0, longest_sentence));
  // "My shoe", "on Friday" and "last night's shoe" do not.
  const auto names_bets = [](const std::vector<Word>& words) {
    return std::ranges::any_of(words, [&words](const Word& word) {
      return word.speaks_of_bets() &&
             (word.meaning < Meaning::own || &words.back() - &word < (word.meaning == Meaning::own ? 1 : 2));
    });
  };
  // "B P 25 -25" is a row of a table.
  const bool has_figures = !rest.empty() && rest[0].meaning == Meaning::number;
  const bool ends_as_above = has_figures && std::ssize(rest) == figures_after_run_;
  const bool has_amounts = run.results.size() == 2 && has_figures && !ends_as_above;
  const bool goes_on = run.results.size() == 1 && !has_hands_ &&
                       first_run_in(run.rest, findings.census().codes()).results.size() > 1;
  // The last line may be short: "row 9 B".
  const bool is_as_above = has_runs_ && run.is_in_words == is_in_words_ && !label.empty() &&
                           (run.label.ends_with(':') || label.size() == words_in_label_);
  const bool stands_alone =
      !has_hands_ && !run.results.empty() &&
      (run.rest.empty() || (is_as_above && std::ranges::all_of(rest, is_cry))) &&
      (style_.has_shoe_to_line || is_as_above || (run.label.starts_with("col") && run.label.ends_with(':')) ||
       (names_shoe(label) && label.size() > 1 &&
        (label.back().meaning == Meaning::number || run.label.ends_with(':'))));
  // "player,banker,player total" with no rows below.
  const auto names_column = [](const Word& word) {
    return word.meaning == Meaning::cards || word.meaning == Meaning::result ||
           word.meaning == Meaning::total || word.meaning == Meaning::bet;
  };
  const bool is_header =
      run.is_in_words && run.results.size() <= winner_names.size() && std::ranges::any_of(rest, names_column);
  // "After BBB bet P"
  const bool is_in_sentence = run.results.size() < 7 && !label.empty() &&
                              label.back().meaning == Meaning::unknown && is_letter(run.label.back()) &&
                              !rest.empty() && speaks_of_bets(rest);
  if (is_header || is_in_sentence ||
      (run.results.size() < 2 && !stands_alone && !(ends_as_above && !run.results.empty()) && !goes_on &&
       run.spelling == Spelling::plain) ||
      has_amounts || names_bets(label))
    return false;
  end_round();
  has_runs_ = true;
  is_in_words_ = run.is_in_words;
  words_in_label_ = label.size();
  figures_after_run_ = has_figures && rest.size() > 1 ? std::ssize(rest) : 0;
  last_line_ = line;
  if (style_.has_shoe_to_line) findings.shoe_mark();
  for (bool is_first = true; !run.results.empty(); is_first = false) {
    const auto words = words_of(run.label);
    if (names_shoe(words) && (!is_first || std::exchange(shoe_, run.label) != run.label))
      findings.shoe_mark();
    if (!is_first && words.size() == 1 && words[0].meaning == Meaning::unknown)
      run.results.insert(run.results.begin(), {std::nullopt, words[0].text});
    Run next = first_run_in(run.rest, findings.census().codes());
    // After a number it may be a tally or another shoe, and a name alone is part of the note.
    const bool is_more =
        !next.label.empty() && std::ranges::none_of(next.label, is_digit) &&
        !speaks_of_bets(words_of(next.label)) &&
        (next.results.size() > 1 ||
         ((!next.is_in_words || words_of(next.label)[0].text == "and") && next.rest.empty()));
    // Spelt as the others are, a last one after some words is owed a round.
    const bool is_last = run.is_in_words && next.is_in_words && next.rest.empty() &&
                         !names_bets(words_of(next.label)) && next.results.size() == 1 &&
                         next.results[0].text != "dealer";
    if (!is_more) run.notes.push_back(is_last ? next.results[0].text : run.rest);
    findings.run(run.results, {.line = line, .table = round_.table}, {}, run.notes);
    if (!is_more && is_shoe_mark(run.rest)) findings.shoe_mark();
    run = is_more ? std::move(next) : Run{};
  }
  return true;
}

void LineReader::follow_shoe(std::string_view label) {
  if (std::exchange(shoe_, label) == label) return;
  end_round();
  findings.shoe_mark();
}

void LineReader::merge(const Sentence& sentence, std::string_view text, std::int64_t number) {
  last_line_ = number;
  words_in_round_ = has_hands_ ? 0 : std::ssize(words_of(text));
  follows_tie_ = sentence.said.winner == Winner::tie && text.find("push") == std::string_view::npos;
  round_.merge(sentence, text, number);
}

}  // namespace baccarat::history
