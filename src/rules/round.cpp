#include "rules/round.hpp"

#include "text/catalogue.hpp"

namespace baccarat {

std::string display(Winner winner) { return tr(key_of("bet.", name(winner))); }
std::string display(Side side) { return display(win_for(side)); }

}  // namespace baccarat
