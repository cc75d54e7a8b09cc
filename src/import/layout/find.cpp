#include "import/layout/find.hpp"

#include <algorithm>

#include "import/cells/moment.hpp"
#include "import/cells/words.hpp"
#include "import/layout/bet_log.hpp"
#include "import/layout/guess.hpp"
#include "import/layout/header.hpp"
#include "import/layout/money.hpp"
#include "import/layout/tally.hpp"
#include "import/rows/json/flatten.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat::history {
namespace {

// Enough to show every code in a column of winners.
constexpr std::size_t examples_kept = 12;

std::optional<std::size_t> column_called(const Layout& layout, std::string_view name) {
  if (const auto number = parse_int(name, 1, static_cast<int>(layout.columns.size()))) return *number - 1;
  const std::string wanted = fold(name);
  for (std::size_t i = 0; i < layout.columns.size(); ++i) {
    if (fold(layout.columns[i].name) == wanted) return i;
  }
  for (std::size_t i = 0; layout.prefix && i < layout.columns.size(); ++i) {
    const bool is_numbered = layout.columns[i].name.empty();
    if (is_path_to(layout.path(i) + (is_numbered ? "." + std::to_string(i) : ""), name)) return i;
  }
  return std::nullopt;
}

void apply(const Choices& choices, Layout& layout) {
  if (std::ranges::any_of(choices.given, &Role::tells_result, &Choice::role)) layout.doubt.reset();
  for (Column& column : layout.columns) {
    const Role had = column.role();
    const bool replaced = std::ranges::any_of(choices.given, [had](const Choice& choice) {
      const auto is_cards = [](Role role) { return role.field == Field::hand || role.field == Field::card; };
      return (choice.role == had && had != Role{}) ||
             (is_cards(had) && is_cards(choice.role) && had.side == choice.role.side &&
              had.field != choice.role.field);
    });
    if (choices.are_all || replaced) column.hint = {};
  }
  for (const Choice& choice : choices.given) {
    const bool is_set_aside = choice.role == Role{};
    if (const auto column = column_called(layout, choice.column)) {
      const Hint& had = layout.columns[*column].hint;
      if (had.is_chosen && had.role != choice.role && had.role != Role{})
        layout.failure =
            tr("layout.two-roles", layout.label(*column), to_text(had.role), to_text(choice.role));
      layout.columns[*column].hint = {
          .role = choice.role, .says_cards = true, .is_bet = is_set_aside, .is_chosen = true};
    } else if (!is_set_aside) {
      layout.failure = tr("layout.no-such-column", cited(choice.column));
    }
  }
}

bool has_checkable_name(std::string_view name) {
  const auto words = words_of_name(name);
  const auto has = [&words](Meaning meaning) { return has_meaning(words, meaning); };
  if (has(Meaning::earlier) || has(Meaning::guess) || has(Meaning::statistic)) return false;
  return has(Meaning::total) || has(Meaning::result) || has(Meaning::wins) || has(Meaning::pair) ||
         has(Meaning::net) || has(Meaning::returned) || has(Meaning::paid) ||
         (hint_of(name).role.has_side() && has(Meaning::cards));
}

void describe_cells(Layout& layout, const Sample& sample) {
  const auto profiles = sample.profiles(layout.header_rows);
  for (std::size_t i = 0; i < layout.columns.size(); ++i) {
    Column& column = layout.columns[i];
    for (const Row& row : sample.rows().subspan(layout.header_rows)) {
      const std::string_view cell = row.cell(i);
      if (column.examples.size() == examples_kept) break;
      if (!cell.empty() && cell != column.name && std::ranges::count(column.examples, cell) == 0)
        column.examples.emplace_back(cell);
    }
    const bool holds_play = profiles[i].mostly(Kind::hand) || profiles[i].mostly(Kind::winner);
    const bool is_sides_number = hint_of(column.name).role.has_side() && profiles[i].mostly(Kind::total);
    column.looks_checkable =
        has_checkable_name(column.name) || is_sides_number || (holds_play && !column.hint.is_bet);
  }
}

void find_order_columns(Layout& layout, const Sample& sample) {
  const auto profiles = sample.profiles(layout.header_rows);
  for (std::size_t i = 0; i < layout.columns.size(); ++i) {
    const Column& column = layout.columns[i];
    if (column.role() != Role{} || column.examples.empty()) continue;
    const auto words = words_of_name(column.name);
    const bool is_number = profiles[i].mostly(Kind::whole_number);
    const bool is_called_time =
        has_meaning(words, Meaning::time) || column.name.ends_with("_at") || column.name == "ts";
    const bool holds_times =
        read_moment(column.examples[0]) && (is_called_time || !read_number(column.examples[0]));
    // Of a date and a time, the one with more values tells more.
    if (holds_times && !profiles[i].mostly(Kind::hand) &&
        (!layout.time_column || column.examples.size() > layout.columns[*layout.time_column].examples.size()))
      layout.time_column = i;
    const bool is_called_serial = !column.name.empty() && std::ranges::all_of(words, [](const Word& word) {
      return word.meaning == Meaning::filler;
    });
    if (!layout.serial_column && (is_called_serial ? is_number : i == 0 && column.name.empty()))
      layout.serial_column = i;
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
    if (!matters || is_known || column.role() != Role{} || column.hint.is_chosen || column.examples.empty())
      continue;
    if (named.field == Field::winner && layout.has(Field::fate)) continue;
    layout.guesses.push_back(tr("layout.unread", layout.label(i), cited(column.examples[0]), to_text(named)));
  }
}

// In JSON everything has a name, so a side under a name that does not say "winner" may be anything.
void doubt_unnamed_keys(Layout& layout, const RowSource& source) {
  if (source.shape != Shape::objects || layout.known_names > 0 || layout.has_hands() || layout.doubt) return;
  for (std::size_t i = 0; i < layout.columns.size(); ++i) {
    const Column& column = layout.columns[i];
    if (column.role().field == Field::winner && !column.hint.is_chosen)
      layout.doubt = {tr("layout.unnamed-key", layout.label(i)), {layout.choices()}};
  }
}

Layout named_layout(const RowSource& source, Words keys, const Sample& sample) {
  if (!source.has_keys()) return layout_from_header(sample, source.shape);
  Layout layout = layout_from_names(keys, sample, 0);
  // The name of a list says little of what each value in it is.
  if (source.shape == Shape::values && !layout.columns.empty() && !layout.has(Field::winner))
    layout.columns[0].hint.role = {};
  return layout;
}

}  // namespace

std::vector<Layout> find_layouts(const RowSource& source, const FirstRows& first_rows, const Choices& choices,
                                 const Codes& codes) {
  const Sample sample(first_rows.rows(), codes);
  Layout named = named_layout(source, first_rows.keys(), sample);
  named.codes = codes;
  if (source.is_json()) named.prefix = source.prefix;
  doubt_rivals(named, sample);
  apply(choices, named);
  if (!choices.are_all) {
    guess_bet_log(named, sample);
    guess_winner(named, sample);
    drop_false_totals(named, sample);
  }
  std::vector<Layout> layouts = choices.are_all ? std::vector{named} : guess_hands(named, sample);
  for (Layout& layout : layouts) {
    guess_card_style(layout, sample);
    find_money(layout, sample, !choices.are_all);
    describe_cells(layout, sample);
    find_order_columns(layout, sample);
    mention_unread(layout);
    doubt_unnamed_keys(layout, source);
    doubt_tally(layout, sample, source.shape);
  }
  return layouts;
}

Column late_column(std::string_view name, std::string_view first_cell, const Layout& layout) {
  Profile profile;
  profile.add(kinds_of(first_cell, layout.codes));
  Hint hint = confirmed(hint_of(name), profile);
  const Field field = hint.role.field;
  const bool could_be_person =
      field == Field::hand && !hint.says_cards && !profile.allows(Kind::hand) && !profile.allows(Kind::digit);
  if (could_be_person || field == Field::won || field == Field::tied ||
      (layout.has(hint.role) && !hint.is_stated))
    hint = {};
  if (hint.role == Role{}) hint = late_money_hint(name, layout);
  return {std::string(name), hint, {}, has_checkable_name(name)};
}

}  // namespace baccarat::history
