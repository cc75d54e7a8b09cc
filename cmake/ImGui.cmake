# Dear ImGui, built from its source.

natural_nine_find_source(IMGUI_SOURCE_DIR imgui)

add_library(imgui STATIC
  "${IMGUI_SOURCE_DIR}/imgui.cpp"
  "${IMGUI_SOURCE_DIR}/imgui_draw.cpp"
  "${IMGUI_SOURCE_DIR}/imgui_tables.cpp"
  "${IMGUI_SOURCE_DIR}/imgui_widgets.cpp")
target_include_directories(imgui SYSTEM PUBLIC "${IMGUI_SOURCE_DIR}")
target_compile_definitions(imgui PUBLIC
  IMGUI_DISABLE_DEBUG_TOOLS
  IMGUI_DISABLE_DEFAULT_FONT
  IMGUI_DISABLE_DEFAULT_SHELL_FUNCTIONS
  IMGUI_DISABLE_DEMO_WINDOWS
  IMGUI_DISABLE_FILE_FUNCTIONS
  IMGUI_DISABLE_OBSOLETE_FUNCTIONS)
# Even a debugging build needs frames at a playable rate.
target_compile_options(imgui PRIVATE $<$<AND:$<CONFIG:Debug>,$<BOOL:${EMSCRIPTEN}>>:-O1>)

function(natural_nine_imgui_renderer sdl)
  add_library(imgui_renderer STATIC "${IMGUI_SOURCE_DIR}/backends/imgui_impl_sdlrenderer2.cpp")
  target_link_libraries(imgui_renderer PUBLIC imgui ${sdl})
endfunction()
