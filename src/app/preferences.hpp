#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// The person's preferences, and their stored text.
namespace baccarat {

enum class ThemeChoice : std::uint8_t { system, dark, light, contrast };
enum class Speed : std::uint8_t { slow, normal, fast, instant };

inline constexpr std::array<std::string_view, 4> theme_names{"system", "dark", "light", "contrast"};
inline constexpr std::array<std::string_view, 4> speed_names{"slow", "normal", "fast", "instant"};

// How long things take, against normal speed.
constexpr float time_scale(Speed speed) {
  constexpr std::array scales{1.6F, 1.0F, 0.45F, 0.0F};
  return scales[static_cast<std::size_t>(speed)];
}

// How this person likes the game shown. What changes the game itself is in Settings, and so in the record.
struct Preferences {
  ThemeChoice theme = ThemeChoice::system;
  Speed speed = Speed::normal;
  bool sound = true;
  bool win_bar = false;
  bool letter_keys = true;
  std::optional<int> language;  // a place in `languages`, once the person has chosen

  bool operator==(const Preferences&) const = default;
};

std::string to_text(const Preferences& preferences);

// Keeps `preferences` for whatever the text leaves out or has in a form that this release does not know.
Preferences read_preferences(std::string_view text, Preferences preferences = {});

}  // namespace baccarat
