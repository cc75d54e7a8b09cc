# cmake --install and CPack: the programs that were built, and the engine as the package NaturalNine.

if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()
include(cmake/Notices.cmake)
if(EMSCRIPTEN)
  return()
endif()

set(CMAKE_INSTALL_DOCDIR share/doc/natural-nine CACHE PATH "Where the licence and notices go")
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

foreach(program baccarat baccarat-table)
  if(TARGET ${program})
    install(TARGETS ${program})
  endif()
endforeach()
install(FILES LICENSE "${PROJECT_BINARY_DIR}/NOTICES.txt" TYPE DOC)

set(headers "${CMAKE_INSTALL_INCLUDEDIR}/natural-nine")
foreach(layer IN LISTS natural_nine_engine)
  install(TARGETS baccarat_${layer} EXPORT NaturalNine INCLUDES DESTINATION "${headers}")
endforeach()

# The headers that docs/installing.md names, and those that they include.
function(natural_nine_install_headers)
  foreach(header IN LISTS ARGN)
    get_property(is_installed GLOBAL PROPERTY "natural_nine_installed_${header}" SET)
    if(NOT is_installed)
      set_property(GLOBAL PROPERTY "natural_nine_installed_${header}" ON)
      cmake_path(GET header PARENT_PATH folder)
      install(FILES src/${header} DESTINATION "${headers}/${folder}")
      file(STRINGS src/${header} included REGEX "^#include \"")
      list(TRANSFORM included REPLACE "^#include \"(.*)\".*" "\\1")
      natural_nine_install_headers(${included})
    endif()
  endforeach()
endfunction()
natural_nine_install_headers(
  rules/bets.hpp rules/drawing.hpp table/shuffle.hpp table/table.hpp roads/roads.hpp
  odds/odds.hpp odds/pair_counts.hpp odds/round_counts.hpp record/claims.hpp record/recorder.hpp record/replayer.hpp
  text/catalogue.hpp text/font.hpp text/strings.hpp text/utf8.hpp)
install(TARGETS baccarat_engine EXPORT NaturalNine)
if(utf8proc_LIBRARY)
  install(FILES "${utf8proc_LIBRARY}" DESTINATION lib/natural-nine)
endif()

set(package "${CMAKE_INSTALL_LIBDIR}/cmake/NaturalNine")
install(EXPORT NaturalNine NAMESPACE baccarat:: FILE NaturalNineConfig.cmake DESTINATION "${package}")
write_basic_package_version_file(NaturalNineConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES "${PROJECT_BINARY_DIR}/NaturalNineConfigVersion.cmake" DESTINATION "${package}")

string(TOLOWER "natural-nine-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}" CPACK_PACKAGE_FILE_NAME)
set(CPACK_GENERATOR TGZ)
set(CPACK_STRIP_FILES ON)
include(CPack)
