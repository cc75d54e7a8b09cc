#include "app/play/live_figures.hpp"

namespace baccarat {

const ByBet<double>& LiveFigures::edges(const Rules& rules) {
  if (rules_ != rules) edges_ = house_edges(rules);
  rules_ = rules;
  return edges_;
}

const std::optional<Chances>& LiveFigures::chances(const View& view) {
  if (shoe_ == view.shoe && dealing_ == view.dealing) return chances_;
  shoe_ = view.shoe;
  dealing_ = view.dealing;
  const auto unseen = unseen_cards(view);
  chances_ = unseen ? win_chances(*unseen, view.dealing ? view.hands : BySide<HandView>{}) : std::nullopt;
  return chances_;
}

}  // namespace baccarat
