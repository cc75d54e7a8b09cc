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
  // The round after a finished shoe comes from a full one.
  const bool is_full = view.shoe.finished && !view.dealing;
  const Parsed<Composition> unseen = is_full ? full_shoe(view.settings.rules.decks) : unseen_cards(view);
  chances_ = unseen ? win_chances(*unseen, view.dealing ? view.hands : BySide<HandView>{}) : std::nullopt;
  return chances_;
}

}  // namespace baccarat
