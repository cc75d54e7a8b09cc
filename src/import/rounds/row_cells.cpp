#include "import/rounds/row_cells.hpp"

#include <algorithm>
#include <string>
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
  std::array<Cell, 7> by_place;
  bool says_cards = false;

  std::string written() const {
    std::string text;
    for (const Cell& cell : by_place) append_part(text, std::string(cell.written).append(cell.suit));
    return text;
  }
};

CardCells cells_of(const RowCells::CardSlots& slots, const Row& row) {
  CardCells cells{.says_cards = slots.says_cards};
  for (std::size_t place = 0; slots.is_there && place < cells.by_place.size(); ++place)
    cells.by_place[place] = {slots.cards[place].in(row), slots.suits[place].in(row)};
  return cells;
}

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
    if (is_time_of_day(text)) return std::nullopt;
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

void flag_unreadable(LoggedRound& round, std::string message, std::string_view written) {
  if (looks_like_date(fold(written))) append_part(message, tr("history.date"));
  round.flaws.push_back({Fault::unreadable, std::move(message)});
}

void take_hand(LoggedRound& round, Side side, const CardCells& cells, const CardStyle& style) {
  if (const auto hand = read_card_cells(cells, style, Hand::max_size)) {
    const bool is_hand = hand->cards.size() == 2 || hand->cards.size() == 3;
    round.set_hand(side, hand->cards, is_hand ? "" : cells.written());
    if (hand->total) round.set_total(side, *hand->total);
  } else {
    const std::string& written = round.slips.cards[side] = cells.written();
    flag_unreadable(round, tr("history.bad-cards", cited(written), display(side)), written);
  }
}

void take_dealt(LoggedRound& round, const CardCells& cells, const CardStyle& style) {
  constexpr std::size_t first_third_card = 5;
  const auto dealt = read_card_cells(cells, style, first_third_card);
  if (!dealt) {
    round.slips.dealt = cells.written();
    return flag_unreadable(round, tr("history.bad-dealt", cited(round.slips.dealt)), round.slips.dealt);
  }
  if (dealt->cards.empty()) return;
  round.set_dealt(dealt->cards, cells.written());
  // A sixth column with the fifth empty is Banker's, whatever the rules say.
  if (dealt->cards.size() == 5 && !says_no_card(fold(cells.by_place[6].written)) &&
      says_no_card(fold(cells.by_place[5].written))) {
    const auto& cards = dealt->cards;
    round.set_hand(Side::player, std::array{cards[0], cards[2]}, "");
    round.set_hand(Side::banker, std::array{cards[1], cards[3], cards[4]}, "");
  }
}

void take_score(LoggedRound& round, Side first, std::string_view text) {
  if (is_blank(text)) return;
  const std::size_t mark = text.find_first_of("-:/, ");
  take_total_text(round, first, text.substr(0, mark));
  const std::size_t second = text.find_first_not_of("-:/, ", mark);
  take_total_text(round, other(first), second == std::string_view::npos ? "?" : text.substr(second));
}

// A side's one cell may hold its total and no cards.
std::optional<int> bare_total(const RowCells::CardSlots& slots, const Row& row) {
  constexpr std::size_t longest = 12;
  const std::string_view cell = slots.cards[0].in(row);
  if (cell.empty() || cell.size() > longest || !slots.cards[1].in(row).empty() ||
      !slots.cards[3].in(row).empty())
    return std::nullopt;
  if (cell.size() == 1 && is_digit(cell[0])) return cell[0] - '0';
  const auto total = read_total(fold(cell));
  return total <= 9 ? total : std::nullopt;
}

}  // namespace

std::string_view RowCells::Slot::in(const Row& row) const {
  for (const std::size_t column : columns) {
    if (column < row.cells.size() && !row.cells[column].empty()) return row.cells[column];
  }
  return {};
}

RowCells::RowCells(const Layout& layout) : style_(layout.style), codes_(layout.codes), bets_(layout) {
  for (std::size_t i = 0; i < layout.columns.size(); ++i) {
    const Hint& hint = layout.columns[i].hint;
    const Role role = hint.role;
    const auto fill = [&](Slot& slot) {
      slot.columns.insert(hint.is_stated ? slot.columns.begin() : slot.columns.end(), i);
    };
    CardSlots& hand = role.field == Field::dealt ? dealt_ : hands_[role.side];
    switch (role.field) {
      case Field::hand: hand.says_cards = hint.says_cards; [[fallthrough]];
      case Field::card:
      case Field::dealt:
      case Field::suit:
        fill((role.field == Field::suit ? hand.suits : hand.cards)[role.place]);
        hand.is_there = true;
        hand.is_in_one_cell = hand.is_in_one_cell && role.field == Field::hand;
        hand.is_card_by_card = hand.is_card_by_card && role.field == Field::card;
        break;
      case Field::total: fill(totals_[role.side]); break;
      case Field::score: fill(scores_[role.side]); break;
      case Field::pair: fill(pairs_[role.side]); break;
      case Field::winner: fill(winner_); break;
      case Field::won: fill(ticks_[static_cast<std::size_t>(role.side)]); break;
      case Field::tied: fill(ticks_[static_cast<std::size_t>(Winner::tie)]); break;
      default: break;
    }
  }
}

LoggedRound RowCells::read(const Row& row) {
  LoggedRound round;
  round.line = row.line;
  if (hands_.player.is_there || hands_.banker.is_there) take_hands(row, round);
  if (dealt_.is_there) take_dealt(round, cells_of(dealt_, row), style_);
  if (style_.zero_third == CardStyle::ZeroThird::by_the_rules && round.noted.has_cards())
    drop_zeros_not_drawn(round.noted.cards);
  take_result(row, round);
  // "?" or "missed" for both hands leaves a round with only its winner.
  const std::string& unread = round.slips.cards.player;
  if (!unread.empty() && unread == round.slips.cards.banker && round.noted.stated_winner &&
      round.flaws.size() == 2 && std::ranges::none_of(unread, is_digit)) {
    round.slips.cards = {};
    round.flaws.clear();
  }
  bets_.read(row, round);
  if (!round.has(Side::player) && !round.has(Side::banker) && !round.noted.stated_winner) return round;
  for (const Side side : both_sides) {
    if (const auto has_pair = tick(pairs_[side].in(row))) {
      round.noted.stated_pair[side] = round.noted.stated_pair[side] || *has_pair;
      round.denies_pair[side] = !round.noted.stated_pair[side];
    }
  }
  round.miss_hands();
  return round;
}

std::optional<Hand> RowCells::plain_hand_in(const CardSlots& slots, const Row& row) const {
  if (style_.ten_is_worth_only || style_.zero_third == CardStyle::ZeroThird::no_card) return std::nullopt;
  if (slots.is_in_one_cell) return plain_hand(slots.cards[0].in(row));
  if (!slots.is_card_by_card) return std::nullopt;
  Hand hand;
  for (int place = 1; place <= Hand::max_size; ++place) {
    const std::string_view cell = slots.cards[place].in(row);
    if (cell.empty() && place == Hand::max_size) break;
    const auto card = plain_card(cell);
    if (!card) return std::nullopt;
    hand.add(*card);
  }
  return hand;
}

void RowCells::take_hands(const Row& row, LoggedRound& round) {
  const BySide<std::optional<Hand>> plain{plain_hand_in(hands_.player, row),
                                          plain_hand_in(hands_.banker, row)};
  if (plain.player && plain.banker) {
    round.noted.cards = {*plain.player, *plain.banker};
    return;
  }
  const BySide<std::optional<int>> bare{bare_total(hands_.player, row), bare_total(hands_.banker, row)};
  for (const Side side : both_sides) {
    if (bare.player && bare.banker) {
      round.set_total(side, bare[side].value_or(0));
    } else {
      take_hand(round, side, cells_of(hands_[side], row), style_);
    }
  }
}

void RowCells::take_result(const Row& row, LoggedRound& round) {
  for (const Side side : both_sides) {
    take_total_text(round, side, totals_[side].in(row));
    if (const std::string_view cell = scores_[side].in(row); !cell.empty())
      take_score(round, side, fold(cell));
  }
  if (const std::string_view cell = winner_.in(row); !cell.empty() && !bets_.takes_winners_cell(row)) {
    const WrittenResult& written = results_(cell, [this](std::string_view text) {
      auto result = read_winner(text, codes_);
      // "B (new dealer)"
      const Run run = result ? Run{} : read_run(text, codes_);
      const auto is_remark = [&run](std::string_view note) {
        return Run{.results = run.results, .rest = note}.is_one_result();
      };
      if (run.is_one_result() && (run.label.empty() || has_meaning(words_of(run.label), Meaning::result)) &&
          std::ranges::all_of(run.notes, is_remark) &&
          !may_name_loser(
              std::string(run.results[0].text).append(run.rest.substr(0, run.rest.find("dealer")))))
        result = Result{run.results[0].winner.value_or(Winner::tie)};
      return WrittenResult{!result && is_blank(text), result,
                           result ? read_score(text, result->winner) : std::nullopt,
                           result ? std::nullopt : read_both_sides(text)};
    });
    if (written.result) round.set_result(*written.result);
    if (written.score && !round.has(Side::player) && !round.has(Side::banker)) {
      for (const Side side : both_sides) round.set_total(side, (*written.score)[side]);
    }
    if (written.sentence) take_statement(round, *written.sentence);
    if (!written.result && !written.sentence && !written.is_blank) round.set_bad_winner(cell);
  }
  if (ticks_[0].columns.empty() && ticks_[1].columns.empty() && ticks_[2].columns.empty()) return;
  if (sums_of_ticks(row).size() > 0) return round.set_bad_winner(ticks_[0].in(row));
  std::optional<Winner> ticked;
  for (const Winner winner : {Winner::player, Winner::banker, Winner::tie}) {
    const std::string_view cell = ticks_[static_cast<std::size_t>(winner)].in(row);
    if (!is_ticked(cell)) continue;
    // With no column of its own, a tie is written under either side, or both.
    const bool is_tie = ticks_.back().columns.empty() && read_fate(fold(cell)) == Fate::pushed;
    const Winner meant = is_tie ? Winner::tie : winner;
    if (std::exchange(ticked, meant).value_or(meant) != meant) {
      round.slips.winner = "?";
      return round.flaws.push_back({Fault::winner, tr("history.two-winners")});
    }
  }
  if (ticked) round.set_result({*ticked});
}

Tally RowCells::sums_of_ticks(const Row& row) const {
  Tally sums{row.line};
  for (std::size_t i = 0; i < ticks_.size(); ++i) {
    sums.counts[i] = parse_int(ticks_[i].in(row), 0, 999'999'999);
    sums.names[i] = sums.counts[i].has_value();
  }
  return std::ranges::max(sums.counts) > 1 ? sums : Tally{};
}

// A side's own letter is a tick too.
std::optional<bool> RowCells::tick(std::string_view cell) {
  if (cell.empty()) return std::nullopt;
  return flags_(cell, [](std::string_view text) {
    const auto flag = read_flag(text);
    return !flag && read_winner(text) ? true : flag;
  });
}

Run RowCells::run_in(const Row& row, std::string& folded) const {
  const bool has_more = !cells_of(hands_.player, row).written().empty() || !totals_.player.in(row).empty();
  folded = has_more || bets_.takes_winners_cell(row) ? "" : fold(winner_.in(row));
  return read_run(folded, codes_);
}

void take_statement(LoggedRound& round, const Statement& said) {
  for (const Side side : both_sides) {
    if (!round.has(side)) round.set_hand(side, said.cards[side], to_text(said.cards[side]));
    if (const auto total = said.total[side]) round.set_total(side, *total);
  }
  if (said.winner) round.set_result({*said.winner, said.pair});
}

void take_hand_text(LoggedRound& round, Side side, std::string_view text) {
  take_hand(round, side, {{{{text}}}, true}, {});
}

void take_total_text(LoggedRound& round, Side side, std::string_view text) {
  if (text.empty()) return;
  if (text.size() == 1 && is_digit(text[0])) return round.set_total(side, text[0] - '0');
  const std::string folded = fold(text);
  if (const auto total = read_total(folded)) return round.set_total(side, *total);
  if (is_blank(folded)) return;
  round.slips.total[side] = text;
  flag_unreadable(round, tr("history.bad-total", cited(text), display(side)), text);
}

void take_winner_text(LoggedRound& round, std::string_view text) {
  const std::string folded = fold(text);
  if (const auto result = read_winner(folded)) return round.set_result(*result);
  if (!is_blank(folded)) round.set_bad_winner(text);
}

}  // namespace baccarat::history
