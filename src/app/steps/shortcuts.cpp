#include "app/steps/shortcuts.hpp"

#include "text/strings.hpp"

namespace baccarat {

int choice_for_key(const Step& step, std::string_view key) {
  if (key.size() != 1 || !step.is_question() || step.is_typed) return -1;
  const int count = static_cast<int>(step.choices.size());
  const bool is_digit = parse_int(key, 0, 9).has_value();
  if (is_digit && !parse_int(step.choices[0].value.substr(0, 1), 0, 9))
    return parse_int(key, 1, count).value_or(0) - 1;
  int found = -1;
  for (int index = 0; index < count; ++index) {
    const std::string_view value = step.choices[index].value;
    if (!equals_ignoring_case(is_digit ? value : value.substr(0, 1), key)) continue;
    if (found >= 0) return -1;
    found = index;
  }
  return found;
}

}  // namespace baccarat
