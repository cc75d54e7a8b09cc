# Makes messages/topics.hpp from src/messages/topics.json, which web/app/messages.ts reads as well.

# Appends an enumeration of the keys of the object at the path in ARGN, and their spellings, to `topics_header`.
function(natural_nine_enumerate type json)
  string(JSON object GET "${json}" ${ARGN})
  string(JSON count LENGTH "${object}")
  math(EXPR last "${count} - 1")
  foreach(index RANGE ${last})
    string(JSON key MEMBER "${object}" ${index})
    string(REPLACE "-" "_" enumerator "${key}")
    string(APPEND enumerators "${enumerator}, ")
    string(APPEND spellings "\"${key}\", ")
  endforeach()
  string(APPEND topics_header "enum class ${type} : std::uint8_t { ${enumerators}};\n"
    "template <>\ninline constexpr std::array<std::string_view, ${count}> spellings<${type}>{${spellings}};\n\n")
  set(topics_header "${topics_header}" PARENT_SCOPE)
endfunction()

function(natural_nine_generate_topics target)
  set(source "${PROJECT_SOURCE_DIR}/src/messages/topics.json")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${source}")
  file(READ "${source}" json)

  set(topics_header "#pragma once\n\n#include <array>\n#include <cstdint>\n#include <string_view>\n\n")
  string(APPEND topics_header "namespace baccarat {\n\n"
    "template <class T>\ninline constexpr std::array<std::string_view, 0> spellings{};\n\n")
  natural_nine_enumerate(ToApp "${json}" toApp)
  natural_nine_enumerate(ToHost "${json}" toHost)
  string(JSON count LENGTH "${json}" names)
  math(EXPR last "${count} - 1")
  foreach(index RANGE ${last})
    string(JSON type MEMBER "${json}" names ${index})
    natural_nine_enumerate(${type} "${json}" names ${type})
  endforeach()

  set(folder "${PROJECT_BINARY_DIR}/generated/topics")
  file(CONFIGURE OUTPUT "${folder}/messages/topics.hpp" CONTENT "${topics_header}}\n")
  target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${folder}>")
endfunction()
