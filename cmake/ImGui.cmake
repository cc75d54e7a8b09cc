# Dear ImGui, built from its source.

natural_nine_find_source(IMGUI_SOURCE_DIR imgui)

set(imgui_sources imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp)
list(TRANSFORM imgui_sources PREPEND "${IMGUI_SOURCE_DIR}/")

add_library(imgui STATIC ${imgui_sources})
target_include_directories(imgui SYSTEM PUBLIC "${IMGUI_SOURCE_DIR}")
target_compile_definitions(imgui PUBLIC
  IMGUI_DISABLE_DEBUG_TOOLS
  IMGUI_DISABLE_DEFAULT_FONT
  IMGUI_DISABLE_DEFAULT_SHELL_FUNCTIONS
  IMGUI_DISABLE_DEMO_WINDOWS
  IMGUI_DISABLE_FILE_FUNCTIONS
  IMGUI_DISABLE_OBSOLETE_FUNCTIONS)
# Even a debugging build needs frames at a playable rate.
set_source_files_properties("${IMGUI_SOURCE_DIR}/imgui_draw.cpp" PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Debug>:-O1>)
# The rest has no inner loops, and the table uses little of it.
list(FILTER imgui_sources EXCLUDE REGEX "imgui_draw\\.cpp$")
set_source_files_properties(${imgui_sources} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-Os>)
# Only window names and errors are formatted, and the code for floats is large.
target_compile_definitions(imgui PRIVATE $<$<BOOL:${EMSCRIPTEN}>:vsnprintf=vsniprintf>)
