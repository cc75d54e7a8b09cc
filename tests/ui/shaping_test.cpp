#include <doctest/doctest.h>
#include <imgui.h>

#include <functional>

#include "platform/desktop/pango_shaper.hpp"
#include "platform/software_renderer.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"
#include "ui/kit/painter.hpp"

using namespace baccarat;
using namespace baccarat::ui;

// Fontconfig keeps its settings for good, behind offsets that LeakSanitizer cannot follow.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" const char* __lsan_default_suppressions() { return "leak:libfontconfig\n"; }

namespace {

using Pixels = std::vector<std::uint32_t>;
const TextStyle plain{20, white};

class CountingShaper final : public Shaper {
public:
  void set_language(std::string_view tag) override { pango_.set_language(tag); }
  float advance(std::string_view text, Font font) override { return counted().advance(text, font); }
  void draw(std::string_view text, Font font, Mask& mask) override { counted().draw(text, font, mask); }
  std::vector<std::uint32_t> word_starts(std::string_view text) override {
    return counted().word_starts(text);
  }

  int calls = 0;

private:
  Shaper& counted() {
    ++calls;
    return pango_;
  }

  PangoShaper pango_;
};

// A Painter on 300 by 100 device pixels.
struct Easel {
  Easel() {
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures | ImGuiBackendFlags_RendererHasVtxOffset;
    io.DisplaySize = {300, 100};
    ImGui::GetStyle().Colors[ImGuiCol_WindowBg] = {0, 0, 0, 1};
  }

  Pixels frame(const std::function<void()>& draw) {
    ImGui::NewFrame();
    paint.begin_frame(ImGui::GetBackgroundDrawList(), 1);
    draw();
    ImGui::Render();
    const Bitmap picture = renderer.draw();
    return {picture.pixels, picture.pixels + picture.width * picture.height};
  }

  Pixels picture_of(std::string_view text, const TextStyle& style = plain) {
    return frame([&] { paint.text(Point{10, 50}, text, style); });
  }

  std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> context{ImGui::CreateContext(),
                                                                 ImGui::DestroyContext};
  CountingShaper shaper;
  Painter paint{shaper};
  SoftwareRenderer renderer;
};

int ink_in(const Pixels& pixels) {
  int ink = 0;
  for (const std::uint32_t pixel : pixels) ink += static_cast<int>(pixel & 0xFFU);
  return ink;
}

}  // namespace

TEST_CASE_FIXTURE(Easel, "English never asks the shaper, and other text asks only in its first frame") {
  frame([&] { paint.lines({0, 0, 200, 100}, "“Banker” wins — 9♥ over 8, señor…", plain); });
  CHECK(shaper.calls == 0);
  const auto draw = [&] { paint.lines({0, 0, 200, 100}, "庄家以9点赢。เจ้ามือชนะด้วยเก้าแต้ม 뱅커 승", plain); };
  const Pixels first = frame(draw);
  CHECK(std::exchange(shaper.calls, 0) > 0);
  CHECK((frame(draw) == first));
  CHECK(shaper.calls == 0);
}

TEST_CASE_FIXTURE(Easel, "Thai breaks between words, and no line is wider than its room") {
  frame([&] {
    const std::string_view text = "ธนาคารชนะสองครั้ง";
    const float width = paint.width_of("ธนาคารช", plain);
    CHECK(join(paint.wrap(text, plain, width), "|") == "ธนาคาร|ชนะสอง|ครั้ง");
    for (int step = 0; step < 20; ++step) {
      const auto room = static_cast<float>(60 + 7 * step);
      for (const auto line : paint.wrap("Nha\u0300 ca\u0301i tha\u0306\u0301ng “庄”…… เจ้ามือชนะ", plain, room))
        CHECK(paint.width_of(line, plain) <= room);
    }
  });
}

TEST_CASE_FIXTURE(Easel, "decomposed letters look as composed ones do, spaced or not") {
  CHECK(ink_in(picture_of("thắng")) > 0);
  CHECK((picture_of("tha\u0306\u0301ng") == picture_of("thắng")));
  CHECK((picture_of("\u1112\u1161\u11AB") == picture_of("한")));
  CHECK((picture_of("ที่นี่", {20, white, false, Align::left, 5}) == picture_of("ที่นี่")));
}

TEST_CASE_FIXTURE(Easel, "all the ink of stacked marks reaches the screen") {
  for (const char* text : {"ปี๊ฐู", "ป่ำญู่", "Ẩỵ"}) {
    Shaper::Mask roomy{300, 200, 100, 100, std::vector<std::uint8_t>(60'000)};
    shaper.draw(text, {20}, roomy);
    const int whole = ink_in({roomy.coverage.begin(), roomy.coverage.end()});
    CHECK(ink_in(picture_of(text)) == doctest::Approx(whole).epsilon(0.01));
  }
}

TEST_CASE_FIXTURE(Easel, "a change of language changes the forms of Chinese characters") {
  paint.set_language("zh-Hans");
  const Pixels simplified = picture_of("骨。");
  paint.set_language("zh-Hant");
  CHECK((picture_of("骨。") != simplified));
  paint.set_language("zh-Hans");
  CHECK((picture_of("骨。") == simplified));
}

TEST_CASE_FIXTURE(Easel,
                  "text stays right while the atlas grows and is repacked, and the atlas stays bounded") {
  const Pixels expected = picture_of("庄闲和");
  char32_t next = U'一';
  for (int round = 0; round < 30; ++round) {
    const Pixels shown = frame([&] {
      paint.text(Point{10, 50}, "庄", plain);
      std::string unseen;
      for (int i = 0; i < 15; ++i) append_utf8(unseen, next++);
      paint.text(Point{400, 50}, unseen, {160, white});
      paint.text(Point{30, 50}, "闲和", plain);
    });
    CHECK((shown == expected));
  }
  const ImTextureData& atlas = *ImGui::GetIO().Fonts->TexData;
  CHECK(atlas.Width * atlas.Height <= 2048 * 2048);
}

TEST_CASE_FIXTURE(Easel, "broken UTF-8 among other scripts is drawn without the shaper seeing it") {
  const Pixels shown = frame([&] { paint.lines({0, 0, 90, 100}, "เจ้า\xFFมือ\xE0\xB8", plain); });
  CHECK(ink_in(shown) > 0);
}
