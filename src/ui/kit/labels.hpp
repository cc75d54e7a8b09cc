#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "text/catalogue.hpp"
#include "text/strings.hpp"
#include "ui/kit/widgets.hpp"

// For handing text to a helper. The test for missing keys follows these, and cannot follow a key that is a
// parameter.
namespace baccarat::ui {

// A control whose id is the key of its label.
struct Labelled {
  std::string id;
  std::string label;
};

template <class... Arguments>
Labelled labelled(std::string_view key, const Arguments&... arguments) {
  return {std::string(key), tr(key, arguments...)};
}

inline std::vector<std::string> labels_of(std::string_view family, Words names) {
  std::vector<std::string> labels;
  for (const std::string_view member : names) labels.push_back(tr(key_of(family, member)));
  return labels;
}

// A choice among the values of an enum.
template <class T>
void choose(Ui& ui, Rect& flow, const Labelled& title, const std::vector<std::string>& labels, T& value) {
  const int chosen = choice(ui, flow, title.id, title.label, labels, static_cast<int>(value));
  if (chosen >= 0) value = static_cast<T>(chosen);
}

inline void flip(Ui& ui, Rect& flow, const Labelled& title, bool& value) {
  value ^= toggle(ui, flow, title.id, title.label, value);
}

}  // namespace baccarat::ui
