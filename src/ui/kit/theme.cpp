#include "ui/kit/theme.hpp"

namespace baccarat::ui {

Theme make_theme(ThemeChoice choice, std::optional<std::uint32_t> felt, std::optional<std::uint32_t> accent) {
  if (choice == ThemeChoice::contrast) return contrast_theme();
  return with_host_colours(choice == ThemeChoice::light ? light_theme() : dark_theme(), felt, accent);
}

}  // namespace baccarat::ui
