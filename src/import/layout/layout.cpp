#include "import/layout/layout.hpp"

#include <algorithm>

#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat::history {

bool Layout::has(Field field) const {
  return std::ranges::any_of(columns, [field](const Column& column) { return column.role().field == field; });
}

std::size_t Layout::place_of(Role role) const {
  return std::ranges::find(columns, role, &Column::role) - columns.begin();
}

bool Layout::has_hands() const {
  return has(Field::hand) || has(Field::card) || has(Field::dealt) || has(Field::total) || has(Field::score);
}

bool Layout::tells_result() const {
  return std::ranges::any_of(columns, [this](const Column& column) {
    return column.role().tells_result() && (column.role().field != Field::backed || has(Field::fate));
  });
}

AmountStyle Layout::style_of(std::size_t column) const {
  return {has_meaning(words_of_name(columns[column].name), Meaning::cents), has_decimal_comma};
}

std::string Layout::label(std::size_t column) const {
  const std::string& name = columns[column].name;
  if (name.empty()) return tr("layout.column", column + 1);
  const bool is_shared = std::ranges::count(columns, name, &Column::name) > 1;
  return is_shared ? tr("layout.named-column", cited(name), column + 1) : cited(name);
}

std::string Layout::path(std::size_t column) const {
  std::string text = prefix.value_or("");
  if (text.ends_with('.')) text.pop_back();
  append_part(text, columns[column].name, ".");
  return text;
}

std::string Layout::choice(Role role, std::size_t column) const {
  const std::string whole = path(column);
  const bool by_path = prefix && !columns[column].name.empty() && whole.find(',') == std::string::npos;
  return to_text(role) + "=" + (by_path ? whole : std::to_string(column + 1));
}

std::string Layout::choices() const {
  std::string text;
  for (std::size_t i = 0; i < columns.size(); ++i) {
    if (columns[i].role().tells_result()) append_part(text, choice(columns[i].role(), i), ",");
  }
  return text;
}

std::string Layout::option() const {
  std::string text;
  for (std::size_t i = 0; i < columns.size(); ++i) {
    if (columns[i].role().field != Field::none)
      append_part(text, to_text(columns[i].role()) + "=" + std::to_string(i + 1), ",");
  }
  return text;
}

}  // namespace baccarat::history
