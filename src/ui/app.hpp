#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "app/message.hpp"
#include "ui/kit/node.hpp"

namespace baccarat::ui {

// The whole product as a platform sees it. Make it after the ImGui context; it loads its own fonts.
class App {
public:
  explicit App(std::uint64_t entropy);
  ~App();
  App(const App&) = delete;
  App& operator=(const App&) = delete;

  // Any message may change the picture, so draw a frame after it.
  void receive(const Message& message);
  std::vector<Message> take_messages();

  // Call between ImGui::NewFrame and ImGui::Render. `now` is in seconds, from any start.
  void frame(double now);

  // Seconds until the next frame is due: 0 during animation, nothing when idle.
  std::optional<double> next_frame_in() const;
  const std::vector<Node>& nodes() const;

private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace baccarat::ui
