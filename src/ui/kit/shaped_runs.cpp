#include "ui/kit/shaped_runs.hpp"

#include <imgui.h>

#include "text/utf8.hpp"
#include "ui/kit/text_key.hpp"

namespace baccarat::ui {
namespace {

constexpr std::size_t most_runs = 6000;
constexpr std::size_t most_texts = 500;
constexpr int most_pixels = 1'500'000;
constexpr int widest_mask = 4000;  // any graphics card has textures of 4096

struct Bounds {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;
};

Bounds ink_of(const Shaper::Mask& mask) {
  Bounds ink{mask.width, mask.height, 0, 0};
  const std::uint8_t* pixel = mask.coverage.data();
  for (int y = 0; y < mask.height; ++y) {
    for (int x = 0; x < mask.width; ++x) {
      if (*pixel++ != 0)
        ink = {std::min(ink.left, x), std::min(ink.top, y), std::max(ink.right, x + 1), y + 1};
    }
  }
  return ink;
}

int area_of(art::Rect rect) { return static_cast<int>(rect.w * rect.h); }

}  // namespace

void ShapedRuns::begin_frame() {
  if (runs_.size() > most_runs || pixels_ > most_pixels) forget_unused();
  if (words_.size() > most_texts) words_.clear();
  ++frame_;
}

void ShapedRuns::set_language(std::string_view tag) {
  shaper_.set_language(tag);
  ++frame_;
  forget_unused();
}

void ShapedRuns::forget_unused() {
  for (auto next = runs_.begin(); next != runs_.end();) {
    const Run& run = next->second;
    if (run.last_frame == frame_) {
      ++next;
      continue;
    }
    if (run.atlas_id != ImFontAtlasRectId_Invalid) ImGui::GetIO().Fonts->RemoveCustomRect(run.atlas_id);
    pixels_ -= area_of(run.ink);
    next = runs_.erase(next);
  }
}

ShapedRuns::Run& ShapedRuns::find(std::string_view text, Shaper::Font font) {
  Run& run = runs_[text_key(text, font.bold, {font.size})];
  if (run.last_frame == 0) run.advance = shaper_.advance(text, font);
  run.last_frame = frame_;
  return run;
}

// The mask leaves room for marks that are stacked above and below, and only the ink is kept.
void ShapedRuns::draw(Run& run, std::string_view text, Shaper::Font font) {
  run.is_drawn = true;
  const int em = static_cast<int>(font.size) + 1;
  Shaper::Mask mask{
      std::min(static_cast<int>(run.advance) + em + 2, widest_mask), em * 5 / 2, em / 2, em * 8 / 5, {}};
  mask.coverage.resize(static_cast<std::size_t>(mask.width) * mask.height);
  shaper_.draw(text, font, mask);
  const Bounds ink = ink_of(mask);
  if (ink.right == 0) return;

  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  ImFontAtlasRect place;
  run.atlas_id = atlas.AddCustomRect(ink.right - ink.left, ink.bottom - ink.top, &place);
  if (run.atlas_id == ImFontAtlasRectId_Invalid) return;
  for (int y = 0; y < place.h; ++y) {
    const std::uint8_t* from = &mask.coverage[(ink.top + y) * mask.width + ink.left];
    auto* to = static_cast<ImU32*>(atlas.TexData->GetPixelsAt(place.x, place.y + y));
    for (int x = 0; x < place.w; ++x) to[x] = IM_COL32(255, 255, 255, from[x]);
  }
  run.ink = {static_cast<float>(ink.left - mask.x), static_cast<float>(ink.top - mask.y),
             static_cast<float>(place.w), static_cast<float>(place.h)};
  pixels_ += area_of(run.ink);
}

ShapedRuns::Picture ShapedRuns::picture(std::string_view run, Shaper::Font font) {
  Run& found = find(run, font);
  if (!found.is_drawn) draw(found, run, font);
  // The atlas moves its pictures as it grows.
  ImFontAtlasRect place;
  if (!ImGui::GetIO().Fonts->GetCustomRect(found.atlas_id, &place)) return {found.advance};
  return {found.advance, found.ink, {place.uv0.x, place.uv0.y}, {place.uv1.x, place.uv1.y}};
}

std::span<const std::uint32_t> ShapedRuns::word_starts(std::string_view text) {
  const std::size_t known = words_.size();
  std::vector<std::uint32_t>& starts = words_[text_key(text, false, {})];
  // The full stop keeps a last character that is cut short from being let through.
  if (words_.size() > known && is_utf8(std::string(text) + ".")) starts = shaper_.word_starts(text);
  return starts;
}

}  // namespace baccarat::ui
