#include "import/rounds/stack_reader.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "import/cells/card_text.hpp"
#include "rules/drawing.hpp"
#include "text/catalogue.hpp"

namespace baccarat::history {

void StackReader::take(const Row& row) {
  std::string text = fold(join(row.cells, " "));
  if (is_shoe_mark(text)) {
    finish();
    return findings.shoe_mark();
  }
  if (is_lost_) return findings.ledger().pass_over(row.line, Aside::no_result);
  std::ranges::replace_if(
      text, [](char c) { return c == ',' || c == ';'; }, ' ');
  for (const std::string_view word : split_words(text)) {
    const auto cards = read_cards(word);
    if (!cards && is_new_shoe_) return findings.ledger().pass_over(row.line, Aside::title);
    if (!cards) {
      is_lost_ = true;
      cards_.clear();
      return findings.unreadable(tr("history.bad-dealt", cited(word)), row.line, word);
    }
    for (const Card card : *cards) deal(card, row.line);
  }
}

void StackReader::deal(Card card, std::int64_t line) {
  constexpr int burnt_for_ten = 10;
  if (std::exchange(is_new_shoe_, false) && has_burn_)
    left_to_burn_ = 1 + (card.value() == 0 ? burnt_for_ten : card.value());
  if (left_to_burn_ > 0) {
    --left_to_burn_;
    return;
  }
  if (cards_.empty()) first_line_ = line;
  cards_.push_back(card);
  if (const auto dealt = play_round(cards_)) {
    LoggedRound round{.line = first_line_, .noted = {*dealt}};
    findings.round(round);
    cards_.clear();
  }
}

void StackReader::finish() {
  findings.ledger().dealt_here = true;
  if (!cards_.empty()) findings.ledger().pass_over(first_line_, Aside::no_result);
  cards_.clear();
  is_new_shoe_ = true;
  is_lost_ = false;
}

}  // namespace baccarat::history
