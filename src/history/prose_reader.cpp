#include "history/prose_reader.hpp"

#include <algorithm>
#include <utility>

#include "history/card_text.hpp"
#include "history/cell_text.hpp"
#include "history/words.hpp"
#include "text/catalogue.hpp"

namespace baccarat::history {
namespace {

constexpr std::size_t longest_sentence = 2000;

// Walks the words of one line.
class Sentence {
public:
  explicit Sentence(std::string_view text, bool is_card_by_card = false)
      : text_(text), words_(words_of(text)), is_card_by_card_(is_card_by_card) {
    while (at_ < words_.size()) step();
    // A side that is only named is the winner, unless it is part of some other talk.
    const bool stands_out = said.mentions(Side::player) || said.mentions(Side::banker) || !has_other_talk_;
    if (!said.winner && named_.size() == 1 && stands_out) said.winner = named_[0];
    if (stray_cards_ > 1 && !said.mentions(Side::player) && !said.mentions(Side::banker)) said = {};
  }

  ProseReader::Said said;
  bool starts_round = false;
  bool is_narration = false;  // "Player stands"
  std::string_view shoe;

  // The round's number, in a file with a row to each hand or card: "7, Player, 9H".
  std::string_view key() const {
    return meaning(0) == Meaning::number && words_.size() > 2 && words_[1].names_side() ? words_[0].text : "";
  }

private:
  Meaning meaning(std::size_t index) const {
    return index < words_.size() ? words_[index].meaning : Meaning::unknown;
  }
  std::size_t start(std::size_t index) const {
    return index < words_.size() ? words_[index].text.data() - text_.data() : text_.size();
  }
  std::size_t end(std::size_t index) const { return start(index) + words_[index].text.size(); }
  std::string_view gap_before(std::size_t index) const {
    return index == 0 ? "" : text_.substr(end(index - 1), start(index) - end(index - 1));
  }
  bool joins_previous(std::size_t index) const {
    return index < words_.size() && gap_before(index).find_first_of(",;|.()>") == std::string_view::npos;
  }

  // "T" is a tie only where it cannot be a ten.
  bool is_tie(std::size_t index) const {
    if (meaning(index) != Meaning::tie) return false;
    if (words_[index].text != "t" && words_[index].text != "draw") return true;
    const bool set_apart = index == 0 ||
                           gap_before(index).find_first_of(">|:=)]\t") != std::string_view::npos ||
                           gap_before(index).find(" - ") != std::string_view::npos;
    return meaning(index - 1) == Meaning::result || (index + 1 == words_.size() && set_apart);
  }

  bool ends_hand(std::size_t index) const {
    switch (meaning(index)) {
      case Meaning::tie: return is_tie(index);
      case Meaning::natural: return meaning(index + 1) != Meaning::number;
      case Meaning::draws: return true;
      case Meaning::total:
      case Meaning::place:
      case Meaning::filler:
      case Meaning::number: return false;
      case Meaning::unknown: {
        const std::string_view text = words_[index].text;
        const bool is_card = read_cards(text) || read_cards("a" + std::string(text));
        return !is_card && (text.size() > 3 || text == "vs" || text == "v" || text == "net");
      }
      default: return true;
    }
  }

  void step() {
    const std::size_t index = at_++;
    const Word& word = words_[index];
    if (word.names_side()) return read_side(index);
    if (is_tie(index)) {
      const bool backed =
          meaning(index - 1) == Meaning::bet || (meaning(at_) == Meaning::bet && joins_previous(at_));
      if (!backed && !(word.text == "push" && said.winner)) said.winner = Winner::tie;
    } else if (word.meaning == Meaning::shoe && at_ < words_.size()) {
      while (meaning(at_) == Meaning::filler && at_ + 1 < words_.size()) ++at_;
      if (meaning(at_) == Meaning::number) shoe = words_[at_++].text;
    } else if (word.meaning == Meaning::round || word.meaning == Meaning::cards) {
      starts_round = starts_round || meaning(at_) == Meaning::number || meaning(at_ + 1) == Meaning::number;
    } else if (word.meaning == Meaning::unknown) {
      const bool is_card = read_cards(word.text) || read_cards("a" + std::string(word.text));
      is_card ? static_cast<void>(++stray_cards_) : static_cast<void>(has_other_talk_ = true);
    }
  }

  void read_side(std::size_t index) {
    const auto side = static_cast<Side>(words_[index].meaning);
    const bool announced =
        (meaning(index - 1) == Meaning::result ||
         (meaning(index - 2) == Meaning::result && meaning(index - 1) == Meaning::filler)) &&
        !said.winner;
    if (meaning(index - 1) == Meaning::bet && joins_previous(index)) return;
    bool says_cards = false;
    while (meaning(at_) == Meaning::filler ? words_[at_].text != "a" : meaning(at_) == Meaning::cards)
      says_cards = meaning(at_++) == Meaning::cards || says_cards;
    const Meaning next = joins_previous(at_) ? meaning(at_) : Meaning::unknown;
    if (next == Meaning::wins || next == Meaning::result || announced) {
      said.winner = win_for(side);
      at_ += announced ? 0 : 1;
    } else if (next == Meaning::pair) {
      said.pair[side] = true;
    } else if (next == Meaning::stands || next == Meaning::bet) {
      is_narration = true;
    } else if (next == Meaning::draws ||
               (next == Meaning::place && words_[at_].text != "two" && words_[at_].text != "three")) {
      read_draw(side);
    } else {
      read_hand_of(side, says_cards);
    }
  }

  std::string_view take_hand_text() {
    const std::size_t first = at_;
    while (
        at_ < words_.size() && !ends_hand(at_) &&
        (at_ == first || gap_before(at_).find('|') == std::string_view::npos || gap_before(at_).size() == 1))
      ++at_;
    return at_ == first ? "" : text_.substr(start(first), end(at_ - 1) - start(first));
  }

  void read_draw(Side side) {
    while (meaning(at_) == Meaning::draws || meaning(at_) == Meaning::cards ||
           (at_ < words_.size() &&
            (words_[at_].text == "third" || (words_[at_].text == "a" && at_ + 1 < words_.size() &&
                                             gap_before(at_ + 1) == " " && words_[at_ + 1].text != "of"))))
      ++at_;
    const std::string_view written = take_hand_text();
    const auto hand = read_hand(written);
    is_narration = true;
    if (is_blank(written)) return;
    if (!hand)
      return said.flaws.push_back(
          {Fault::unreadable, tr("history.bad-cards", cited(written), display(side))});
    said.drawn[side] = hand->cards;
    said.total[side] = hand->total;
  }

  void read_hand_of(Side side, bool says_cards) {
    const std::string_view written = take_hand_text();
    if (written.empty()) return named_.push_back(win_for(side));
    const bool is_one_card = is_card_by_card_ && read_cards(written);
    if (const auto total = read_total(written); total && !is_one_card && (*total <= 9 || !says_cards)) {
      if (*total <= 9) said.total[side] = total;
      if (*total > 9) named_.push_back(win_for(side));
      return;
    }
    const auto hand = read_hand(written);
    if (hand) {
      said.cards[side] = hand->cards;
      said.total[side] = hand->total;
    } else {
      said.flaws.push_back({Fault::unreadable, tr("history.bad-cards", cited(written), display(side))});
    }
    said.has_hand[side] = true;
    if (meaning(at_) == Meaning::draws) read_draw(side);
  }

  std::string_view text_;
  std::vector<Word> words_;
  bool is_card_by_card_;  // so that a lone number is a card, and not a total
  std::size_t at_ = 0;
  std::vector<Winner> named_;
  int stray_cards_ = 0;
  bool has_other_talk_ = false;
};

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
    const Sentence mark(text);
    return mark.shoe.empty() || !mark.starts_round ? findings_.shoe_mark() : follow_shoe(mark.shoe);
  }
  if (!has_begun_ && open_line_ == 0 && heads_card_by_card(text)) {
    is_card_by_card_ = true;
    return;
  }
  if (is_comment || (text.size() < longest_sentence && is_header(text))) return findings_.passed_over(number);
  const Sentence sentence(text.size() > longest_sentence ? std::string_view() : text, is_card_by_card_);
  const Said& said = sentence.said;
  const bool says_something =
      said.winner || said.mentions(Side::player) || said.mentions(Side::banker) || !said.flaws.empty();
  if (sentence.starts_round) finish();
  if (says_something) {
    if (!sentence.shoe.empty()) follow_shoe(sentence.shoe);
    const bool is_one_side = said.mentions(Side::player) != said.mentions(Side::banker);
    const std::string_view key = is_one_side ? sentence.key() : "";
    if (std::exchange(key_, key) != key) finish();
    merge(said, number);
  } else if (!sentence.starts_round && !sentence.is_narration) {
    const auto letters = std::ranges::count_if(text, [](char c) { return c == 'b' || c == 'p' || c == 't'; });
    const bool is_spoilt_run = letters >= 4 && letters * 4 >= std::ranges::count_if(text, is_letter) * 3;
    if (is_spoilt_run || (strict_ && has_begun_)) {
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
  Draft draft{.flaws = std::move(said.flaws)};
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
