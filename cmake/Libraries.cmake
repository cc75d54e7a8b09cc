# Finds other people's libraries. None of them is kept in this repository.

if(DEFINED ENV{NATURAL_NINE_CACHE})
  set(natural_nine_cache "$ENV{NATURAL_NINE_CACHE}")
elseif(DEFINED ENV{XDG_CACHE_HOME})
  set(natural_nine_cache "$ENV{XDG_CACHE_HOME}/natural-nine")
else()
  set(natural_nine_cache "$ENV{HOME}/.cache/natural-nine")
endif()

# Header-only libraries come from the build machine, whatever the target.
function(natural_nine_find_header variable header package)
  find_path(${variable} ${header} PATHS /usr/include /usr/local/include /opt/homebrew/include NO_CMAKE_FIND_ROOT_PATH)
  if(NOT ${variable})
    message(FATAL_ERROR "${header} is missing. Install ${package}, or set ${variable} to its include folder.")
  endif()
endfunction()

function(natural_nine_use_headers target folder library)
  if(CMAKE_CROSSCOMPILING)
    # The rest of that folder holds the build machine's C library.
    file(COPY "${folder}/${library}" DESTINATION "${PROJECT_BINARY_DIR}/generated/include")
    set(folder "${PROJECT_BINARY_DIR}/generated/include")
  endif()
  target_include_directories(${target} SYSTEM PUBLIC "$<BUILD_INTERFACE:${folder}>")
endfunction()

function(natural_nine_use_rapidjson target)
  natural_nine_find_header(RAPIDJSON_INCLUDE_DIR rapidjson/writer.h rapidjson-dev)
  natural_nine_use_headers(${target} "${RAPIDJSON_INCLUDE_DIR}" rapidjson)
endfunction()

function(natural_nine_use_cli11 target)
  natural_nine_find_header(CLI11_INCLUDE_DIR CLI/CLI.hpp libcli11-dev)
  natural_nine_use_headers(${target} "${CLI11_INCLUDE_DIR}" CLI)
endfunction()

# iconv, and what reads a workbook. Static copies come first, so that a packaged program needs nothing installed.
function(natural_nine_use_file_readers target)
  find_package(Iconv REQUIRED)
  target_link_libraries(${target} PRIVATE Iconv::Iconv)
  foreach(entry IN ITEMS "minizip;minizip/unzip.h;libminizip-dev" "z;zlib.h;zlib1g-dev" "expat;expat.h;libexpat1-dev")
    list(POP_FRONT entry name header package)
    natural_nine_find_header(${name}_INCLUDE_DIR ${header} ${package})
    find_library(${name}_LIBRARY NAMES lib${name}.a ${name} HINTS "${${name}_INCLUDE_DIR}/../lib" REQUIRED)
    target_include_directories(${target} SYSTEM PRIVATE "${${name}_INCLUDE_DIR}")
    target_link_libraries(${target} PRIVATE "${${name}_LIBRARY}")
  endforeach()
endfunction()

# Only text/clusters.hpp needs it. An installed engine brings its own copy, and one that is built alone on a machine
# without it goes without that header.
function(natural_nine_use_utf8proc target)
  find_path(utf8proc_INCLUDE_DIR utf8proc.h PATHS /opt/homebrew/include)
  find_library(utf8proc_LIBRARY NAMES libutf8proc.a HINTS "${utf8proc_INCLUDE_DIR}/../lib")
  if(utf8proc_INCLUDE_DIR AND utf8proc_LIBRARY)
    target_include_directories(${target} SYSTEM PRIVATE "${utf8proc_INCLUDE_DIR}")
    target_link_libraries(${target} PRIVATE "$<BUILD_INTERFACE:${utf8proc_LIBRARY}>"
      "$<INSTALL_INTERFACE:$<INSTALL_PREFIX>/lib/natural-nine/libutf8proc.a>")
  elseif(NATURAL_NINE_CLI OR NATURAL_NINE_TABLE OR NATURAL_NINE_TESTS)
    message(FATAL_ERROR "utf8proc is missing. Install libutf8proc-dev, or set utf8proc_INCLUDE_DIR and utf8proc_LIBRARY.")
  else()
    set_source_files_properties(src/text/clusters.cpp src/text/graphemes.cpp PROPERTIES HEADER_FILE_ONLY ON)
  endif()
endfunction()

# Points `variable` at the source of imgui or sdl, which is fetched once for each user.
function(natural_nine_find_source variable name)
  set(${variable} "" CACHE PATH "A copy of the source of ${name}; fetched if empty")
  if(${variable})
    return()
  endif()
  if(NOT EXISTS "${natural_nine_cache}/sources/${name}")
    execute_process(COMMAND "${PROJECT_SOURCE_DIR}/scripts/setup" sources COMMAND_ERROR_IS_FATAL ANY)
  endif()
  set(${variable} "${natural_nine_cache}/sources/${name}" PARENT_SCOPE)
endfunction()
