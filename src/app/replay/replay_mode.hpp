#pragma once

#include "app/model.hpp"
#include "app/odds/system_trial.hpp"
#include "app/replay/viewer.hpp"

namespace baccarat {

// The Replay tab without its screen: gives files, jobs' reports and requests to the viewer and its trial.
class ReplayMode : public Model {
public:
  using Model::Model;

  void start();
  bool receive(const Incoming& message);
  void follow_language() { viewer.follow_language(); }
  void advance(double /*now*/, float elapsed) { viewer.playback.advance(elapsed); }
  std::optional<double> next_move_in() const;
  std::string open_item() const { return trial.is_open() ? "system" : ""; }
  void return_to(std::string_view item);

  std::optional<Error> send(std::string_view text);
  std::optional<Error> load(std::string_view text);
  Outgoing record_reply() const;
  void write_state(JsonWriter& json) const;
  bool is_loading() const { return viewer.is_reading(); }
  std::optional<Error> load_failure() const { return viewer.failure(); }

  Viewer viewer{game_};
  SystemTrial trial{game_, viewer};

private:
  bool take_file(const Incoming& message);
  bool take_report(JobKind kind, const Incoming& message);
};

}  // namespace baccarat
