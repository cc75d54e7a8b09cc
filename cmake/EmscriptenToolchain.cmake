# Hands over to Emscripten's own toolchain file, wherever scripts/setup finds or installs it.

if(NOT NATURAL_NINE_EMSCRIPTEN)
  execute_process(COMMAND "${CMAKE_CURRENT_LIST_DIR}/../scripts/setup" emscripten
    OUTPUT_VARIABLE root OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  set(NATURAL_NINE_EMSCRIPTEN "${root}" CACHE PATH "The folder that holds emcc")
endif()
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES NATURAL_NINE_EMSCRIPTEN)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
include("${NATURAL_NINE_EMSCRIPTEN}/cmake/Modules/Platform/Emscripten.cmake")
