#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <unordered_map>

#include "art/geometry.hpp"
#include "ui/kit/shaper.hpp"

namespace baccarat::ui {

// Keeps what a Shaper has measured and drawn, the pictures in ImGui's atlas, so that a frame seldom asks it.
class ShapedRuns {
public:
  // In device pixels from the start of the baseline, and the corners of its place in the atlas as that is
  // now.
  struct Picture {
    float advance = 0;
    art::Rect rect;
    art::Point first_corner;
    art::Point last_corner;
  };

  explicit ShapedRuns(Shaper& shaper) : shaper_(shaper) {}

  // If too much is kept, forgets what the last frame did not use.
  void begin_frame();
  void set_language(std::string_view tag);

  float advance(std::string_view run, Shaper::Font font) { return find(run, font).advance; }

  // It has no width if there is no ink.
  Picture picture(std::string_view run, Shaper::Font font);
  std::span<const std::uint32_t> word_starts(std::string_view text);

private:
  struct Run {
    float advance = 0;
    unsigned last_frame = 0;
    bool is_drawn = false;
    int atlas_id = -1;
    art::Rect ink;
  };

  Run& find(std::string_view text, Shaper::Font font);
  void draw(Run& run, std::string_view text, Shaper::Font font);
  void forget_unused();

  Shaper& shaper_;
  std::unordered_map<std::uint64_t, Run> runs_;
  std::unordered_map<std::uint64_t, std::vector<std::uint32_t>> words_;
  unsigned frame_ = 1;
  int pixels_ = 0;
};

}  // namespace baccarat::ui
