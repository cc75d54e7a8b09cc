#include "platform/desktop/desktop.hpp"

#include <SDL.h>

#include <cerrno>
#include <cmath>
#include <cstdio>
#include <cstring>
#include <random>

#include <memory>
#include "assets/assets.hpp"
#include "platform/desktop/files.hpp"
#include "text/catalogue.hpp"
#include "text/language.hpp"
#include "text/strings.hpp"

namespace baccarat {
namespace {

constexpr float wheel_notch = 60;      // pixels
constexpr Uint64 shortest_frame = 14;  // milliseconds; paces animation where there is no vertical sync

std::uint64_t system_entropy() {
  std::random_device source;
  return std::uint64_t{source()} << 32U | source();
}

void wake_main_thread() {
  SDL_Event event{.type = SDL_USEREVENT};
  SDL_PushEvent(&event);
}

// Keys that type something, but for the space bar, arrive as text instead.
std::string_view browser_name_of(SDL_Keycode key) {
  switch (key) {
    case SDLK_RETURN:
    case SDLK_KP_ENTER: return "Enter";
    case SDLK_SPACE: return " ";
    case SDLK_LEFT: return "ArrowLeft";
    case SDLK_RIGHT: return "ArrowRight";
    case SDLK_UP: return "ArrowUp";
    case SDLK_DOWN: return "ArrowDown";
    case SDLK_TAB:
    case SDLK_ESCAPE:
    case SDLK_BACKSPACE:
    case SDLK_DELETE:
    case SDLK_HOME:
    case SDLK_END:
    case SDLK_PAGEUP:
    case SDLK_PAGEDOWN: return SDL_GetKeyName(key);
    default: return {};
  }
}

std::string downloads_folder() {
  const char* home = SDL_getenv("HOME");
  const std::string folder = home != nullptr ? std::string(home) + "/Downloads" : "";
  return file_exists(folder) ? folder : ".";
}

Incoming asset_at(const std::string& path) {
  if (const auto text = embedded::asset(path)) return {ToApp::asset, path, std::string(*text)};
  return {ToApp::asset_failed, path, tr("page.no_such_file", path)};
}

Incoming language_called(std::string_view tag) {
  return {ToApp::language, std::string(tag), std::string(embedded::asset(language_path(tag)).value_or(""))};
}

Incoming system_language() {
  const std::unique_ptr<SDL_Locale, void (*)(void*)> locales(SDL_GetPreferredLocales(), SDL_free);
  for (const SDL_Locale* each = locales.get(); each != nullptr && each->language != nullptr; ++each) {
    const auto found =
        find_language(std::string(each->language) + "-" + (each->country != nullptr ? each->country : ""));
    if (found) return language_called(languages.at(*found).tag);
  }
  return language_called("en");
}

ui::Point pointer_position() {
  int x = 0;
  int y = 0;
  SDL_GetMouseState(&x, &y);
  return {static_cast<float>(x), static_cast<float>(y)};
}

}  // namespace

OpenedFile open_file(const std::string& path) {
  if (auto content = read_file(path))
    return {Incoming{ToApp::file, std::string(file_name_of(path)), std::move(*content)}};
  const std::string cause = std::strerror(errno);
  return {{}, tr("desktop.cannot_read", printable(path), cause)};
}

Desktop::Desktop(SDL_Window* window, std::string data_folder)
    : window_(window),
      loop_(system_entropy(), shaper_),
      renderer_(window),
      saves_(std::move(data_folder)),
      jobs_(wake_main_thread) {}

void Desktop::run(const std::optional<Incoming>& first_file) {
  fit_window();
  to_game_.post(time_now());
  to_game_.post(system_language());
  saves_.load(to_game_);
  trade_messages();
  to_game_.post(ToApp::start);
  if (first_file) to_game_.post(*first_file);
  trade_messages();

  while (!closed_) {
    const Uint64 frame_start = SDL_GetTicks64();
    loop_.build_frame();
    renderer_.draw();
    trade_messages();
    const Uint64 spent = SDL_GetTicks64() - frame_start;
    if (spent < shortest_frame) SDL_Delay(static_cast<Uint32>(shortest_frame - spent));
    wait_for_events();
  }
}

// Returns when a frame is due.
void Desktop::wait_for_events() {
  SDL_Event event;
  while (!closed_) {
    const auto due = loop_.next_frame_in();
    if (SDL_WaitEventTimeout(&event, due ? static_cast<int>(std::ceil(*due * 1000)) : -1) == 0) return;
    do {
      handle(event);
      trade_messages();
    } while (SDL_PollEvent(&event) != 0);
    if (loop_.next_frame_in()) return;
  }
}

void Desktop::handle(const SDL_Event& event) {
  loop_.handle(event);
  switch (event.type) {
    case SDL_QUIT: closed_ = true; break;
    case SDL_WINDOWEVENT:
      fit_window();
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED) saves_.load(to_game_);
      break;
    case SDL_MOUSEBUTTONDOWN: focus_.clear(to_game_); break;
    case SDL_MOUSEWHEEL:
      scroll_at(pointer_position(), -event.wheel.preciseY * wheel_notch, loop_.nodes(), to_game_);
      break;
    case SDL_KEYDOWN: handle_key(event.key); break;
    case SDL_TEXTINPUT:
      if (!key_is_repeating_ && std::string_view(event.text.text) != " ")
        to_game_.post(ToApp::key, event.text.text);
      break;
    case SDL_DROPFILE:
      open(event.drop.file);
      SDL_free(event.drop.file);
      break;
    case SDL_USEREVENT:
      for (const Incoming& report : jobs_.take_reports()) loop_.receive(report);
      open_picked_file();
      break;
    default: break;
  }
}

void Desktop::handle_key(const SDL_KeyboardEvent& event) {
  key_is_repeating_ = event.repeat != 0;
  if ((event.keysym.mod & (KMOD_CTRL | KMOD_ALT | KMOD_GUI)) != 0) {
    if (event.keysym.sym == SDLK_v) paste();
    if (event.keysym.sym == SDLK_q) closed_ = true;
    return;
  }
  const std::string_view key = browser_name_of(event.keysym.sym);
  // Holding a key may move about, but must not go on betting.
  if (key.empty() || (key_is_repeating_ && key != "Tab" && !key.starts_with("Arrow"))) return;
  focus_.press(key, (event.keysym.mod & KMOD_SHIFT) != 0, loop_.nodes(), to_game_);
}

void Desktop::trade_messages() {
  for (bool more = true; more;) {
    for (const Outgoing& message : loop_.take_messages()) obey(message);
    focus_.follow(loop_.nodes(), to_game_);
    const std::vector<Incoming> messages = to_game_.take();
    for (const Incoming& message : messages) {
      loop_.receive(message);
      loop_.settle();
    }
    more = !messages.empty();
  }
}

void Desktop::obey(const Outgoing& message) {
  const auto& [topic, name, body] = message;
  switch (topic) {
    case ToHost::store:
    case ToHost::save:
    case ToHost::save_reset:
    case ToHost::list_saved:
    case ToHost::read_saved:
    case ToHost::use_saved:
    case ToHost::mark_damaged:
    case ToHost::delete_saved: saves_.handle(message, to_game_); break;
    case ToHost::download:
      download(name, download_parts_[name].insert(0, body));
      download_parts_.erase(name);
      break;
    case ToHost::download_part: download_parts_[name] += body; break;
    case ToHost::download_cancel: download_parts_.erase(name); break;
    case ToHost::sound: speaker_.play(*declared_as<Sound>(name)); break;
    case ToHost::focus: focus_.move_to(name, loop_.nodes(), to_game_); break;
    case ToHost::copy: SDL_SetClipboardText(body.c_str()); break;
    case ToHost::share:
      SDL_SetClipboardText(body.c_str());
      tell(tr(body.starts_with('?') ? "desktop.challenge_copied" : "desktop.link_copied"));
      break;
    case ToHost::paste_box: paste(); break;
    case ToHost::pick_file: picker_.ask(wake_main_thread); break;
    case ToHost::job: jobs_.start(*declared_as<JobKind>(name), body); break;
    case ToHost::job_cancel: jobs_.cancel(*declared_as<JobKind>(name)); break;
    case ToHost::fetch: to_game_.post(asset_at(name)); break;
    case ToHost::language: to_game_.post(language_called(name)); break;
    // These are for a page.
    case ToHost::announce:
    case ToHost::open_page:
    case ToHost::need_rest:
    case ToHost::place:
    case ToHost::keep_files:
    case ToHost::keep_viewed:
    case ToHost::viewed_round:
    case ToHost::tab_note:
    case ToHost::theme:
    case ToHost::tick:
    case ToHost::event:
    case ToHost::reply: break;
  }
}

void Desktop::fit_window() {
  int width = 0;
  int height = 0;
  int pixel_width = 0;
  int pixel_height = 0;
  SDL_GetWindowSize(window_, &width, &height);
  SDL_GetRendererOutputSize(renderer_.handle(), &pixel_width, &pixel_height);
  if (width <= 0 || height <= 0 || pixel_width <= 0 || pixel_height <= 0) return;
  loop_.resize(static_cast<float>(width), static_cast<float>(height), pixel_width, pixel_height);
}

void Desktop::open(const std::string& path) {
  OpenedFile file = open_file(path);
  if (file.message) {
    to_game_.post(std::move(*file.message));
  } else {
    tell(file.problem);
  }
}

void Desktop::open_picked_file() {
  const auto answer = picker_.take_answer();
  if (!answer) return;
  if (!answer->has_dialog) tell(tr("desktop.how_to_open"));
  if (!answer->path.empty()) open(answer->path);
}

void Desktop::paste() {
  char* text = SDL_GetClipboardText();
  if (*text != '\0') to_game_.post(ToApp::paste, tr("page.pasted"), text);
  SDL_free(text);
}

void Desktop::download(std::string_view name, std::string_view content) {
  const std::string path = unused_path(downloads_folder(), file_name_of(name));
  if (!replace_file(path, content)) {
    const std::string cause = std::strerror(errno);
    tell(tr("desktop.cannot_write", printable(path), cause));
    return;
  }
  const std::string news = tr("desktop.saved", printable(path));
  SDL_SetWindowTitle(window_, news.c_str());
  std::puts(news.c_str());
  std::fflush(stdout);
}

void Desktop::tell(const std::string& sentence) {
  SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_INFORMATION, tr("page.name").c_str(), sentence.c_str(), window_);
}

}  // namespace baccarat
