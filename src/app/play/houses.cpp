#include "app/play/houses.hpp"

namespace baccarat {

Settings as_in(House house, const Settings& settings) {
  static constexpr std::array<std::string_view, house_names.size()> options{
      "rules=half-on-six squeeze=on "
      "side-bets=player-pair,banker-pair,banker-six,small-six,big-six,player-seven,seven-over-six",
      "rules=standard side-bets=player-margin,banker-margin,three-card-seven,three-card-eight",
      "rules=standard "
      "side-bets=player-pair,banker-pair,tie-0,tie-1,tie-2,tie-3,tie-4,tie-5,tie-6,tie-7,tie-8,tie-9"};
  const Settings plain{.kind = settings.kind,
                       .rules = {.own_bets = settings.rules.own_bets},
                       .minimum = settings.minimum,
                       .maximum = settings.maximum};
  return *with_options(plain, options[static_cast<std::size_t>(house)]);
}

std::optional<House> house_of(const Settings& settings) {
  for (std::size_t house = 0; house < house_names.size(); ++house) {
    if (as_in(static_cast<House>(house), settings) == settings) return static_cast<House>(house);
  }
  return std::nullopt;
}

}  // namespace baccarat
