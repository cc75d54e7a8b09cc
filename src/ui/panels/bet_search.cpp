#include "ui/panels/bet_search.hpp"

#include "text/catalogue.hpp"
#include "text/strings.hpp"
#include "ui/kit/text_field.hpp"
#include "ui/kit/widgets.hpp"

namespace baccarat::ui {

std::vector<BetGroup> BetSearch::draw(Ui& ui, Rect& flow, const std::string& id, const Rules& rules) {
  const Field field{id, tr("bet-search.name")};
  text_field(ui, titled_place(ui, flow, field), field, text_);
  std::vector<BetGroup> groups = side_bet_groups(rules, text_);
  if (groups.empty()) paragraph(ui, flow, tr("bet-search.none", cited(text_)), {14, ui.theme().muted});
  return groups;
}

}  // namespace baccarat::ui
