#include "import/layout/layout.hpp"

#include <algorithm>

#include "import/cells/words.hpp"
#include "import/layout/bet_log.hpp"
#include "import/layout/guess.hpp"
#include "import/layout/header.hpp"
#include "import/layout/row_order.hpp"
#include "import/limits.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat::history {
namespace {

constexpr std::size_t examples_shown = 3;

std::size_t first_below_header(const Layout& layout, std::span<const Row> rows) {
  return std::ranges::find_if(rows, [&layout](const Row& row) { return row.line > layout.header_line; }) -
         rows.begin();
}

std::optional<std::size_t> column_called(const Layout& layout, std::string_view name) {
  if (const auto number = parse_int(name, 1, static_cast<int>(layout.columns.size()))) return *number - 1;
  const std::string wanted = fold(name);
  for (std::size_t i = 0; i < layout.columns.size(); ++i) {
    if (fold(layout.columns[i].name) == wanted) return i;
  }
  return std::nullopt;
}

void take_names(Layout& layout, const Row& header) {
  layout.header_line = header.line;
  for (std::size_t i = 0; i < layout.columns.size(); ++i) {
    layout.columns[i].name = header.cell(i);
    layout.columns[i].hint.is_bet = hint_of(header.cell(i)).is_bet;
  }
}

// Names that we do not know still make a header: words in most columns, just above cells that mean something.
void find_unknown_header(Layout& layout, const Sample& sample) {
  const auto rows = sample.rows();
  const Row* header = nullptr;
  for (const Row& row : rows) {
    std::size_t filled = 0;
    bool means_something = false;
    // Two columns may be called just that.
    const bool is_a_and_b = &row == rows.data() && std::ranges::count(row.cells, "A") == 1 &&
                            std::ranges::count(row.cells, "B") == 1;
    for (const std::string& cell : row.cells) {
      const Kinds kinds = kinds_of(cell);
      filled += kinds != 0 ? 1 : 0;
      means_something = means_something || (kinds > 1 && !(is_a_and_b && (cell == "A" || cell == "B")));
    }
    if (means_something) break;
    if (2 * filled > sample.width()) header = &row;
  }
  if (header != nullptr && header != &rows.back()) take_names(layout, *header);
}

void apply(const Choices& choices, Layout& layout) {
  layout.doubt.reset();
  for (Column& column : layout.columns) {
    const Role had = column.role();
    const bool replaced = std::ranges::any_of(choices.given, [had](const Choice& choice) {
      const auto is_cards = [](Role role) { return role.field == Field::hand || role.field == Field::card; };
      return choice.role == had || (is_cards(had) && is_cards(choice.role) && had.side == choice.role.side &&
                                    had.field != choice.role.field);
    });
    if (choices.are_all || replaced) column.hint = {};
  }
  for (const Choice& choice : choices.given) {
    if (const auto column = column_called(layout, choice.column)) {
      layout.columns[*column].hint = {.role = choice.role, .says_cards = true, .is_chosen = true};
    } else if (choice.role.field != Field::none) {
      layout.doubt = tr("layout.no-such-column", cited(choice.column));
    }
  }
  for (std::size_t i = 0; i < layout.columns.size(); ++i) {
    // Keeps the guesses off a column that the user has set aside.
    const auto sets_aside = [&](const Choice& choice) {
      return choice.role == Role{} && column_called(layout, choice.column) == i;
    };
    if (std::ranges::any_of(choices.given, sets_aside)) layout.columns[i].hint.is_bet = true;
  }
}

void add_examples(Layout& layout, std::span<const Row> rows) {
  for (std::size_t i = 0; i < layout.columns.size(); ++i) {
    auto& examples = layout.columns[i].examples;
    for (const Row& row : rows) {
      if (examples.size() == examples_shown) break;
      if (!row.cell(i).empty() && row.cell(i) != layout.columns[i].name) examples.emplace_back(row.cell(i));
    }
  }
}

// A column that is named as a winner, total or card and holds none, such as a winner of 0, 1 and 2, must not
// pass for checked.
void mention_unread(Layout& layout) {
  for (std::size_t i = 0; i < layout.columns.size(); ++i) {
    const Column& column = layout.columns[i];
    const Role named = hint_of(column.name).role;
    const bool matters =
        named.field == Field::winner || named.field == Field::total || named.field == Field::card;
    const bool is_known =
        layout.has(named) || (named.field == Field::card && layout.has({Field::hand, named.side}));
    if (!matters || is_known || column.role() != Role{} || column.examples.empty()) continue;
    if (named.field == Field::winner && layout.has(Field::fate)) continue;
    layout.guesses.push_back(tr("layout.unread", layout.label(i), cited(column.examples[0]), to_text(named)));
  }
}

}  // namespace

bool Layout::has(Field field) const {
  return std::ranges::any_of(columns, [field](const Column& column) { return column.role().field == field; });
}

bool Layout::has(Role role) const { return std::ranges::find(columns, role, &Column::role) != columns.end(); }

bool Layout::tells_result() const { return std::ranges::any_of(columns, &Role::tells_result, &Column::role); }

std::string Layout::label(std::size_t column) const {
  const std::string& name = columns[column].name;
  if (name.empty()) return tr("layout.column", column + 1);
  const bool is_shared = std::ranges::count(columns, name, &Column::name) > 1;
  return is_shared ? tr("layout.named-column", cited(name), column + 1) : cited(name);
}

std::string Layout::option() const {
  std::string text;
  for (std::size_t i = 0; i < columns.size(); ++i) {
    if (columns[i].role().field != Field::none)
      append_part(text, to_text(columns[i].role()) + "=" + std::to_string(i + 1), ",");
  }
  return text;
}

Layout find_layout(std::span<const Row> rows, std::span<const std::string> names, const Choices& choices) {
  const Sample sample(rows);
  Layout layout = names.empty() ? layout_from_header(sample) : layout_from_names(names, sample, 0);
  if (names.empty() && layout.header_line == 0) find_unknown_header(layout, sample);
  if (!choices.given.empty()) apply(choices, layout);
  const std::size_t first = first_below_header(layout, rows);
  if (!choices.are_all) {
    guess_bet_log(layout, sample, first);
    guess_winner(layout, sample, first);
    drop_false_totals(layout, sample, first);
    guess_hands(layout, sample, first);
  }
  guess_card_style(layout, sample, first);
  add_examples(layout, rows.subspan(first));
  if (choices.given.empty()) mention_unread(layout);
  check_row_order(layout, rows.subspan(first));
  return layout;
}

}  // namespace baccarat::history
