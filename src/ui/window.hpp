#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "messages/message.hpp"
#include "ui/kit/node.hpp"

namespace baccarat {
class App;
}

namespace baccarat::art {
struct Misfit;
}

// The top of the user interface.
namespace baccarat::ui {

class Shaper;

// Lays out and draws an App. Make it after the ImGui context; it loads its own fonts.
class Window {
public:
  Window(App& app, Shaper& shaper);
  ~Window();
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;

  // Keeps keys and presses, and hands the rest to the app. Any message may change the picture, so draw a
  // frame after it.
  void receive(const Incoming& message);

  // When the pointer's latest press was made, on frame()'s clock. A busy device hears of it much later.
  void note_press_time(double when);

  // Call between ImGui::NewFrame and ImGui::Render. `now` is in seconds, from any start.
  void frame(double now);

  // Seconds until the next frame is due: 0 during animation, nothing when idle.
  std::optional<double> next_frame_in() const;
  const std::vector<Node>& nodes() const;

  // From now on, adds to `list` each text that does not fit its place at a readable size.
  void record_misfits(std::vector<art::Misfit>& list);

private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace baccarat::ui
