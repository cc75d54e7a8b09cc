#include "app/odds/pick_builder.hpp"

#include <utility>

#include "text/catalogue.hpp"
#include "text/language.hpp"

namespace baccarat {

void PickBuilder::add(Side side) {
  if (can_add()) editing().push_back(side);
}

void PickBuilder::back(Side side) {
  if (!can_back()) return;
  std::erase_if(triggers_, [this](const PickTrigger& trigger) { return trigger.after == draft_; });
  triggers_.push_back({std::exchange(draft_, {}), side});
}

void PickBuilder::undo() {
  if (editing().size() > 0 || is_empty()) return editing().pop_back();
  draft_ = triggers_.back().after;
  triggers_.pop_back();
}

void PickBuilder::clear() {
  editing() = {};
  if (kind == PickKind::triggers) triggers_.clear();
}

Pick PickBuilder::pick() const {
  if (kind == PickKind::pattern) return is_empty() ? Pick{} : Pick{kind, pattern_};
  if (kind == PickKind::triggers) return triggers_.empty() ? Pick{} : Pick{kind, {}, triggers_};
  return {kind};
}

std::string PickBuilder::text() const {
  if (kind == PickKind::pattern && is_empty()) return tr("pick.empty.pattern");
  if (kind != PickKind::triggers) return rule_text(pick());
  if (is_empty()) return tr("pick.empty.triggers");
  const std::string done = triggers_.empty() ? "" : rule_text(pick());
  return can_back() ? in_turn(done, tr("pick.draft", display(draft_))) : done;
}

}  // namespace baccarat
