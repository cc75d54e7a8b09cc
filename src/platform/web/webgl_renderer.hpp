#pragma once

struct ImDrawData;
struct SDL_Window;

// Puts ImGui's frames on the page's canvas.
namespace baccarat {

// Draws ImGui's frames in the page's canvas. SDL's own renderer would copy out three vertices for every
// triangle, and ImGui's OpenGL back end reads state back at every frame, which WebGL makes slow. It can be
// replaced between frames, and must not outlive the Loop.
class WebGlRenderer {
public:
  explicit WebGlRenderer(SDL_Window* window);
  ~WebGlRenderer();
  WebGlRenderer(const WebGlRenderer&) = delete;
  WebGlRenderer& operator=(const WebGlRenderer&) = delete;

  // False if the browser gave no context.
  bool works() const { return context_ != nullptr; }

  // Draws the frame that was just built, whose vertices are in device pixels.
  void draw(const ImDrawData& frame) const;

private:
  void* context_;
  int size_uniform_ = 0;
  int white_uniform_ = 0;
};

}  // namespace baccarat
