#pragma once

#include <functional>
#include <future>
#include <optional>
#include <string>

namespace baccarat {

// SDL2 has no file dialog, so this runs the desktop's own, zenity or kdialog, while the table goes on.
class FilePicker {
public:
  struct Answer {
    bool has_dialog = false;
    std::string path;  // empty if the user cancelled
  };

  // `wake` is called from another thread when there is an answer. Does nothing while a dialog is open.
  void ask(std::function<void()> wake);
  std::optional<Answer> take_answer();

private:
  std::future<Answer> answer_;
};

}  // namespace baccarat
