#include "ui/panels/rule_controls.hpp"

#include <algorithm>
#include <vector>

#include "rules/casino_names.hpp"
#include "text/catalogue.hpp"
#include "ui/kit/widgets.hpp"

namespace baccarat::ui {

RuleSet choose_rule_set(Ui& ui, Rect& flow, const std::string& id, const std::string& title, RuleSet set) {
  const std::vector<RuleSet> sets = rule_sets_beside(set);
  std::vector<std::string> labels;
  labels.reserve(sets.size());
  for (const RuleSet one : sets) labels.push_back(with_casino_name(one));
  const int chosen =
      choice(ui, flow, id, title, labels, static_cast<int>(std::ranges::find(sets, set) - sets.begin()));
  return chosen < 0 ? set : sets[chosen];
}

int step_decks(Ui& ui, Rect& flow, const std::string& id, const std::string& title, int decks, int most) {
  const bool is_infinite = decks == infinite_decks;
  const int place = (is_infinite ? max_decks + 1 : decks) +
                    stepper(ui, flow, id, title, is_infinite ? tr("odds.infinite") : decks_text(decks),
                            decks != 1, decks != most);
  return place > max_decks ? infinite_decks : place;
}

int step_tie_pays(Ui& ui, Rect& flow, const std::string& id, int pays) {
  return pays +
         stepper(ui, flow, id, tr("settings.tie"), tr("pays.one", pays), pays > 1, pays < highest_tie_pays);
}

}  // namespace baccarat::ui
