#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/bets.hpp"
#include "ui/kit/ui.hpp"

namespace baccarat::ui {

// Takes a house's own pays for one side bet, and shows what the bet then costs.
class PaysDialog {
public:
  void open(Bet bet, const Rules& rules);
  bool is_open() const { return bet_.has_value(); }
  void close() { bet_.reset(); }

  // Draw it last. Gives the rules, with the new pays once those are chosen.
  Rules draw(Ui& ui, const Rules& current);

private:
  Parsed<Rules> as_typed(Bet bet, Rules rules) const;

  std::optional<Bet> bet_;
  std::vector<std::string> typed_;
};

}  // namespace baccarat::ui
