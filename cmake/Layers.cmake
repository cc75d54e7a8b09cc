# Each folder of src is a static library, baccarat::FOLDER. A main.cpp belongs to a program instead.

file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/generated/empty.cpp" CONTENT "")

function(natural_nine_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/${name}/*.cpp")
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  if(NOT sources)
    set(sources "${PROJECT_BINARY_DIR}/generated/empty.cpp")
  endif()

  set(target baccarat_${name})
  add_library(${target} STATIC ${sources})
  add_library(baccarat::${name} ALIAS ${target})
  set_target_properties(${target} PROPERTIES
    EXPORT_NAME ${name} ARCHIVE_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_compile_definitions(${target} PRIVATE NATURAL_NINE_VERSION="${PROJECT_VERSION}")
  target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>")
  list(TRANSFORM layer_USES PREPEND baccarat_)
  target_link_libraries(${target} PUBLIC ${layer_USES})
  natural_nine_warnings(${target})
endfunction()

function(natural_nine_program name main)
  if(NOT EXISTS "${PROJECT_SOURCE_DIR}/${main}")
    return()
  endif()
  add_executable(${name} "${PROJECT_SOURCE_DIR}/${main}")
  target_compile_definitions(${name} PRIVATE NATURAL_NINE_VERSION="${PROJECT_VERSION}")
  target_link_libraries(${name} PRIVATE ${ARGN})
  natural_nine_warnings(${name})
endfunction()
