#include "import/cells/sentence.hpp"

#include <array>
#include <utility>

#include "import/cells/card_text.hpp"
#include "import/cells/cell_text.hpp"
#include "import/cells/words.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat::history {
namespace {

// A card, or the suit that follows a number.
bool is_part_of_card(std::string_view word) {
  return read_cards(word) || read_cards("a" + std::string(word));
}

// Walks the words of one line.
class WordWalker : public Sentence {
public:
  WordWalker(std::string_view text, bool is_card_by_card)
      : text_(text), words_(words_of(text)), is_card_by_card_(is_card_by_card) {
    while (at_ < words_.size()) step();
    take_contest();
    if (has_meaning(words_, Meaning::guess) && !has_meaning(words_, Meaning::result)) named_.clear();
    // A side that is only named is the winner, unless it is part of some other talk.
    const bool stands_out = said.mentions(Side::player) || said.mentions(Side::banker) || !has_other_talk;
    if (!said.winner && named_.size() == 1 && stands_out) said.winner = named_[0];
    if (has_rates_) said = {};
    if (is_list) said = {.flaws = {{Fault::unreadable, tr("history.bad-row", cited(text_))}}};
    if (stray_cards_ > 1 && !said.mentions(Side::player) && !said.mentions(Side::banker)) said = {};
    if (meaning(0) == Meaning::number && words_.size() > 2 && words_[1].names_side()) key = words_[0].text;
    names_winner = (said.winner || !named_.empty()) && text_.find("dealer") == std::string_view::npos;
    if (!number && meaning(0) == Meaning::number && words_.size() > 1 &&
        (gap_before(1).find(". ") == 0 || (meaning(1) != Meaning::number && meaning(1) != Meaning::own)))
      number = number_at(0);
  }

private:
  Meaning meaning(std::size_t index) const {
    return index < words_.size() ? words_[index].meaning : Meaning::unknown;
  }
  bool speaks_of_bets(std::size_t index) const {
    return index < words_.size() && words_[index].speaks_of_bets();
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

  // Not the start of "19h05", or of an id such as "6f95".
  std::optional<std::uint64_t> number_at(std::size_t index) const {
    const bool runs_on = meaning(index + 2) == Meaning::number && gap_before(index + 1).empty() &&
                         gap_before(index + 2).empty() && meaning(index + 1) != Meaning::round;
    return runs_on ? std::nullopt : parse_unsigned(words_[index].text);
  }

  // "Tie bet" or "Banker 20 bet", but not "tied on 6".
  bool is_bet_next(std::size_t index) const {
    const bool has_amount = meaning(index) == Meaning::number && words_[index].number > 9;
    while (has_amount && meaning(index) >= Meaning::number && index < words_.size() && joins_previous(index))
      ++index;
    return speaks_of_bets(index) && meaning(index) != Meaning::own && joins_previous(index);
  }

  // "T" is a tie only where it cannot be a ten.
  bool is_tie(std::size_t index) const {
    if (meaning(index) != Meaning::tie || words_[index].text == "ties") return false;
    if (words_[index].text == "tied" && index > 1 && meaning(index - 1) == Meaning::number &&
        gap_before(index) == " " && !said.mentions(Side::player))
      return false;  // "60 hands, 4 tied"
    if (words_[index].text != "t" && words_[index].text != "draw") return true;
    const bool set_apart = index == 0 ||
                           gap_before(index).find_first_of(">|:=)]\t") != std::string_view::npos ||
                           gap_before(index).find(" - ") != std::string_view::npos;
    // "P6 B6 T"
    const bool follows_totals =
        meaning(index - 1) == Meaning::number && meaning(index - 2) <= Meaning::banker &&
        meaning(index - 3) == Meaning::number && meaning(index - 4) <= Meaning::banker;
    const bool has_no_gain = words_.size() == 2 && index == 0 && words_[1].text == "0";
    return meaning(index - 1) == Meaning::result || has_no_gain ||
           (index + 1 == words_.size() && (set_apart || follows_totals));
  }

  bool ends_hand(std::size_t index) const {
    switch (meaning(index)) {
      case Meaning::tie: return is_tie(index);
      case Meaning::natural: return meaning(index + 1) != Meaning::number;
      case Meaning::draws: return true;
      case Meaning::total:
      case Meaning::place:
      case Meaning::number: return false;
      case Meaning::filler: return words_[index].text == "no";
      case Meaning::unknown: {
        const std::string_view text = words_[index].text;
        static constexpr auto short_words =
            std::to_array<std::string_view>({"vs", "v", "net", "i", "we", "me", "but", "so", "yes"});
        return !is_part_of_card(text) && (text.size() > 3 || index_of(text, short_words));
      }
      default: return true;
    }
  }

  void step() {
    const std::size_t index = at_++;
    const Word& word = words_[index];
    if (word.names_winner() && meaning(index - 1) == Meaning::result && joins_previous(index))
      note_winner_by(words_[index - 1]);

    if (word.names_side()) return read_side(index);
    if (is_tie(index)) {
      const bool backed = (speaks_of_bets(index - 1) && joins_previous(index)) || is_bet_next(at_);
      if (!backed && !(word.text == "push" && said.winner)) said.winner = Winner::tie;
    } else if (word.meaning == Meaning::shoe && at_ < words_.size()) {
      while (meaning(at_) == Meaning::filler && at_ + 1 < words_.size()) ++at_;
      if (meaning(at_) == Meaning::number) shoe = words_[at_++].text;
    } else if (word.meaning == Meaning::round || word.meaning == Meaning::cards) {
      // "Round 7", "Round no. 7" or "第7局".
      const std::size_t after = meaning(at_) == Meaning::filler ? at_ + 1 : at_;
      const std::size_t place = meaning(after) == Meaning::number ? after : index - 1;
      if (meaning(place) != Meaning::number || word.text.ends_with('s')) return;  // "405 cards"
      if (!std::exchange(starts_round, true)) number = number_at(place);
    } else if (word.meaning == Meaning::table && meaning(at_) == Meaning::number) {
      table = words_[at_++].text;
    } else if (word.meaning == Meaning::result && at_ + 1 == words_.size() &&
               meaning(at_) == Meaning::unknown) {
      said.bad_winner = words_[at_].text;
    } else if (word.meaning == Meaning::unknown && is_part_of_card(word.text)) {
      ++stray_cards_;
    } else if (word.meaning == Meaning::unknown || word.meaning >= Meaning::net ||
               word.meaning == Meaning::guess) {
      has_other_talk = has_other_talk || (word.meaning != Meaning::filler &&
                                          word.meaning != Meaning::number && word.meaning != Meaning::bonus);
    }
  }

  // "Winner: Tie, result: push" is one round, and so is any line that has both hands.
  void note_winner_by(const Word& word) {
    const bool has_hands = said.mentions(Side::player) && said.mentions(Side::banker);
    is_list = is_list || (std::exchange(winner_word_, word.text) == word.text && !has_hands);
  }

  void take_contest() {
    const auto winner = read_contest(words_);
    if (!winner || history::speaks_of_bets(words_)) return;
    if (said.mentions(Side::player) && said.mentions(Side::banker)) {
      said.winner = said.winner.value_or(*winner);
    } else if (read_winner(text_)) {
      // In "Banker beats Player 8-3" the numbers are a score, and not Player's cards.
      said = {.winner = winner};
      if (const auto score = read_score(text_, *winner)) said.total = {score->player, score->banker};
    }
  }

  void read_side(std::size_t index) {
    const auto side = static_cast<Side>(words_[index].meaning);
    const bool announced =
        (meaning(index - 1) == Meaning::result ||
         (meaning(index - 2) == Meaning::result && meaning(index - 1) == Meaning::filler)) &&
        !said.winner;
    if (speaks_of_bets(index - 1) && joins_previous(index)) return;
    if (words_[index].text.size() == 1 && gap_before(index) == "_" && meaning(index - 1) == Meaning::unknown)
      return;  // "marco_b"
    // "New player" and "dealer change" are of people.
    if ((index == 1 && words_[0].text == "new") ||
        (words_[index].text == "dealer" && meaning(at_) == Meaning::fresh))
      return;
    if (index > 0 && at_ == words_.size() && words_[index - 1].text == "baccarat" &&
        words_[index].text == "b")
      return;  // a table
    bool says_cards = false;
    while (meaning(at_) == Meaning::filler ? words_[at_].text != "a" : meaning(at_) == Meaning::cards)
      says_cards = meaning(at_++) == Meaning::cards || says_cards;
    const Meaning next = joins_previous(at_) ? meaning(at_) : Meaning::unknown;
    if (next == Meaning::wins || next == Meaning::result || announced) {
      const bool wins_money = meaning(at_ + 1) == Meaning::number && words_[at_ + 1].number > 9;
      if (!announced && !wins_money) note_winner_by(words_[at_]);
      said.winner = win_for(side);
      at_ += announced ? 0 : 1;
    } else if (next == Meaning::pair) {
      said.pair[side] = true;
    } else if (next == Meaning::stands || is_bet_next(at_) ||
               (meaning(at_) == Meaning::number && gap_before(at_).find('$') != std::string_view::npos &&
                words_[index].text == "bank")) {
      is_narration = true;
    } else if (next == Meaning::number && meaning(at_ + 1) == Meaning::number && at_ + 3 == words_.size() &&
               meaning(at_ + 2) == static_cast<Meaning>(other(side)) &&
               gap_before(at_ + 1).find_first_of(":-") != std::string_view::npos) {
      // "Player 3 : 7 Banker", as on a board.
      said.total[side] = words_[at_].number;
      said.total[other(side)] = words_[at_ + 1].number;
      at_ = words_.size();
    } else if (next == Meaning::draws ||
               (next == Meaning::place && words_[at_].text != "two" && words_[at_].text != "three")) {
      read_draw(side);
    } else {
      read_hand_of(side, says_cards, words_[index].text == "dealer");
    }
  }

  // "[9H 2S] 1-7"
  bool is_score_after_hand(std::size_t index) const {
    const bool is_joined = meaning(index + 1) == Meaning::number
                               ? gap_before(index + 1) == "-"
                               : index + 1 < words_.size() && words_[index + 1].text == "vs";
    return meaning(index) == Meaning::number && is_joined &&
           gap_before(index).find(']') != std::string_view::npos;
  }

  std::string_view take_hand_text() {
    const std::size_t first = at_;
    while (
        at_ < words_.size() && !ends_hand(at_) &&
        !(at_ > first && (words_[at_].text == "it" || is_score_after_hand(at_))) &&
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

  void read_hand_of(Side side, bool says_cards, bool is_dealer) {
    const bool is_numbered = at_ + 1 == words_.size() && gap_before(at_).ends_with('#');  // "Banker #7"
    const std::string_view written = take_hand_text();
    if (written.empty() || is_numbered) return named_.push_back(win_for(side));
    has_rates_ = has_rates_ || is_fraction(written) || text_.substr(end(at_ - 1)).starts_with('%');
    const bool is_one_card = is_card_by_card_ && read_cards(written);
    if (const auto total = read_total(written); total && !is_one_card && (*total <= 9 || !says_cards)) {
      if (said.total[side] && said.total[side] != total && !said.has_hand[side]) is_list = true;
      if (*total <= 9) said.total[side] = total;
      if (*total > 9) named_.push_back(win_for(side));
      return;
    }
    auto hand = read_hand(written);
    // "9H KS, 9" ends in its total.
    if (hand && hand->cards.size() > 2 && hand->cards[0].suit != Suit::unknown &&
        hand->cards.back().suit == Suit::unknown && !hand->total) {
      hand->total = hand->cards.back().value();
      hand->cards.pop_back();
    }
    if (hand) {
      // "Player: 9H 2S, and then Player: 9H 2S 4D" is one hand.
      is_list = is_list || std::ranges::mismatch(said.cards[side], hand->cards).in1 != said.cards[side].end();
      said.cards[side] = hand->cards;
      said.total[side] = hand->total;
    } else if (is_dealer && std::ranges::none_of(written, is_digit)) {
      return;  // a person
    } else {
      said.bad_cards[side] = upper_case(written);
      said.flaws.push_back({Fault::unreadable, tr("history.bad-cards", cited(written), display(side))});
    }
    said.has_hand[side] = true;
    if (meaning(at_) == Meaning::draws) read_draw(side);
  }

  std::string_view text_;
  std::vector<Word> words_;
  bool is_card_by_card_;
  std::size_t at_ = 0;
  std::vector<Winner> named_;
  int stray_cards_ = 0;
  std::string_view winner_word_;  // the "wins" or "result" that last gave one
  bool has_rates_ = false;        // "Player: 0.45"
};

}  // namespace

Sentence read_sentence(std::string_view text, bool is_card_by_card) {
  WordWalker reader(text, is_card_by_card);
  return std::move(static_cast<Sentence&>(reader));
}

std::optional<Statement> read_both_sides(std::string_view text) {
  constexpr std::size_t longest = 200;
  // The ties of a run are no tens.
  const bool is_run = std::ranges::all_of(words_of(text.substr(0, longest)), [](const Word& word) {
    return word.text == "and" || word.text.find_first_not_of("pbt") == std::string_view::npos;
  });
  Statement said = read_sentence(text.size() > longest || is_run ? "" : text).said;
  if (!said.mentions(Side::player) || !said.mentions(Side::banker) || !said.flaws.empty())
    return std::nullopt;
  return said;
}

}  // namespace baccarat::history
