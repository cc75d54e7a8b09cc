#include "import/rounds/row_draft.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "import/cells/card_text.hpp"
#include "import/cells/cell_text.hpp"
#include "rules/drawing.hpp"
#include "text/catalogue.hpp"

namespace baccarat::history {
namespace {

// The cells of a row that belong to one hand, or to the cards in shoe order.
struct CardCells {
  struct Cell {
    std::string_view written;
    std::string_view suit;
  };
  std::array<Cell, 7> by_place;  // 0 is the cell that holds several cards
  bool says_cards = false;

  std::string written() const {
    std::string text;
    for (const Cell& cell : by_place) append_part(text, cell.written);
    return text;
  }
};

bool says_no_card(std::string_view text) {
  return is_blank(text) || text == "-1" || text == "x" || text == "no" || text == "false" ||
         text == "no card" || (text.size() > 4 && has_meaning(words_of(text), Meaning::stands));
}

std::optional<WrittenHand> read_several(std::string_view text, bool says_cards) {
  auto hand = read_hand(text);
  if (says_cards && text.size() > 1 && (!hand || hand->cards.size() == 1)) {
    auto cards = read_digits_as_cards(text);
    if (cards && cards->size() > 1 &&
        std::ranges::all_of(text, [](char c) { return is_digit(c) || is_letter(c); }))
      return WrittenHand{std::move(*cards)};
  }
  return hand;
}

// Nothing if a cell is unreadable. `third` is the first place that a card may be missing from.
std::optional<WrittenHand> read_card_cells(const CardCells& cells, const CardStyle& style,
                                           std::size_t third) {
  WrittenHand hand;
  for (std::size_t place = 0; place < cells.by_place.size(); ++place) {
    const auto& [written, suit] = cells.by_place[place];
    if (written.empty()) continue;
    std::string text = fold(written);
    if (says_no_card(text)) continue;
    if (place == 0) {
      auto several = read_several(text, cells.says_cards);
      if (!several) return std::nullopt;
      hand = std::move(*several);
      continue;
    }
    text.resize(without_zero_decimals(text).size());
    if (place >= third && text == "0" && style.zero_third == CardStyle::ZeroThird::no_card) continue;
    const auto card = read_cards(suit.empty() || is_blank(fold(suit)) ? text : text + " " + fold(suit));
    if (!card || card->size() != 1) return std::nullopt;
    // A hand in one cell may have its third card again in a column of its own.
    const bool repeats = hand.cards.size() >= place && hand.cards[place - 1].value() == card->front().value();
    if (!repeats) hand.cards.push_back(card->front());
  }
  for (Card& card : hand.cards) {
    if (style.ten_is_worth_only && card == Card{Rank::ten}) card = {};
  }
  return hand;
}

void drop_zeros_not_drawn(Round& round) {
  for (const Side side : both_sides) {
    const Hand hand = round[side];
    if (hand.size() < Hand::max_size || hand[2] != Card{} || decide(side, round).draws) continue;
    round[side] = {};
    for (const Card card : hand.cards().first(2)) round[side].add(card);
  }
}

void flag_unreadable(LoggedRound& draft, std::string_view key, std::string_view whose,
                     std::string_view written) {
  std::string message = tr(key, cited(written), whose);
  if (looks_like_date(fold(written))) append_part(message, tr("history.date"));
  draft.flaws.push_back({Fault::unreadable, std::move(message)});
}

// A row's cells, gathered by what they hold.
struct Parts {
  BySide<CardCells> hands;
  CardCells dealt;
  BySide<std::string_view> totals;
  std::string_view winner;
  std::string_view backed;
  std::string_view fate;
  std::vector<Winner> ticked;
  BySide<bool> pair;
};

Parts parts_of(const Layout& layout, const Row& row) {
  Parts parts;
  for (std::size_t i = 0; i < std::min(layout.columns.size(), row.cells.size()); ++i) {
    const Hint& hint = layout.columns[i].hint;
    const auto [field, side, place] = hint.role;
    const std::string_view cell = row.cells[i];
    if (cell.empty()) continue;
    const auto fill = [&](std::string_view& target) {
      target = target.empty() || hint.is_stated ? cell : target;
    };
    switch (field) {
      case Field::hand: parts.hands[side].says_cards = hint.says_cards; [[fallthrough]];
      case Field::card: fill(parts.hands[side].by_place[place].written); break;
      case Field::suit: fill(parts.hands[side].by_place[place].suit); break;
      case Field::dealt: fill(parts.dealt.by_place[place].written); break;
      case Field::total: fill(parts.totals[side]); break;
      case Field::winner: fill(parts.winner); break;
      case Field::backed: fill(parts.backed); break;
      case Field::fate: fill(parts.fate); break;
      case Field::pair: parts.pair[side] = is_ticked(cell); break;
      case Field::won:
      case Field::tied:
        if (is_ticked(cell)) parts.ticked.push_back(field == Field::tied ? Winner::tie : win_for(side));
        break;
      default: break;
    }
  }
  return parts;
}

void take_hands(LoggedRound& draft, const Parts& parts, const CardStyle& style) {
  const auto bare_total = [&parts](Side side) -> std::optional<int> {
    const auto& cells = parts.hands[side].by_place;
    if (cells[0].written.empty() || !cells[1].written.empty() || !cells[3].written.empty())
      return std::nullopt;
    const auto total = cells[0].written.size() > 12 ? std::nullopt : read_total(fold(cells[0].written));
    return total <= 9 ? total : std::nullopt;
  };
  const BySide<std::optional<int>> bare{bare_total(Side::player), bare_total(Side::banker)};
  for (const Side side : both_sides) {
    if (bare.player && bare.banker) {
      draft.set_total(side, bare[side].value_or(0));
    } else if (const auto hand = read_card_cells(parts.hands[side], style, Hand::max_size)) {
      const bool is_hand = hand->cards.size() == 2 || hand->cards.size() == 3;
      draft.set_hand(side, hand->cards, is_hand ? "" : parts.hands[side].written());
      if (hand->total) draft.set_total(side, *hand->total);
    } else {
      flag_unreadable(draft, "history.bad-cards", display(side), parts.hands[side].written());
      draft.slips.cards[side] = parts.hands[side].written();
    }
  }
}

void take_dealt(LoggedRound& draft, const CardCells& cells, const CardStyle& style) {
  const auto dealt = read_card_cells(cells, style, 5);
  if (!dealt) return flag_unreadable(draft, "history.bad-dealt", "", cells.written());
  if (dealt->cards.empty()) return;
  draft.set_dealt(dealt->cards, cells.written());
  // A sixth column with the fifth empty is Banker's, whatever the rules say.
  if (dealt->cards.size() == 5 && !says_no_card(fold(cells.by_place[6].written)) &&
      says_no_card(fold(cells.by_place[5].written))) {
    const auto& cards = dealt->cards;
    draft.set_hand(Side::player, std::array{cards[0], cards[2]}, "");
    draft.set_hand(Side::banker, std::array{cards[1], cards[3], cards[4]}, "");
  }
}

void take_bet(LoggedRound& draft, const Parts& parts) {
  if (is_blank(fold(parts.fate))) return;
  const auto backed = read_winner(fold(parts.backed));
  const auto fate = read_fate(fold(parts.fate));
  if (fate == Fate::pushed) return draft.set_result({Winner::tie});
  if (backed && fate == Fate::won) return draft.set_result(*backed);
  if (backed && fate && backed->winner != Winner::tie)
    return draft.set_result({backed->winner == Winner::player ? Winner::banker : Winner::player});
  if (!draft.noted.winner())
    draft.flaws.push_back(
        {Fault::unreadable, tr("history.bet-tells-nothing", cited(parts.backed), cited(parts.fate))});
}

void take_result(LoggedRound& draft, const Parts& parts) {
  for (const Side side : both_sides) {
    const std::string text = fold(parts.totals[side]);
    if (is_blank(text)) continue;
    const auto total = read_total(text);
    if (!total) draft.slips.total[side] = parts.totals[side];
    total ? draft.set_total(side, *total)
          : flag_unreadable(draft, "history.bad-total", display(side), parts.totals[side]);
  }
  if (const std::string text = fold(parts.winner); !is_blank(text)) {
    const auto result = read_winner(text);
    if (!result) draft.slips.winner = parts.winner;
    result ? draft.set_result(*result) : flag_unreadable(draft, "history.bad-winner", "", parts.winner);
    const bool lacks_hands = !draft.has(Side::player) && !draft.has(Side::banker);
    if (const auto score = result && lacks_hands ? read_score(text, result->winner) : std::nullopt) {
      for (const Side side : both_sides) draft.set_total(side, (*score)[side]);
    }
  } else {
    take_bet(draft, parts);
  }
  if (parts.ticked.size() == 1) draft.set_result({parts.ticked[0]});
  if (parts.ticked.size() > 1) draft.flaws.push_back({Fault::winner, tr("history.two-winners")});
}

}  // namespace

LoggedRound draft_of(const Layout& layout, const Row& row) {
  const Parts parts = parts_of(layout, row);
  LoggedRound draft;
  take_hands(draft, parts, layout.style);
  take_dealt(draft, parts.dealt, layout.style);
  if (layout.style.zero_third == CardStyle::ZeroThird::by_the_rules && draft.noted.has_cards())
    drop_zeros_not_drawn(draft.noted.cards);
  take_result(draft, parts);
  if (draft.noted == NotedRound{}) return draft;
  for (const Side side : both_sides) {
    draft.noted.stated_pair[side] = draft.noted.stated_pair[side] || parts.pair[side];
    const bool lacks_cards = draft.noted.cards[side].size() == 0 && draft.noted.cards[other(side)].size() > 0;
    if (draft.flaws.empty() && (lacks_cards || !(draft.has(side) || draft.noted.winner()))) {
      draft.flaws.push_back({Fault::unreadable, tr("history.missing-hand", display(side))});
    }
  }
  return draft;
}

std::vector<Result> run_of(const Layout& layout, const Row& row) {
  const Parts parts = parts_of(layout, row);
  const bool has_more = !parts.hands.player.written().empty() || !parts.totals.player.empty();
  return has_more ? std::vector<Result>{} : read_run(fold(parts.winner));
}

bool is_ticked(std::string_view cell) {
  const std::string text = fold(cell);
  return read_flag(text).value_or(read_winner(text).has_value());
}

}  // namespace baccarat::history
