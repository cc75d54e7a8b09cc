#include "app/place.hpp"

#include <optional>

#include "app/app.hpp"
#include "app/parts.hpp"
#include "text/strings.hpp"

namespace baccarat {
namespace {

// A correction, an author's lesson or a lesson's summary: none can be opened again by a name.
constexpr std::string_view unnamed = "open";

std::optional<int> open_lesson_of(const Learn& learn) {
  const auto& activity = learn.activity();
  return activity ? activity->course_index() : learn.loading();
}

}  // namespace

std::string place_of(const App& app) {
  std::string place(tab_names[static_cast<std::size_t>(app.game.tab())]);
  if (app.game.tab() == Tab::score && app.score.correction()) append_part(place, unnamed, "/");
  if (app.game.tab() != Tab::learn) return place;
  const auto& activity = app.learn.activity();
  const auto lesson = open_lesson_of(app.learn);
  if (lesson && !(activity && activity->done())) {
    append_part(place, lesson_names[*lesson], "/");
  } else if (activity) {
    append_part(place, activity->drill() ? name(activity->drill()->kind()) : unnamed, "/");
  }
  return place;
}

void go_to_place(App& app, std::string_view place) {
  const auto parts = split(place, '/');
  const auto tab = parts.empty() ? std::nullopt : index_of(parts[0], tab_names);
  if (!tab || app.game.options().embedded) return;
  app.game.go_to(static_cast<Tab>(*tab));
  if (!app.game.is_whole()) return;
  if (app.game.tab() == Tab::score && parts.size() == 1 && app.score.correction())
    in_rest([&] { app.score.cancel_correction(); });
  if (app.game.tab() != Tab::learn) return;
  Learn& learn = app.learn;
  if (parts.size() == 1) {
    learn.open_menu();
  } else if (const auto lesson = index_of(parts[1], lesson_names)) {
    if (lesson != open_lesson_of(learn)) learn.open_lesson(*lesson);
  } else if (const auto drill = index_of(parts[1], drill_names)) {
    if (place != place_of(app)) in_rest([&] { learn.open_drill(static_cast<DrillKind>(*drill)); });
  } else if (!learn.activity()) {
    learn.start();  // whatever the address names
  }
}

}  // namespace baccarat
