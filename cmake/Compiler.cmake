# Language, warnings and the compiler cache.

set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_CXX_STANDARD 20)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Kind of build" FORCE)
  endif()

  # It is the quicker linker, and a debugging build links many programs.
  find_program(NATURAL_NINE_LLD ld.lld)
  if(NATURAL_NINE_LLD AND LINUX AND CMAKE_BUILD_TYPE STREQUAL "Debug")
    add_link_options(-fuse-ld=lld)
  endif()

  find_program(NATURAL_NINE_CCACHE ccache)
  if(NATURAL_NINE_CCACHE AND CMAKE_HOST_UNIX AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Relative paths let every checkout share one cache. Depend mode spares a run of the preprocessor.
    set(CMAKE_CXX_COMPILER_LAUNCHER
      env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}" CCACHE_NOHASHDIR=1 CCACHE_DEPEND=1 "${NATURAL_NINE_CCACHE}")
    set(CMAKE_C_COMPILER_LAUNCHER ${CMAKE_CXX_COMPILER_LAUNCHER})
  endif()
endif()

if(EMSCRIPTEN)
  add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions;-fno-rtti>")
  add_link_options(-fno-exceptions -Wno-version-check)
  foreach(language C CXX)
    set(CMAKE_${language}_FLAGS_MINSIZEREL "-Oz -flto -DNDEBUG")
    set(CMAKE_${language}_FLAGS_DEBUG "-O0")
  endforeach()
  set(CMAKE_EXE_LINKER_FLAGS_MINSIZEREL "")
  set(CMAKE_EXE_LINKER_FLAGS_DEBUG "--profiling-funcs")
endif()

function(natural_nine_warnings target)
  if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    target_compile_options(${target} PRIVATE
      -Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers
      # A fused multiply-add rounds differently, and every build must give the same figures.
      -ffp-contract=off)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC bug 105329: false alarms inside std::string at -O3.
    target_compile_options(${target} PRIVATE -Wno-restrict)
  endif()
  set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${NATURAL_NINE_WERROR})
endfunction()

# Headers take most of the time of most files, so NATURAL_NINE_UNITY compiles the files of a folder as one.
# scripts/lint compiles each file alone, and so finds a missing include.
function(natural_nine_unity target)
  if(NATURAL_NINE_UNITY)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    # GCC takes each of them for a header.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
  endif()
endfunction()
