#pragma once

#include <optional>

#include "odds/odds.hpp"
#include "tutor/scene.hpp"
#include "ui/panels/hands.hpp"

namespace baccarat::ui {

// Draws a scene: the felt with its cards and bets, and any exhibit beside or under it.
class Stage {
public:
  // The height below which the scene would be hard to read, at that width.
  static float least_height(const Scene& scene, float width);

  struct Options {
    bool with_win_bar = false;
    bool is_asking = false;  // so a picture's words must not explain it
  };

  void draw(Ui& ui, Rect rect, const Scene& scene, Options options);
  void snap() { hands_.snap(); }

private:
  void draw_table(Ui& ui, Rect rect, const Scene& scene, bool with_win_bar);
  void draw_exhibit(Ui& ui, Rect rect, const Scene& scene, bool is_asking);
  void update(const Scene& scene);

  HandsPanel hands_;

  // Worked out when the scene changes, not in every frame.
  std::optional<Scene> scene_;
  std::optional<Chances> chances_;
  ByBet<double> edges_;
  Roads roads_;
};

}  // namespace baccarat::ui
