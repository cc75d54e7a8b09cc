#pragma once

#include <map>
#include <optional>
#include <string>

#include "platform/desktop/file_picker.hpp"
#include "platform/desktop/focus.hpp"
#include "platform/desktop/job_threads.hpp"
#include "platform/desktop/pango_shaper.hpp"
#include "platform/desktop/renderer.hpp"
#include "platform/desktop/saves.hpp"
#include "platform/desktop/speaker.hpp"
#include "platform/loop.hpp"

struct SDL_KeyboardEvent;

// The desktop program's side of the messages.
namespace baccarat {

// A file as the game takes it, or else the sentence that says why it cannot be read.
struct OpenedFile {
  std::optional<Incoming> message;
  std::string problem;
};

OpenedFile open_file(const std::string& path);

// The table in an SDL window: does for the game all that the page does in a browser.
class Desktop {
public:
  Desktop(SDL_Window* window, std::string data_folder);

  bool can_draw() const { return renderer_.handle() != nullptr; }

  // Returns when the window is closed.
  void run(const std::optional<Incoming>& first_file);

private:
  void wait_for_events();
  void handle(const SDL_Event& event);
  void handle_key(const SDL_KeyboardEvent& event);
  void trade_messages();
  void obey(const Outgoing& message);
  void fit_window();
  void open(const std::string& path);
  void open_picked_file();
  void paste();
  void download(std::string_view name, std::string_view content);
  void tell(const std::string& sentence);

  SDL_Window* window_;
  PangoShaper shaper_;
  Loop loop_;
  Renderer renderer_;
  Saves saves_;
  JobThreads jobs_;
  FilePicker picker_;
  Speaker speaker_;
  Focus focus_;
  Inbox to_game_;
  std::map<std::string, std::string> download_parts_;
  bool key_is_repeating_ = false;
  bool closed_ = false;
};

}  // namespace baccarat
