# The parts of SDL2 that the table uses in a browser: events, a window and its WebGL context.
# SDL's own CMake project takes minutes to configure under Emscripten, and builds much more.

natural_nine_find_source(SDL_SOURCE_DIR sdl)

set(patterns
  *.c atomic/*.c cpuinfo/*.c events/*.c file/SDL_rwops.c render/SDL_render.c
  stdlib/*.c thread/*.c thread/generic/*.c timer/*.c timer/unix/*.c video/*.c)
list(TRANSFORM patterns PREPEND "${SDL_SOURCE_DIR}/src/")
file(GLOB sdl_sources ${patterns})

add_library(sdl STATIC ${sdl_sources} "${PROJECT_SOURCE_DIR}/src/platform/web/sdl_canvas_driver.c")
target_include_directories(sdl SYSTEM PUBLIC "${SDL_SOURCE_DIR}/include" PRIVATE "${SDL_SOURCE_DIR}/src")
target_compile_definitions(sdl PRIVATE vsnprintf=vsniprintf)
target_compile_options(sdl PRIVATE
  -fwrapv-pointer $<$<CONFIG:Debug>:-O1> -include "${PROJECT_SOURCE_DIR}/src/platform/web/sdl_config.h")
