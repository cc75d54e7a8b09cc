# Writes NOTICES.txt in the build folder: our licence, and that of everything that this build ships.

set(notices "Natural Nine" "${PROJECT_SOURCE_DIR}/LICENSE")
if(utf8proc_LIBRARY)
  list(APPEND notices utf8proc "${CMAKE_CURRENT_LIST_DIR}/notices/utf8proc.txt")
endif()
if(TARGET baccarat_json)
  list(APPEND notices RapidJSON "${CMAKE_CURRENT_LIST_DIR}/notices/rapidjson.txt")
endif()
if(TARGET baccarat_import AND NOT EMSCRIPTEN)
  list(APPEND notices
    Expat "${CMAKE_CURRENT_LIST_DIR}/notices/expat.txt"
    "zlib and minizip" "${CMAKE_CURRENT_LIST_DIR}/notices/zlib.txt")
endif()
if(TARGET baccarat_cli)
  list(APPEND notices CLI11 "${CMAKE_CURRENT_LIST_DIR}/notices/cli11.txt")
endif()
if(TARGET imgui)
  list(APPEND notices
    "Dear ImGui" "${IMGUI_SOURCE_DIR}/LICENSE.txt"
    "stb, within Dear ImGui" "${CMAKE_CURRENT_LIST_DIR}/notices/stb.txt"
    Inter "${PROJECT_SOURCE_DIR}/assets/fonts/OFL.txt")
endif()
# On the desktop, SDL, Pango and the C and C++ libraries are the system's.
if(TARGET sdl)
  # Homebrew moves this one up a folder, and Debian to its documentation.
  find_file(emscripten_licence NAMES LICENSE copyright
    PATHS "${EMSCRIPTEN_ROOT_PATH}" "${EMSCRIPTEN_ROOT_PATH}/.." "${EMSCRIPTEN_ROOT_PATH}/../doc/emscripten"
    NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH NO_CACHE REQUIRED)
  list(APPEND notices
    fflate "${PROJECT_SOURCE_DIR}/node_modules/fflate/LICENSE"
    saxes "${CMAKE_CURRENT_LIST_DIR}/notices/saxes.txt"
    xmlchars "${PROJECT_SOURCE_DIR}/node_modules/xmlchars/LICENSE"
    SDL "${SDL_SOURCE_DIR}/LICENSE.txt"
    Emscripten "${emscripten_licence}"
    musl "${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT"
    "LLVM: libc++, libc++abi and compiler-rt" "${EMSCRIPTEN_ROOT_PATH}/system/lib/libcxx/LICENSE.TXT")
endif()

set(all_notices "")
while(notices)
  list(POP_FRONT notices title file)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
  file(READ "${file}" text)
  string(REGEX REPLACE "." "=" underline "${title}")
  string(APPEND all_notices "${title}\n${underline}\n\n${text}\n\n")
endwhile()
file(WRITE "${PROJECT_BINARY_DIR}/NOTICES.txt" "${all_notices}")
