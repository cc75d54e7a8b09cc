#include "platform/desktop/file_picker.hpp"

#include <sys/wait.h>

#include <chrono>
#include <cstdio>
#include <thread>
#include <utility>

namespace baccarat {
namespace {

constexpr int command_not_found = 127;

FilePicker::Answer run_dialog() {
  std::FILE* output = popen(
      "command -v zenity >/dev/null && exec zenity --file-selection; exec kdialog --getopenfilename", "r");
  if (output == nullptr) return {};
  std::string path;
  for (int c = std::fgetc(output); c != EOF; c = std::fgetc(output)) path += static_cast<char>(c);
  if (path.ends_with('\n')) path.pop_back();
  const int status = pclose(output);
  return {WEXITSTATUS(status) != command_not_found, status == 0 ? path : ""};
}

}  // namespace

void FilePicker::ask(std::function<void()> wake) {
  if (answer_.valid()) return;
  std::promise<Answer> promise;
  answer_ = promise.get_future();
  // Detached, so that closing the window need not wait for the dialog.
  std::thread([promise = std::move(promise), wake = std::move(wake)]() mutable {
    promise.set_value(run_dialog());
    wake();
  }).detach();
}

std::optional<FilePicker::Answer> FilePicker::take_answer() {
  if (!answer_.valid() || answer_.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
    return std::nullopt;
  return answer_.get();
}

}  // namespace baccarat
