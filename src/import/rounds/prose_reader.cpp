#include "import/rounds/prose_reader.hpp"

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

void ProseReader::read(std::string_view line, std::int64_t number) {
  const std::string text = fold(line);
  if (std::ranges::none_of(text, [](char c) { return is_letter(c) || is_digit(c); })) return;
  const bool is_comment =
      text.starts_with("//") || text.starts_with("```") || (text[0] == '#' && !is_digit(text[1]));
  if (!is_comment && read_run_of(text, number)) return;
  if (is_shoe_mark(text)) {
    finish();
    const Sentence mark = read_sentence(text);
    return mark.shoe.empty() || !mark.starts_round ? findings_.shoe_mark() : follow_shoe(mark.shoe);
  }
  if (!has_begun_ && open_line_ == 0 && heads_card_by_card(text)) {
    is_card_by_card_ = true;
    return;
  }
  if (is_comment || (text.size() < longest_sentence && is_header(text))) return findings_.passed_over(number);
  const Sentence sentence =
      read_sentence(text.size() > longest_sentence ? std::string_view() : text, is_card_by_card_);
  const Said& said = sentence.said;
  const bool says_something =
      said.winner || said.mentions(Side::player) || said.mentions(Side::banker) || !said.flaws.empty();
  if (sentence.starts_round) finish();
  if (says_something) {
    if (!sentence.shoe.empty()) follow_shoe(sentence.shoe);
    const bool is_one_side = said.mentions(Side::player) != said.mentions(Side::banker);
    const std::string_view key = is_one_side ? sentence.key : "";
    if (std::exchange(key_, key) != key) finish();
    merge(said, number);
  } else if (!sentence.starts_round && !sentence.is_narration) {
    const auto letters = std::ranges::count_if(text, [](char c) { return c == 'b' || c == 'p' || c == 't'; });
    const bool is_spoilt_run = letters >= 4 && letters * 4 >= std::ranges::count_if(text, is_letter) * 3;
    // Passing over "Banker, lost" would leave a list of the bets that won.
    const auto words = words_of(std::string_view(text).substr(0, longest_sentence));
    const bool is_lost_bet =
        words.size() <= 6 && std::ranges::any_of(words, &Word::names_side) &&
        std::ranges::any_of(words, [](const Word& word) { return read_fate(word.text) == Fate::lost; });
    if (is_spoilt_run || is_lost_bet || (strict_ && has_begun_)) {
      findings_.unreadable(tr("history.bad-row", cited(trim(line))), number);
    } else {
      findings_.passed_over(number);
    }
  }
}

// A run may follow a label, as in "Shoe 2: BPPBT" or "3. BPPBT".
bool ProseReader::read_run_of(std::string_view text, std::int64_t number) {
  constexpr std::size_t longest_label = 60;
  std::size_t label = text.substr(0, longest_label).rfind(':');
  auto run = read_run(text);
  std::size_t fewest = 2;
  if (run.empty() && label == std::string_view::npos)
    label = text.substr(0, longest_label).find_last_of("0123456789");
  if (run.empty() && label == std::string_view::npos)
    label = text.substr(0, longest_label).find_first_of(",;");
  if (run.empty() && label != std::string_view::npos) {
    const auto before = words_of(text.substr(0, label + 1));
    if (std::ranges::any_of(before, &Word::names_winner) || has_meaning(before, Meaning::bet)) return false;
    run = read_run(text.substr(label + 1));
    const bool starts_shoe = has_meaning(before, Meaning::shoe) && !has_meaning(before, Meaning::round) &&
                             !has_meaning(before, Meaning::cards);
    if (!run.empty() && starts_shoe) {
      finish();
      findings_.shoe_mark();
      fewest = 1;
    }
  }
  if (run.size() < fewest) return false;
  finish();
  findings_.run(run, number);
  return has_begun_ = true;
}

void ProseReader::follow_shoe(std::string_view label) {
  if (std::exchange(shoe_, label) == label) return;
  finish();
  findings_.shoe_mark();
}

void ProseReader::merge(const Said& said, std::int64_t number) {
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
  for (const Side side : both_sides) {
    auto& cards = open_.cards[side];
    const bool adds_one = !key_.empty() && said.cards[side].size() == 1 && cards.size() <= Hand::max_size;
    if (adds_one) cards.push_back(said.cards[side][0]);
    if (said.has_hand[side] && !adds_one) cards = said.cards[side];
    if (cards.size() <= Hand::max_size)
      cards.insert(cards.end(), said.drawn[side].begin(), said.drawn[side].end());
    if (said.mentions(side)) open_.total[side] = said.total[side];
    open_.has_hand[side] = open_.has_hand[side] || said.has_hand[side] || !said.drawn[side].empty();
    open_.pair[side] = open_.pair[side] || said.pair[side];
  }
  if (said.winner) open_.winner = said.winner;
  open_.flaws.insert(open_.flaws.end(), said.flaws.begin(), said.flaws.end());
  if (open_.flaws.size() > 2 ||
      (key_.empty() && open_.winner && open_.mentions(Side::player) && open_.mentions(Side::banker)))
    finish();
}

void ProseReader::finish() {
  if (open_line_ == 0) return;
  Said said = std::exchange(open_, {});
  LoggedRound draft{.flaws = std::move(said.flaws)};
  for (const Side side : both_sides) {
    draft.set_hand(side, said.cards[side], to_text(said.cards[side]));
    if (const auto total = said.total[side]) draft.set_total(side, *total);
    if (!said.mentions(side) && (said.has_hand[other(side)] || !said.winner)) {
      draft.flaws.push_back({Fault::unreadable, tr("history.missing-hand", display(side))});
    }
  }
  if (said.winner) draft.set_result({*said.winner, said.pair});
  findings_.round(draft, std::exchange(open_line_, 0));
  has_begun_ = true;
}

}  // namespace baccarat::history
