#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/preferences.hpp"
#include "table/settings.hpp"

namespace baccarat {

enum class Mode : std::uint8_t { play, hand, lesson, drill, odds, replay };

inline constexpr std::array<std::string_view, 6> mode_names{"play",  "hand", "lesson",
                                                            "drill", "odds", "replay"};

constexpr std::string_view name(Mode mode) { return mode_names[static_cast<std::size_t>(mode)]; }

// The options that decide what is dealt. A change to any of them starts the mode again.
struct GameOptions {
  Mode mode = Mode::play;
  std::vector<Card> cards;
  std::optional<std::uint64_t> seed;
  std::optional<RuleSet> rules;
  std::optional<int> decks;
  std::optional<Money> chips;
  std::optional<TableKind> table;
  std::string lesson;
  std::string drill;
  std::string src;
  std::optional<std::string> source;  // the text of `src`, or of an inline lesson

  bool operator==(const GameOptions&) const = default;
  Settings applied_to(Settings settings) const;
};

// The element's attributes, or the page's query parameters.
struct Options {
  GameOptions game;
  bool embedded = false;
  std::optional<ThemeChoice> theme;
  std::optional<Speed> speed;
  std::optional<std::uint32_t> felt;  // 0xRRGGBB
  std::optional<std::uint32_t> accent;
};

// Passes over names that it does not know, since links gather parameters that are not ours.
std::optional<Error> set_option(Options& options, std::string_view name, std::string_view value);

}  // namespace baccarat
