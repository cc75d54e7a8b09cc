#include "import/layout/find.hpp"

#include <algorithm>
#include <utility>

#include "import/cells/card_text.hpp"

#include "import/cells/words.hpp"
#include "import/layout/bet_log.hpp"
#include "import/layout/header.hpp"
#include "import/layout/money.hpp"
#include "import/layout/places.hpp"
#include "import/layout/proof.hpp"
#include "import/limits.hpp"

#include "import/rows/json/flatten.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat::history {
namespace {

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
  layout.is_told = std::ranges::any_of(choices.given, &Role::tells_result, &Choice::role);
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
         has(Meaning::net) || has(Meaning::returned) || has(Meaning::paid) || has(Meaning::commission) ||
         (hint_of(name).role.has_side() && has(Meaning::cards));
}

void describe_cells(Layout& layout, const Sample& sample) {
  const auto& profiles = sample.profiles;
  for (std::size_t i = 0; i < layout.columns.size(); ++i) {
    Column& column = layout.columns[i];
    column.examples.clear();
    for (const Row& row : sample.rows) {
      const std::string_view cell = row.cell(i);
      if (column.examples.size() == examples_kept) break;
      if (!cell.empty() && cell != column.name && std::ranges::count(column.examples, cell) == 0)
        column.examples.emplace_back(cell);
    }
    // So few cells may be the start of a column that begins late.
    const bool is_sparse = column.role() == Role{} && profiles[i].count(Kind::amount) > 0 &&
                           profiles[i].count(Kind::filled) * 50 < std::ssize(sample.rows);
    column.is_constant = (column.examples.size() <= 1 || is_sparse) && !column.hint.is_chosen &&
                         (column.role() == Role{} || column.role().is_of_bet() || column.examples.empty());
    const bool holds_play = profiles[i].mostly(Kind::hand) || profiles[i].mostly(Kind::winner);
    const bool is_sides_number = hint_of(column.name).role.has_side() && profiles[i].mostly(Kind::total);
    column.looks_checkable =
        has_checkable_name(column.name) || is_sides_number || (holds_play && !column.hint.is_bet);
  }
}

// Where the winner changes in every row, a column called Streak or Count gives each row its length.
void find_streaks(Layout& layout, const Sample& sample) {
  constexpr std::size_t fewest_rows = 6;
  const std::size_t winner = layout.place_of({Field::winner});
  const auto repeats = [winner](const Row& above, const Row& below) {
    return above.cell(winner) == below.cell(winner);
  };
  if (layout.has_hands() || layout.has(Field::stake) || layout.has(Field::times) ||
      std::ranges::adjacent_find(sample.rows, repeats) != sample.rows.end())
    return;
  for (std::size_t i = 0; i < layout.columns.size(); ++i) {
    Column& column = layout.columns[i];
    const bool is_named =
        index_of(fold(column.name), std::to_array<std::string_view>({"count", "length", "run", "times"})) ||
        fold(column.name).starts_with("streak");
    if (is_named && (sample.rows.size() >= fewest_rows || fold(column.name).ends_with("length")) &&
        column.role() == Role{} && !column.hint.is_chosen && sample.profiles[i].mostly(Kind::total) &&
        Steps(layout, sample, i).rises * 4 < std::ssize(sample.rows) * 3) {
      column.hint.role = {Field::times};
      return;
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
    if (!matters || is_known || column.role() != Role{} || column.hint.is_chosen || column.examples.empty())
      continue;
    if (named.field == Field::winner && layout.has(Field::fate)) continue;
    layout.guesses.push_back(tr("layout.unread", layout.label(i), cited(column.examples[0]), to_text(named)));
  }
}

// Each result once to each group, and always in the same order.
bool takes_turns(const Sample& sample, std::size_t column) {
  const auto rows = sample.rows;
  std::size_t period = 1;
  while (period < rows.size() && rows[period].cell(column) != rows[0].cell(column)) ++period;
  for (std::size_t i = period; i < rows.size(); ++i) {
    if (rows[i].cell(column) != rows[i - period].cell(column)) return false;
  }
  return period > 1 && period <= winner_names.size() && rows.size() % period == 0;
}

// With no hands to bear it out, a column of sides is the winners only if its name says so, or if nothing
// else is beside it: a bet has a side and amounts too, and in JSON everything has a name.
void doubt_bare_results(Layout& layout, const Sample& sample, const RowSource& source) {
  if (!layout.has(Field::winner) || layout.has_hands() || layout.doubt ||
      (layout.has(Field::backed) && layout.has(Field::stake)))
    return;
  const std::size_t winner = layout.place_of({Field::winner});
  const std::string& name = layout.columns[winner].name;
  bool has_more = false;
  for (std::size_t i = 0; i < layout.columns.size(); ++i) {
    const Column& column = layout.columns[i];
    const Profile& cells = sample.profiles[i];
    if (column.role() != Role{} || i == layout.id_column || column.name.find("].") != std::string::npos)
      continue;
    const bool is_statistic =
        cells.mostly(Kind::fraction) ||
        (cells.mostly(Kind::amount) && has_meaning(words_of_name(column.name), Meaning::statistic));
    if (is_statistic && !layout.id_column && takes_turns(sample, winner))
      layout.doubt = {tr("layout.tally", layout.label(winner))};
    if (layout.known_names > 0 || !sample.profiles[winner].mostly(Kind::winner)) continue;
    const Steps steps(layout, sample, i);
    const bool only_counts = steps.count() || std::min(steps.rises, steps.falls) == 0;
    const bool is_words = (cells.count(Kind::filled) - cells.count(Kind::fate) - cells.count(Kind::amount) -
                           cells.count(Kind::moment) - cells.count(Kind::figures)) *
                              4 >
                          std::ssize(sample.rows) * 3;
    has_more = has_more || (is_words && !name.empty()) || cells.mostly(Kind::faces) ||
               (cells.mostly(Kind::amount) && cells.count(Kind::digit) < cells.count(Kind::amount) &&
                (!only_counts || steps.all == 0) && cells.count(Kind::amount) * 2 > std::ssize(sample.rows));
  }
  if (layout.doubt || layout.known_names > 0) return;
  static constexpr auto lists =
      std::to_array<std::string_view>({"", "*", "history", "data", "sequence", "log", "values"});
  const auto words = words_of_name(name);
  const bool is_called_list = index_of(fold(name), lists) || has_meaning(words, Meaning::shoe) ||
                              has_meaning(words, Meaning::round) || has_meaning(words, Meaning::cards);
  if (has_more || (source.has_keys() && !is_called_list))
    layout.doubt = {tr("layout.unnamed-key", layout.label(winner)), {layout.choices()}};
}

// A list under "summary" or "predictions" is about rounds, and need not be them. Nor need one that has each
// winner once.
void doubt_path(Layout& layout, const Sample& sample, const RowSource& source) {
  const auto words = words_of_name(source.is_json() ? source.part : "");
  const bool is_key = !words.empty() && layout.known_names == 0 &&
                      sample.rows.size() == winner_names.size() && takes_turns(sample, 0);
  if ((is_key || has_meaning(words, Meaning::aside) || has_meaning(words, Meaning::guess)) &&
      !layout.has_hands() && !layout.doubt)
    layout.doubt = {tr("layout.aside", cited(source.part)), {layout.choices()}};
}

}  // namespace

Layout find_layout(std::span<const std::string> names, const Sample& sample, const RowSource& source,
                   const Choices& choices, const Codes& codes) {
  Layout layout = layout_from_names(names, sample);
  // The name of a list says little of what each value in it is.
  if (source.shape == Shape::values && !layout.columns.empty() && !layout.has(Field::winner))
    layout.columns[0].hint = {};
  // {"shoe":"BPPBT"}
  for (std::size_t i = 0; source.has_keys() && !layout.tells_result() && i < layout.columns.size(); ++i) {
    if (layout.columns[i].role().field == Field::shoe && !sample.profiles[i].allows(Kind::winner) &&
        sample.profiles[i].mostly(Kind::run))
      layout.columns[i].hint = {};
  }
  layout.codes = codes;
  layout.shape = source.shape;
  if (source.is_json()) layout.prefix = source.prefix;
  doubt_rivals(layout, sample);
  apply(choices, layout);
  if (!choices.are_all) {
    find_details(layout, sample);
    guess_bet_log(layout, sample);
    test_vague_names(layout, sample);
    prove_unnamed(layout, sample);
  }
  settle_card_style(layout, sample);
  if (!choices.are_all) find_totals(layout, sample);
  find_money(layout, sample, !choices.are_all);
  if (!choices.are_all) find_streaks(layout, sample);
  describe_cells(layout, sample);
  find_places(layout, sample);
  mention_unread(layout);
  doubt_bare_results(layout, sample, source);
  doubt_path(layout, sample, source);
  if (layout.is_told) layout.doubt.reset();
  return layout;
}

Layout grown_layout(const Layout& earlier, Layout later) {
  for (std::size_t i = 0; i < earlier.columns.size(); ++i) {
    const Column& settled = earlier.columns[i];
    Column& column = later.columns[i];
    const bool has_changed = column.examples != settled.examples && !column.examples.empty();
    if (settled.role() != Role{} && (!settled.is_constant || column.role() == Role{})) {
      for (Column& other : later.columns) {
        if (other.role() == settled.role() && !column.examples.empty() && !other.hint.is_stated &&
            !settled.hint.is_stated)
          other.hint = {};
      }
      column.hint = settled.hint;
    }
    column.is_constant =
        settled.is_constant && (!has_changed || (settled.examples.empty() && column.is_constant));
    if (!settled.examples.empty()) column.examples = settled.examples;
  }
  if (earlier.has_hands()) later.style = earlier.style;
  if (earlier.details_column) later.details_column = earlier.details_column;
  if (earlier.id_column) {
    later.id_column = earlier.id_column;
    later.ids_are_shared = earlier.ids_are_shared;
    later.ids_count_back = earlier.ids_count_back;
  }
  later.has_decimal_comma = later.has_decimal_comma || earlier.has_decimal_comma;
  return later;
}

}  // namespace baccarat::history
