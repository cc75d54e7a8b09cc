#include "history/row_reader.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "history/card_text.hpp"
#include "history/cell_text.hpp"
#include "history/header.hpp"
#include "history/limits.hpp"
#include "history/words.hpp"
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

void flag_unreadable(Draft& draft, std::string_view key, std::string_view whose, std::string_view written) {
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
  std::vector<Winner> ticked;
  BySide<bool> pair;
};

bool is_ticked(std::string_view cell) {
  const std::string text = fold(cell);
  return read_flag(text).value_or(read_winner(text).has_value());
}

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

void take_hands(Draft& draft, const Parts& parts, const CardStyle& style) {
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
    }
  }
}

void take_dealt(Draft& draft, const CardCells& cells, const CardStyle& style) {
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

void take_result(Draft& draft, const Parts& parts) {
  for (const Side side : both_sides) {
    const std::string text = fold(parts.totals[side]);
    if (is_blank(text)) continue;
    const auto total = read_total(text);
    total ? draft.set_total(side, *total)
          : flag_unreadable(draft, "history.bad-total", display(side), parts.totals[side]);
  }
  if (const std::string text = fold(parts.winner); !is_blank(text)) {
    const auto result = read_winner(text);
    result ? draft.set_result(*result) : flag_unreadable(draft, "history.bad-winner", "", parts.winner);
  }
  if (parts.ticked.size() == 1) draft.set_result({parts.ticked[0]});
  if (parts.ticked.size() > 1) draft.flaws.push_back({Fault::winner, tr("history.two-winners")});
}

std::string_view first_filled(const Row& row) {
  const auto found = std::ranges::find_if(row.cells, [](const std::string& cell) { return !cell.empty(); });
  return found == row.cells.end() ? "" : std::string_view(*found);
}

bool is_remark(const Row& row) {
  const std::string_view first = first_filled(row);
  if (first.starts_with("//") || first.starts_with("```") || first.starts_with("sep=")) return true;
  if (first.starts_with('#'))
    return first.size() > 1 && !is_digit(first[1]) && !first.ends_with('!') && first != "#N/A";
  const auto words = first.size() < 3 || is_digit(first[0]) ? std::vector<Word>{} : words_of_name(first);
  return !words.empty() && (words[0].meaning == Meaning::total || words[0].meaning == Meaning::aside ||
                            (words.size() == 2 && words[1].meaning == Meaning::total));
}

bool is_rule_or_empty(const Row& row) {
  return std::ranges::all_of(row.cells, [](const std::string& cell) {
    return fold(cell).find_first_not_of("-=+:|_*,; ") == std::string::npos;
  });
}

}  // namespace

Draft draft_of(const Layout& layout, const Row& row) {
  const Parts parts = parts_of(layout, row);
  Draft draft;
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

void RowReader::read(const Row& row) {
  if (row.line == layout_.header_line) return;
  const Draft draft = draft_of(layout_, row);
  const bool is_sound = draft.flaws.empty() && draft.noted != NotedRound{};
  if (row.cells.size() > max_columns &&
      !is_blank(row.cells.back().substr(row.cells.back().find_last_of(",;\t") + 1))) {
    return findings_.unreadable(tr("history.many-columns", max_columns), row.line);
  }
  if (is_sound && (draft.noted.has_cards() || (!is_remark(row) && row.line > layout_.header_line))) {
    follow_shoe(row);
    findings_.round(draft, row.line);
  } else if (!read_run_of(row)) {
    read_other(row, draft);
  }
}

bool RowReader::read_run_of(const Row& row) {
  Parts parts = parts_of(layout_, row);
  const bool has_more = !parts.hands.player.written().empty() || !parts.totals.player.empty();
  const auto run = has_more ? std::vector<Result>{} : read_run(fold(parts.winner));
  if (run.size() < 2) return false;
  follow_shoe(row);
  findings_.run(run, row.line);
  return true;
}

void RowReader::read_other(const Row& row, const Draft& draft) {
  if (is_rule_or_empty(row) || (row.line > layout_.header_line && take_as_header(row))) return;
  if (row.line < layout_.header_line) {
    const auto is_over = [&row](const Column& column) {
      return !first_filled(row).empty() && column.name.starts_with(first_filled(row));
    };
    if (row.line + 1 < layout_.header_line || std::ranges::none_of(layout_.columns, is_over))
      findings_.passed_over(row.line);
    return;
  }
  const bool nothing_read = draft.noted == NotedRound{};
  for (std::size_t i = 0; i < row.cells.size() && !draft.noted.winner() && draft.noted.cards == Round{};
       ++i) {
    const bool names_its_shoe = i < layout_.columns.size() && layout_.columns[i].role().field == Field::shoe;
    if (is_shoe_mark(row.cells[i]) && !(names_its_shoe && row.cells[i] == shoe_))
      return findings_.shoe_mark();
  }
  const bool is_title =
      !has_begun_ && layout_.header_line == 0 && layout_.columns.front().name.empty() && nothing_read;
  const bool has_few_cells = std::ranges::count(row.cells, std::string()) + 1 >= std::ssize(row.cells);
  if (draft.flaws.empty() || is_remark(row) || is_title) {
    if (nothing_read && !is_remark(row) && !is_title && has_begun_ && row.cells.size() == 1 &&
        layout_.columns.size() > 1 && kinds_of(row.cells[0]) == 1 &&
        std::ranges::any_of(words_of(fold(row.cells[0])), &Word::names_winner)) {
      return findings_.unreadable(tr("history.bad-row", cited(row.cells[0])), row.line);
    }
    findings_.passed_over(row.line);
  } else if (nothing_read && (has_few_cells || draft.flaws.size() > 1)) {
    findings_.unreadable(
        has_few_cells ? tr("history.bad-row", cited(first_filled(row))) : draft.flaws[0].message, row.line);
  } else {
    follow_shoe(row);
    findings_.round(draft, row.line);
  }
}

// The header again, or the header of another table pasted below with its columns in another order.
bool RowReader::take_as_header(const Row& row) {
  std::vector<Column> columns;
  for (std::size_t i = 0; i < std::min(row.cells.size(), max_columns); ++i) {
    const std::string name = fold(row.cells[i]);
    const bool in_place = i < layout_.columns.size() && fold(layout_.columns[i].name) == name;
    columns.push_back(in_place ? layout_.columns[i] : Column{row.cells[i], hint_of(row.cells[i])});
  }
  const auto telling = [](const std::vector<Column>& some) {
    return std::ranges::count_if(
        some, [](const Column& column) { return column.role().tells_result() && !column.name.empty(); });
  };
  const auto needed = std::min<std::ptrdiff_t>(telling(layout_.columns), 3);
  const bool has_result = std::ranges::any_of(
      row.cells, [](const std::string& cell) { return is_kind(kinds_of(cell), Kind::hand); });
  if (has_result || telling(columns) < (needed == 0 ? 3 : needed)) return false;
  if (needed == 1 && std::ranges::none_of(columns, [](const Column& column) {
        return column.role().field == Field::winner || column.role().field == Field::dealt;
      }))
    return false;
  layout_.columns = std::move(columns);
  return true;
}

void RowReader::follow_shoe(const Row& row) {
  has_begun_ = true;
  for (std::size_t i = 0; i < std::min(layout_.columns.size(), row.cells.size()); ++i) {
    const std::string& cell = row.cells[i];
    const Field field = cell.empty() ? Field::none : layout_.columns[i].role().field;
    if (field == Field::shoe && cell != shoe_) {
      const auto same = [](const std::string& text) {
        return std::string(without_zero_decimals(fold(text)));
      };
      if (same(std::exchange(shoe_, cell)) != same(cell)) findings_.shoe_mark();
    } else if (field == Field::new_shoe && is_ticked(cell)) {
      findings_.shoe_mark();
    } else if (const auto number =
                   field == Field::round ? parse_unsigned(without_zero_decimals(cell)) : std::nullopt) {
      if (std::exchange(round_, *number) > 1 && *number <= 1 && shoe_.empty()) findings_.shoe_mark();
    }
  }
}

void RowReader::add_column(std::string name, std::string_view first_cell) {
  Profile profile;
  profile.add(kinds_of(first_cell));
  Hint hint = confirmed(hint_of(name), profile);
  const bool could_be_person = hint.role.field == Field::hand && !hint.says_cards &&
                               !profile.allows(Kind::hand) && !profile.allows(Kind::digit);
  if (could_be_person || hint.role.field == Field::won || hint.role.field == Field::tied) hint = {};
  layout_.columns.push_back({std::move(name), hint, {std::string(first_cell)}});
}

}  // namespace baccarat::history
