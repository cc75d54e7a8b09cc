#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "app/model.hpp"
#include "app/steps/moves.hpp"

namespace baccarat {

// What a worked hand, a lesson and a drill share: an open activity, whose moves are timed, spoken and told to
// the host page.
class ActivityModel : public Model {
public:
  using Model::Model;

  const std::optional<Activity>& activity() const { return activity_; }

  // Answers are timed from the first call after their question came up.
  void advance(double now, float elapsed);
  void write_state(JsonWriter& json) const;

protected:
  enum class Change : std::uint8_t {
    none,
    reply,  // to a question that had been answered already, which is no news to a host page
    progress,
  };

  // Nobody is waiting to hear of one that the options opened, so that begins quietly.
  void begin(Activity activity, bool is_quiet);

  // Follow any change with report().
  Change apply(Move move, Progress& progress);
  void report(Change change);

  std::optional<Activity> activity_;

private:
  Change choose(int index, Progress& progress);

  std::string last_event_;
  int cards_heard_ = 0;
  double now_ = 0;
  std::optional<double> asked_at_;
};

}  // namespace baccarat
