#include "import/rounds/sentence_reader.hpp"

#include <algorithm>
#include <utility>

#include "import/cells/card_text.hpp"
#include "import/cells/cell_text.hpp"
#include "import/cells/words.hpp"
#include "text/catalogue.hpp"

namespace baccarat::history {
namespace {

constexpr std::size_t longest_sentence = 2000;

bool is_header(std::string_view text) {
  const auto words = words_of(text);
  return has_meaning(words, Meaning::player) && has_meaning(words, Meaning::banker) &&
         has_meaning(words, Meaning::result) && !has_meaning(words, Meaning::number) &&
         words.back().meaning > Meaning::tie;
}

// "round,side,card"
bool heads_card_by_card(std::string_view text) {
  const auto words = words_of(text.substr(0, longest_sentence));
  return words.size() > 2 && std::ranges::none_of(words, &Word::names_side) &&
         !has_meaning(words, Meaning::number) &&
         std::ranges::any_of(words,
                             [](const Word& word) { return word.text == "card" || word.text == "rank"; }) &&
         text.find_first_of(",;") != std::string_view::npos;
}

}  // namespace

void SentenceReader::row(const Row& row) {
  if (row.cells.size() == 1) return read(row.cells[0], row.line);
  read(join(row.cells, ", "), row.line);
}

void SentenceReader::read(std::string_view line, std::int64_t number) {
  const std::string text = fold(line);
  if (std::ranges::none_of(text, [](char c) { return is_letter(c) || is_digit(c); })) return;
  const bool is_comment =
      text.starts_with("//") || text.starts_with("```") || (text[0] == '#' && !is_digit(text[1]));
  if (!is_comment && read_run_of(text, number)) return;
  if (is_shoe_mark(text)) {
    finish();
    const Sentence mark = read_sentence(text);
    if (!mark.table.empty()) table_ = mark.table;
    if (mark.shoe.empty() || !mark.starts_round) return findings.shoe_mark();
    follow_shoe(mark.shoe);
    return take_clues(mark, text);
  }
  if (!has_begun_ && open_line_ == 0 && heads_card_by_card(text)) {
    is_card_by_card_ = true;
    return;
  }
  if (is_comment) return findings.ledger().pass_over(number, Aside::remark);
  if (text.size() < longest_sentence && is_header(text))
    return findings.ledger().pass_over(number, Aside::title);
  const Sentence sentence =
      read_sentence(text.size() > longest_sentence ? std::string_view() : text, is_card_by_card_);
  const Said& said = sentence.said;
  const bool says_something = said.winner || said.mentions(Side::player) || said.mentions(Side::banker) ||
                              !said.flaws.empty() || (open_line_ > 0 && !said.bad_winner.empty());
  if (sentence.starts_round || (!sentence.table.empty() && sentence.table != table_)) finish();
  if (!sentence.table.empty()) table_ = sentence.table;
  if (sentence.starts_round) take_clues(sentence, text);
  if (says_something) {
    if (!sentence.shoe.empty()) follow_shoe(sentence.shoe);
    const bool is_one_side = said.mentions(Side::player) != said.mentions(Side::banker);
    const std::string_view key = is_one_side ? sentence.key : "";
    if (std::exchange(key_, key) != key) finish();
    merge(sentence, text, number);
  } else if (!sentence.starts_round && !sentence.is_narration && sentence.table.empty()) {
    read_other(line, text, number);
  }
}

void SentenceReader::read_other(std::string_view line, std::string_view text, std::int64_t number) {
  // Passing over "Banker, lost" would leave a list of the bets that won.
  constexpr std::size_t most_words_in_bet = 6;
  const auto words = words_of(text.substr(0, longest_sentence));
  const bool is_lost_bet =
      words.size() <= most_words_in_bet && std::ranges::any_of(words, &Word::names_side) &&
      std::ranges::any_of(words, [](const Word& word) { return read_fate(word.text) == Fate::lost; });
  const bool is_of_sums =
      !words.empty() && (words[0].meaning == Meaning::total || words[0].meaning == Meaning::aside);
  // Between the lines of one round it is no round of its own.
  const bool is_within_round =
      open_line_ > 0 && !open_.winner && open_.mentions(Side::player) != open_.mentions(Side::banker);
  if (!is_lost_bet && (!strict_ || (!has_begun_ && open_line_ == 0) || is_of_sums || is_within_round))
    return findings.ledger().pass_over(number, is_of_sums ? Aside::sums : Aside::no_result);
  finish();
  findings.unreadable(tr("history.bad-row", cited(line)), number, line);
}

// A run may follow a label, as in "Shoe 2: BPPBT" or "3. BPPBT".
bool SentenceReader::read_run_of(std::string_view text, std::int64_t number) {
  constexpr std::size_t longest_label = 60;
  std::size_t label = text.substr(0, longest_label).rfind(':');
  Run run = read_spoilt_run(text, codes_);
  std::size_t fewest = codes_.empty() ? 2 : 1;
  if (run.empty() && label == std::string_view::npos)
    label = text.substr(0, longest_label).find_last_of("0123456789");
  if (run.empty() && label == std::string_view::npos)
    label = text.substr(0, longest_label).find_first_of(",;");
  if (run.empty() && label != std::string_view::npos) {
    const auto before = words_of(text.substr(0, label + 1));
    if (std::ranges::any_of(before, &Word::names_winner) || speaks_of_bets(before)) return false;
    run = read_spoilt_run(text.substr(label + 1), codes_);
    fewest = 2;
    const bool starts_shoe = has_meaning(before, Meaning::shoe) && !has_meaning(before, Meaning::round) &&
                             !has_meaning(before, Meaning::cards);
    if (!run.empty() && starts_shoe) {
      finish();
      findings.shoe_mark();
      fewest = 1;
    }
  }
  if (run.size() < fewest) return false;
  finish();
  findings.run(run, {.line = number, .table = table_});
  return has_begun_ = true;
}

void SentenceReader::follow_shoe(std::string_view label) {
  if (std::exchange(shoe_, label) == label) return;
  finish();
  findings.shoe_mark();
}

void SentenceReader::take_clues(const Sentence& sentence, std::string_view text) {
  if (!clues_.serial) clues_.serial = sentence.number;
  clues_.serial_is_named = sentence.starts_round || clues_.serial_is_named;
  if (clues_.time || !findings.wants_times()) return;
  // A log starts each line with its time.
  const std::string_view start =
      text.substr(0, std::min(text.find(']'), text.find_first_not_of("0123456789[]:/-.t ")));
  if (start.find(':') != std::string_view::npos) clues_.time = read_moment(start);
}

void SentenceReader::merge(const Sentence& sentence, std::string_view text, std::int64_t number) {
  const Said& said = sentence.said;
  const bool whole = said.has_hand.player && said.has_hand.banker;
  bool repeats = whole || (said.winner && open_.winner);
  for (const Side side : both_sides) {
    const bool bare_total = said.total[side] && said.drawn[side].empty() && !said.has_hand[side];
    // "Player: 9H 2S", and later "Player: 9H 2S 4D" for the same hand.
    const bool goes_on =
        !open_.winner && !open_.cards[side].empty() && said.cards[side].size() > open_.cards[side].size() &&
        std::ranges::equal(open_.cards[side], std::span(said.cards[side]).first(open_.cards[side].size()));
    repeats = repeats || (said.has_hand[side] && open_.has_hand[side] && !goes_on) ||
              (bare_total && !open_.has_hand[side] &&
               (open_.total[side] || (open_.winner && said.total[other(side)])));
  }
  if (repeats && key_.empty()) finish();
  if (open_line_ == 0) open_line_ = number;
  take_clues(sentence, text);
  for (const Side side : both_sides) {
    auto& cards = open_.cards[side];
    const bool adds_one = !key_.empty() && said.cards[side].size() == 1 && cards.size() <= Hand::max_size;
    if (adds_one) cards.push_back(said.cards[side][0]);
    if (said.has_hand[side] && !adds_one) cards = said.cards[side];
    if (cards.size() <= Hand::max_size)
      cards.insert(cards.end(), said.drawn[side].begin(), said.drawn[side].end());
    if (said.mentions(side)) open_.total[side] = said.total[side];
    open_.has_hand[side] = open_.has_hand[side] || said.has_hand[side] || !said.drawn[side].empty();
    if (!said.bad_cards[side].empty()) open_.bad_cards[side] = said.bad_cards[side];
    open_.pair[side] = open_.pair[side] || said.pair[side];
  }
  if (said.winner) open_.winner = said.winner;
  if (!said.bad_winner.empty()) open_.bad_winner = said.bad_winner;
  open_.flaws.insert(open_.flaws.end(), said.flaws.begin(), said.flaws.end());
  if (open_.flaws.size() > 2 ||
      (key_.empty() && open_.winner && open_.mentions(Side::player) && open_.mentions(Side::banker)))
    finish();
}

void SentenceReader::finish() {
  if (open_line_ == 0) return;
  Said said = std::exchange(open_, {});
  LoggedRound round{.line = std::exchange(open_line_, 0), .table = table_, .flaws = std::move(said.flaws)};
  for (const Side side : both_sides) {
    round.set_hand(side, said.cards[side], to_text(said.cards[side]));
    if (const auto total = said.total[side]) round.set_total(side, *total);
    if (!said.mentions(side) && (said.has_hand[other(side)] || !said.winner)) {
      round.flaws.push_back({Fault::unreadable, tr("history.missing-hand", display(side))});
    }
  }
  if (said.winner) round.set_result({*said.winner, said.pair});
  if (!said.bad_winner.empty() && !said.winner) round.set_bad_winner(said.bad_winner);
  round.slips.cards = {said.bad_cards.player.empty() ? round.slips.cards.player : said.bad_cards.player,
                       said.bad_cards.banker.empty() ? round.slips.cards.banker : said.bad_cards.banker};
  findings.round(round, std::exchange(clues_, {}));
  has_begun_ = true;
}

}  // namespace baccarat::history
