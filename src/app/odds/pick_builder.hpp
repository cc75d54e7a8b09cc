#pragma once

#include <string>

#include "sim/pick.hpp"

namespace baccarat {

// A pick, built a press at a time. The pattern and the triggers are both kept while the other is in use.
class PickBuilder {
public:
  PickKind kind = PickKind::none;

  // To the pattern, or to the results that the next trigger waits for.
  bool can_add() const { return editing().size() < SideRun::capacity; }
  void add(Side side);

  // Ends that trigger. It replaces any that waits for the same results.
  bool can_back() const { return draft_.size() > 0; }
  void back(Side side);

  bool is_empty() const { return editing().size() == 0 && (kind == PickKind::pattern || triggers_.empty()); }
  void undo();
  void clear();

  // None while it is empty.
  Pick pick() const;

  // What it does so far, or what to press.
  std::string text() const;

private:
  const SideRun& editing() const { return kind == PickKind::pattern ? pattern_ : draft_; }
  SideRun& editing() { return kind == PickKind::pattern ? pattern_ : draft_; }

  SideRun pattern_;
  SideRun draft_;
  std::vector<PickTrigger> triggers_;
};

}  // namespace baccarat
