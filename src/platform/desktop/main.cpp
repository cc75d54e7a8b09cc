#include <SDL.h>

#include <cstdio>
#include <string>
#include <string_view>

#include "platform/desktop/desktop.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace {

using namespace baccarat;

constexpr int usage_error = 2;
constexpr const char* help = R"(Usage: baccarat-table [FILE]

Opens the Natural Nine baccarat table in a window. FILE is a record or a hand history to replay.

  -h, --help  Print this and exit
  --version   Print the version and exit

Tab moves between the controls and Enter presses one. Ctrl+V opens pasted text, and Ctrl+Q quits.
Records are saved in ~/Downloads, or in the current folder if there is none.
)";

int fail(const std::string& sentence) {
  std::fprintf(stderr, "baccarat-table: %s\n", sentence.c_str());
  return usage_error;
}

std::string data_folder() {
  char* path = SDL_GetPrefPath("", "natural-nine");
  // Nothing can be made under /dev/null, so the table will say that it is not saving.
  std::string folder = path != nullptr ? path : "/dev/null";
  SDL_free(path);
  return folder;
}

int show_table(const std::optional<Incoming>& file) {
  SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  if (SDL_Init(SDL_INIT_VIDEO) != 0) return fail(tr("desktop.no_window", SDL_GetError()));
  // With no display SDL falls back on a driver that shows nothing, and the program would seem to hang.
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  if (driver == "offscreen" || driver == "dummy") return fail(tr("desktop.no_display"));

  SDL_Window* window =
      SDL_CreateWindow(tr("page.name").c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 1280, 800,
                       SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
  if (window == nullptr) return fail(tr("desktop.no_window", SDL_GetError()));
  SDL_SetWindowMinimumSize(window, 320, 320);
  Desktop desktop(window, data_folder());
  if (!desktop.can_draw()) return fail(tr("desktop.no_window", SDL_GetError()));
  desktop.run(file);
  return 0;
}

}  // namespace

int main(int count, char** arguments) {
  const std::string first = count > 1 ? arguments[1] : "";
  if (first == "--help" || first == "-h") return std::fputs(help, stdout) < 0 ? usage_error : 0;
  if (first == "--version") return std::puts("baccarat-table " NATURAL_NINE_VERSION) < 0 ? usage_error : 0;
  if (first.starts_with('-')) return fail(tr("desktop.unknown_option", cited(first)));
  if (count > 2) return fail(tr("desktop.one_file"));

  const OpenedFile file = count > 1 ? open_file(first) : OpenedFile{};
  if (!file.problem.empty()) return fail(file.problem);
  const int status = show_table(file.message);
  SDL_Quit();
  return status;
}
