#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <string_view>
#include <tuple>

// The table of modes. Routing, a host page's requests, Back, a change of language and the window all read it,
// and know no mode by name.
namespace baccarat {

// Only the window calls these, so `app` links without `ui`.
namespace ui {
class Screen;
struct Context;
using MakeScreen = std::unique_ptr<Screen>(Context);
MakeScreen make_play_screen, make_hand_screen, make_learn_screen, make_odds_screen, make_replay_screen,
    make_exhibit_screen, make_score_screen, make_exam_screen, make_tournament_screen;
}  // namespace ui

enum class Mode : std::uint8_t {
  play,
  hand,
  lesson,
  drill,
  odds,
  replay,
  roads,
  chart,
  score,
  test,
  tournament
};
enum class Tab : std::uint8_t { play, learn, score, odds, replay };

inline constexpr auto tab_names =
    std::to_array<std::string_view>({"play", "learn", "score", "odds", "replay"});

// A browser gets what plays a first hand, and then the rest.
enum class Download : std::uint8_t { first, second };

enum class Shown : std::uint8_t {
  in_tab,
  over_tab,  // in place of what the tab usually has, until the person leaves it
  alone,     // with no tabs and no menu
};

// An embedded mode that stores nothing gives no warning about storage.
enum class Stores : std::uint8_t { no, yes };

struct ModeInfo {
  Mode mode;
  std::string_view name;
  Tab tab;
  Shown shown;
  Stores stores;
  Download download;
};

// Modes may share a model.
template <class ModelType>
struct ModeRow {
  using Model = ModelType;
  ui::MakeScreen* make_screen;
  ModeInfo info;
};

// clang-format off
inline constexpr std::tuple mode_table{
  ModeRow<class PlayMode>   {ui::make_play_screen,    {Mode::play,   "play",   Tab::play,   Shown::in_tab,   Stores::yes, Download::first}},
  ModeRow<class HandMode>   {ui::make_hand_screen,    {Mode::hand,   "hand",   Tab::learn,  Shown::over_tab, Stores::no,  Download::first}},
  ModeRow<class Learn>      {ui::make_learn_screen,   {Mode::lesson, "lesson", Tab::learn,  Shown::in_tab,   Stores::yes, Download::second}},
  ModeRow<class Learn>      {ui::make_learn_screen,   {Mode::drill,  "drill",  Tab::learn,  Shown::in_tab,   Stores::yes, Download::second}},
  ModeRow<class OddsDesk>   {ui::make_odds_screen,    {Mode::odds,   "odds",   Tab::odds,   Shown::in_tab,   Stores::no,  Download::second}},
  ModeRow<class ReplayMode> {ui::make_replay_screen,  {Mode::replay, "replay", Tab::replay, Shown::in_tab,   Stores::no,  Download::second}},
  ModeRow<class ExhibitMode>{ui::make_exhibit_screen, {Mode::roads,  "roads",  Tab::learn,  Shown::over_tab, Stores::no,  Download::second}},
  ModeRow<class ExhibitMode>{ui::make_exhibit_screen, {Mode::chart,  "chart",  Tab::learn,  Shown::over_tab, Stores::no,  Download::second}},
  ModeRow<class Scorekeeper>{ui::make_score_screen,   {Mode::score,  "score",  Tab::score,  Shown::in_tab,   Stores::yes, Download::second}},
  ModeRow<class Exam>       {ui::make_exam_screen,    {Mode::test,   "test",   Tab::learn,  Shown::alone,    Stores::yes, Download::second}},
  ModeRow<class TournamentMode>{ui::make_tournament_screen, {Mode::tournament, "tournament", Tab::play, Shown::over_tab, Stores::yes, Download::second}},
};
// clang-format on

inline constexpr auto modes = std::apply([](auto... row) { return std::array{row.info...}; }, mode_table);
inline constexpr auto mode_names =
    std::apply([](auto... row) { return std::array{row.info.name...}; }, mode_table);

constexpr const ModeInfo& info_of(Mode mode) { return modes[static_cast<std::size_t>(mode)]; }
constexpr std::string_view name(Mode mode) { return info_of(mode).name; }

static_assert(std::ranges::all_of(modes, [](const ModeInfo& row) { return &info_of(row.mode) == &row; }),
              "The rows must be in the order of Mode.");

// The mode that each tab usually shows: the first that is in it. A tab with none does not compile.
inline constexpr auto usual_modes = [] {
  std::array<Mode, tab_names.size()> usual{};
  for (std::size_t tab = 0; tab < usual.size(); ++tab) {
    std::size_t row = 0;
    while (modes.at(row).tab != static_cast<Tab>(tab) || modes.at(row).shown != Shown::in_tab) ++row;
    usual[tab] = modes[row].mode;
  }
  return usual;
}();

}  // namespace baccarat
