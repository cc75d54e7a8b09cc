#include "app/odds/system_trial.hpp"

#include <utility>

namespace baccarat {

SystemTrial::SystemTrial(Game& game, Viewer& viewer)
    : simulator(game.outbox(), [&viewer](JsonWriter& json) { return viewer.file().job_input(json); }),
      game_(game),
      viewer_(viewer) {}

void SystemTrial::start() {
  is_open_ = false;
  simulator.reset(0);
}

void SystemTrial::open() {
  if (std::exchange(reading_, viewer_.readings()) != reading_ || !simulator.latest())
    simulator.drop_results(short_seed(game_.fresh_seed()));
  viewer_.playback.set_playing(false);
  is_open_ = true;
  simulator.set_usual_rules(viewer_.timeline().report().rules);
  if (!simulator.has_current_results()) simulator.run();
}

void SystemTrial::close() {
  is_open_ = false;
  simulator.job.cancel();
}

void SystemTrial::follow_viewer() {
  if (is_open_ && viewer_.readings() != reading_) close();
}

}  // namespace baccarat
