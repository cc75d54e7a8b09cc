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

// Walks the words of one line.
class WordWalker : public Sentence, private LineWords {
public:
  WordWalker(LineWords line, bool is_card_by_card)
      : LineWords(std::move(line)), is_card_by_card_(is_card_by_card) {
    while (at_ < words.size()) step();
    take_contest();

    // A side that is only named is the winner, unless it is part of some other talk.
    const bool stands_out = said.mentions_any() || !has_other_talk;
    if (!said.winner && named_.size() == 1 && stands_out) said.winner = named_[0];
    if (has_rates_) said = {};
    if (is_list) said = {.flaws = {{Fault::unreadable, tr("history.bad-row", cited(text))}}};

    if (meaning(0) == Meaning::number && words.size() > 2 && words[1].names_side()) key = word(0);
    names_winner = (said.winner || !named_.empty()) && text.find("dealer") == std::string_view::npos;
    if (!number && meaning(0) == Meaning::number && words.size() > 1 &&
        (gap_before(1).find(". ") == 0 || (meaning(1) != Meaning::number && meaning(1) != Meaning::own)))
      number = number_at(0);
  }

private:
  bool joins_previous(std::size_t index) const {
    return index < words.size() && gap_before(index).find_first_of(",;|.()>") == std::string_view::npos;
  }

  // Not the start of "19h05", or of an id such as "6f95".
  std::optional<std::uint64_t> number_at(std::size_t index) const {
    const bool runs_on = meaning(index + 2) == Meaning::number && gap_before(index + 1).empty() &&
                         gap_before(index + 2).empty() && meaning(index + 1) != Meaning::round;
    return runs_on ? std::nullopt : parse_unsigned(word(index));
  }

  // "T" is a tie only where it cannot be a ten.
  bool is_tie(std::size_t index) const {
    if (meaning(index) != Meaning::tie) return false;
    if (word(index) != "t" && word(index) != "draw") return true;
    const bool set_apart = index == 0 ||
                           gap_before(index).find_first_of(">|:=)]\t") != std::string_view::npos ||
                           gap_before(index).find(" - ") != std::string_view::npos;
    // "P6 B6 T"
    const bool follows_totals =
        meaning(index - 1) == Meaning::number && meaning(index - 2) <= Meaning::banker &&
        meaning(index - 3) == Meaning::number && meaning(index - 4) <= Meaning::banker;
    // "A K 8  T9"
    const bool ends_with_total =
        index + 2 == words.size() && gap_before(index).starts_with("  ") && gap_before(index + 1).empty();
    return meaning(index - 1) == Meaning::result ||
           (gap_before(index).ends_with("> ") && gap_before(index + 1).starts_with(" - ")) ||
           (ends_with_total && meaning(index + 1) == Meaning::number) ||
           (index + 1 == words.size() && (set_apart || follows_totals));
  }

  bool ends_hand(std::size_t index) const {
    switch (meaning(index)) {
      case Meaning::tie: return is_tie(index);
      case Meaning::natural: return meaning(index + 1) != Meaning::number;
      case Meaning::draws: return true;
      case Meaning::total:
      case Meaning::place:
      case Meaning::number: return false;
      case Meaning::filler: return word(index) == "no";
      case Meaning::unknown: {
        const std::string_view letters = word(index);
        static constexpr auto short_words =
            std::to_array<std::string_view>({"vs", "v", "n", "net", "i", "we", "me", "but", "so", "yes"});
        return !is_part_of_card(letters) && (letters.size() > 3 || index_of(letters, short_words));
      }
      default: return true;
    }
  }

  void step() {
    const std::size_t index = at_++;
    const Word& here = words[index];
    if (here.names_winner() && meaning(index - 1) == Meaning::result && joins_previous(index))
      note_winner_by(words[index - 1]);

    if (here.names_side()) return read_side(index);
    if (is_tie(index)) {
      said.winner = Winner::tie;
    } else if (here.meaning == Meaning::shoe && at_ < words.size()) {
      while (meaning(at_) == Meaning::filler && at_ + 1 < words.size()) ++at_;
      if (meaning(at_) == Meaning::number) shoe = word(at_++);
    } else if (here.meaning == Meaning::round || here.meaning == Meaning::cards) {
      // "Round 7", "Round no. 7" or "第7局".
      const std::size_t after = meaning(at_) == Meaning::filler ? at_ + 1 : at_;
      const std::size_t place = meaning(after) == Meaning::number ? after : index - 1;
      if (meaning(place) != Meaning::number || here.text.ends_with('s')) return;  // "405 cards"
      if (!std::exchange(starts_round, true)) number = number_at(place);
    } else if (here.meaning == Meaning::table && meaning(at_) == Meaning::number) {
      table = word(at_++);
    } else if (here.meaning == Meaning::result && at_ + 1 == words.size() &&
               meaning(at_) == Meaning::unknown) {
      said.bad_winner = word(at_);
    } else if (here.meaning == Meaning::unknown || here.meaning >= Meaning::net ||
               here.meaning == Meaning::guess) {
      has_other_talk = has_other_talk || (here.meaning != Meaning::filler &&
                                          here.meaning != Meaning::number && here.meaning != Meaning::bonus);
    }
  }

  // "Winner: Tie, result: push" is one round, and so is any line that has both hands.
  void note_winner_by(const Word& label) {
    const bool has_hands = said.mentions_both();
    is_list = is_list || (std::exchange(winner_word_, label.text) == label.text && !has_hands);
  }

  void take_contest() {
    const auto winner = read_contest(words);
    if (!winner || speaks_of_bets(words)) return;
    if (said.mentions_both()) {
      said.winner = said.winner.value_or(*winner);
    } else if (read_winner(text)) {
      // In "Banker beats Player 8-3" the numbers are a score, and not Player's cards.
      said = {.winner = winner};
      if (const auto score = read_score(text, *winner)) said.total = {score->player, score->banker};
    }
  }

  void read_side(std::size_t index) {
    const auto side = static_cast<Side>(words[index].meaning);
    // "Result: Banker 6 Player 5" gives the totals.
    const bool starts_totals = meaning(index + 1) == Meaning::number &&
                               meaning(index + 2) == static_cast<Meaning>(other(side)) &&
                               meaning(index + 3) == Meaning::number && meaning(index + 4) > Meaning::banker;
    const bool announced =
        !starts_totals &&
        (meaning(index - 1) == Meaning::result ||
         (meaning(index - 2) == Meaning::result && meaning(index - 1) == Meaning::filler)) &&
        !said.winner;
    bool says_cards = false;
    while (meaning(at_) == Meaning::filler ? word(at_) != "a" : meaning(at_) == Meaning::cards)
      says_cards = meaning(at_++) == Meaning::cards || says_cards;
    const Meaning next = joins_previous(at_) ? meaning(at_) : Meaning::unknown;
    if (next == Meaning::wins || next == Meaning::result || announced) {
      if (!announced && meaning(at_ + 1) != Meaning::money) note_winner_by(words[at_]);
      said.winner = win_for(side);
      at_ += announced ? 0 : 1;
    } else if (next == Meaning::pair) {
      said.pair[side] = true;
    } else if (next == Meaning::stands) {
      is_narration = true;
    } else if (next == Meaning::number && meaning(at_ + 1) == Meaning::number &&
               !said.mentions(other(side)) && !(starts_hand(at_ + 2) && joins_previous(at_ + 3)) &&
               meaning(at_ + 2) == static_cast<Meaning>(other(side)) &&
               gap_before(at_ + 1).find_first_of(":-") != std::string_view::npos) {
      // "Player 3 : 7 Banker", as on a board.
      said.total[side] = words[at_].number;
      said.total[other(side)] = words[at_ + 1].number;
      at_ += 3;
    } else if (next == Meaning::draws ||
               (next == Meaning::place && word(at_) != "two" && word(at_) != "three")) {
      read_draw(side);
    } else {
      read_hand_of(side, says_cards);
    }
  }

  // "[9H 2S] 1-7"
  bool is_score_after_hand(std::size_t index) const {
    const bool is_joined = meaning(index + 1) == Meaning::number
                               ? gap_before(index + 1) == "-"
                               : index + 1 < words.size() && word(index + 1) == "vs";
    return meaning(index) == Meaning::number && is_joined &&
           gap_before(index).find(']') != std::string_view::npos;
  }

  bool starts_sentence(std::size_t index) const {
    return gap_before(index).find(". ") != std::string_view::npos &&
           (word(index).size() > 2 || !is_part_of_card(word(index)));
  }

  std::string_view take_hand_text() {
    if (starts_sentence(at_)) return "";
    const std::size_t first = at_;
    while (
        at_ < words.size() && !ends_hand(at_) &&
        !(at_ > first && (word(at_) == "it" || starts_sentence(at_) || is_score_after_hand(at_))) &&
        (at_ == first || gap_before(at_).find('|') == std::string_view::npos || gap_before(at_).size() == 1))
      ++at_;
    const auto is_article = [this](std::size_t at) {
      return word(at) == "a" && word(at + 1) == "tie" && gap_before(at).starts_with(", ") &&
             trim(gap_before(at + 1)).empty();
    };
    while (at_ > first + 1 && (word(at_ - 1) == "and" || is_article(at_ - 1))) --at_;
    return at_ == first ? "" : text.substr(start(first), end(at_ - 1) - start(first));
  }

  void read_draw(Side side) {
    while (meaning(at_) == Meaning::draws || meaning(at_) == Meaning::cards ||
           (at_ < words.size() &&
            (word(at_) == "third" || (word(at_) == "a" && at_ + 1 < words.size() &&
                                      gap_before(at_ + 1) == " " && word(at_ + 1) != "of"))))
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
    // "Banker 9-5", after both hands
    const bool may_be_score = read_score("b " + std::string(written), Winner::banker).has_value();
    const bool is_score =
        may_be_score && !std::exchange(has_score_, true) && said.has_hand.player && said.has_hand.banker;
    // "Player - Sam joined", likewise
    const bool is_note =
        said.has_hand[side] && std::ranges::none_of(written, is_digit) && !read_hand(written);
    if (written.empty() || is_score || is_note) return named_.push_back(win_for(side));
    has_rates_ = has_rates_ || is_fraction(written) || text.substr(end(at_ - 1)).starts_with('%');
    const bool is_one_card = is_card_by_card_ && read_cards(written);
    if (const auto total = read_total(written); total && !is_one_card && (*total <= 9 || !says_cards)) {
      if (said.total[side] && said.total[side] != total && !said.has_hand[side]) is_list = true;
      if (*total <= 9) said.total[side] = total;
      if (*total > 9) named_.push_back(win_for(side));
      return;
    }
    auto hand = read_hand(written);
    // "9H KS, 9" ends in its total, and "9 9H KS" starts with it.
    if (hand && hand->cards.size() > 2 && hand->cards[1].suit != Suit::unknown && !hand->total) {
      if (const auto bare = std::ranges::find(hand->cards, Suit::unknown, &Card::suit);
          bare != hand->cards.end()) {
        hand->total = bare->value();
        hand->cards.erase(bare);
      }
    }
    if (hand) {
      // "Player: 9H 2S, and then Player: 9H 2S 4D" is one hand.
      is_list = is_list || std::ranges::mismatch(said.cards[side], hand->cards).in1 != said.cards[side].end();
      said.cards[side] = hand->cards;
      said.total[side] = hand->total;
    } else {
      said.bad_cards[side] = upper_case(written);
      said.flaws.push_back({Fault::unreadable, tr("history.bad-cards", cited(written), display(side))});
    }
    said.has_hand[side] = true;
    if (meaning(at_) == Meaning::draws) read_draw(side);
  }

  bool is_card_by_card_;
  std::size_t at_ = 0;
  std::vector<Winner> named_;

  std::string_view winner_word_;  // the "wins" or "result" that last gave one
  bool has_score_ = false;
  bool has_rates_ = false;  // "Player: 0.45"
};

}  // namespace

Sentence read_sentence(LineWords line, bool is_card_by_card) {
  WordWalker reader(std::move(line), is_card_by_card);
  return std::move(static_cast<Sentence&>(reader));
}

std::optional<Statement> read_both_sides(std::string_view text) {
  constexpr std::size_t longest = 200;
  // The ties of a run are no tens.
  const bool is_run = std::ranges::all_of(words_of(text.substr(0, longest)), [](const Word& word) {
    return word.text == "and" || word.text.find_first_not_of("pbt") == std::string_view::npos;
  });
  Statement said = read_sentence(text.size() > longest || is_run ? "" : text).said;
  if (!said.mentions_both() || !said.flaws.empty()) return std::nullopt;
  return said;
}

}  // namespace baccarat::history
