#pragma once

struct SDL_Renderer;
struct SDL_Window;

// Puts ImGui's frames in the desktop window.
namespace baccarat {

// Draws ImGui's frames in an SDL window, with the GPU if there is one. It can be replaced between frames, and
// must not outlive the Loop.
class Renderer {
public:
  explicit Renderer(SDL_Window* window);
  ~Renderer();
  Renderer(const Renderer&) = delete;
  Renderer& operator=(const Renderer&) = delete;

  // Null if SDL could not make one: see SDL_GetError.
  SDL_Renderer* handle() const { return renderer_; }

  // Draws the frame that was just built.
  void draw();

private:
  SDL_Renderer* renderer_;
};

}  // namespace baccarat
