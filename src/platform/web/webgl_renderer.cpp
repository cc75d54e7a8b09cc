#include "platform/web/webgl_renderer.hpp"

#include <GLES2/gl2.h>
#include <SDL.h>
#include <imgui.h>

#include <array>
#include <cmath>
#include <cstddef>

namespace baccarat {
namespace {

constexpr const char* vertex_shader = R"(
uniform vec2 size, white;
attribute vec2 position, uv;
attribute vec4 colour;
varying vec2 place;
varying vec4 tint;
void main() {
  place = uv == white ? vec2(-1) : uv;
  tint = colour;
  gl_Position = vec4(position / size * vec2(2, -2) + vec2(-1, 1), 0, 1);
})";

// A large atlas needs more than a phone's medium precision. Most pixels are of plain shapes, which are spared
// a look at its one white texel.
constexpr const char* fragment_shader = R"(
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif
uniform sampler2D atlas;
varying vec2 place;
varying vec4 tint;
void main() {
  gl_FragColor = tint;
  if (place.x >= 0.) gl_FragColor *= texture2D(atlas, place);
})";

struct Attribute {
  const char* name;
  GLint count;
  GLenum type;
  std::size_t offset;
};

constexpr std::array<Attribute, 3> attributes{{{"position", 2, GL_FLOAT, offsetof(ImDrawVert, pos)},
                                               {"uv", 2, GL_FLOAT, offsetof(ImDrawVert, uv)},
                                               {"colour", 4, GL_UNSIGNED_BYTE, offsetof(ImDrawVert, col)}}};

GLuint use_program() {
  const GLuint program = glCreateProgram();
  for (const GLenum kind : {GL_VERTEX_SHADER, GL_FRAGMENT_SHADER}) {
    const GLuint shader = glCreateShader(kind);
    glShaderSource(shader, 1, kind == GL_VERTEX_SHADER ? &vertex_shader : &fragment_shader, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
  }
  for (GLuint index = 0; const Attribute& attribute : attributes) {
    glBindAttribLocation(program, index, attribute.name);
    glEnableVertexAttribArray(index++);
  }
  glLinkProgram(program);
  glUseProgram(program);
  return program;
}

void update(ImTextureData& texture) {
  auto id = static_cast<GLuint>(texture.TexID);
  if (texture.Status == ImTextureStatus_WantCreate) {
    glGenTextures(1, &id);
    glBindTexture(GL_TEXTURE_2D, id);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    for (const GLenum way : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
      glTexParameteri(GL_TEXTURE_2D, way, GL_CLAMP_TO_EDGE);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, texture.Width, texture.Height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 texture.GetPixels());
    texture.SetTexID(id);
    texture.SetStatus(ImTextureStatus_OK);
  } else if (texture.Status == ImTextureStatus_WantUpdates) {
    // WebGL 1 takes only whole rows.
    const ImTextureRect& changed = texture.UpdateRect;
    glBindTexture(GL_TEXTURE_2D, id);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, changed.y, texture.Width, changed.h, GL_RGBA, GL_UNSIGNED_BYTE,
                    texture.GetPixelsAt(0, changed.y));
    texture.SetStatus(ImTextureStatus_OK);
  } else if (texture.Status == ImTextureStatus_WantDestroy) {
    glDeleteTextures(1, &id);
    texture.SetTexID(ImTextureID_Invalid);
    texture.SetStatus(ImTextureStatus_Destroyed);
  }
}

// OpenGL takes an offset into the bound buffer as a pointer.
const void* at(std::size_t offset) { return reinterpret_cast<const void*>(offset); }

void draw_command(const ImDrawCmd& command, ImVec2 scale, float height) {
  const ImVec4& clip = command.ClipRect;
  const auto pixel = [](float position) { return static_cast<GLint>(position); };
  const GLint left = pixel(clip.x * scale.x);
  const GLint right = pixel(clip.z * scale.x);
  const GLint top = pixel(clip.y * scale.y);
  const GLint bottom = pixel(clip.w * scale.y);
  if (left >= right || top >= bottom) return;
  glScissor(left, pixel(height) - bottom, right - left, bottom - top);
  for (GLuint index = 0; const Attribute& attribute : attributes) {
    glVertexAttribPointer(index++, attribute.count, attribute.type, attribute.type != GL_FLOAT,
                          sizeof(ImDrawVert), at(command.VtxOffset * sizeof(ImDrawVert) + attribute.offset));
  }
  glBindTexture(GL_TEXTURE_2D, static_cast<GLuint>(command.GetTexID()));
  glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(command.ElemCount), GL_UNSIGNED_SHORT,
                 at(command.IdxOffset * sizeof(ImDrawIdx)));
}

}  // namespace

WebGlRenderer::WebGlRenderer(SDL_Window* window) : context_(SDL_GL_CreateContext(window)) {
  if (!works()) return;
  const GLuint program = use_program();
  size_uniform_ = glGetUniformLocation(program, "size");
  white_uniform_ = glGetUniformLocation(program, "white");
  for (const GLenum kind : {GL_ARRAY_BUFFER, GL_ELEMENT_ARRAY_BUFFER}) {
    GLuint buffer = 0;
    glGenBuffers(1, &buffer);
    glBindBuffer(kind, buffer);
  }
  glEnable(GL_BLEND);
  glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
}

WebGlRenderer::~WebGlRenderer() {
  if (!works()) return;
  // ImGui then asks the next renderer to make them again.
  for (ImTextureData* texture : ImGui::GetPlatformIO().Textures) {
    texture->SetTexID(ImTextureID_Invalid);
    texture->SetStatus(ImTextureStatus_Destroyed);
  }
  SDL_GL_DeleteContext(context_);
}

void WebGlRenderer::draw(const ImDrawData& frame) const {
  for (ImTextureData* texture : *frame.Textures) update(*texture);
  const float width = std::round(frame.DisplaySize.x * frame.FramebufferScale.x);
  const float height = std::round(frame.DisplaySize.y * frame.FramebufferScale.y);
  glViewport(0, 0, static_cast<GLsizei>(width), static_cast<GLsizei>(height));
  const ImVec4 ground = ImGui::GetStyle().Colors[ImGuiCol_WindowBg];
  glClearColor(ground.x, ground.y, ground.z, 1);
  glDisable(GL_SCISSOR_TEST);
  glClear(GL_COLOR_BUFFER_BIT);
  glEnable(GL_SCISSOR_TEST);
  glUniform2f(size_uniform_, width, height);
  const ImVec2 white = ImGui::GetIO().Fonts->TexUvWhitePixel;
  glUniform2f(white_uniform_, white.x, white.y);
  for (const ImDrawList* list : frame.CmdLists) {
    glBufferData(GL_ARRAY_BUFFER, list->VtxBuffer.size_in_bytes(), list->VtxBuffer.Data, GL_STREAM_DRAW);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, list->IdxBuffer.size_in_bytes(), list->IdxBuffer.Data,
                 GL_STREAM_DRAW);
    for (const ImDrawCmd& command : list->CmdBuffer) draw_command(command, frame.FramebufferScale, height);
  }
}

}  // namespace baccarat
