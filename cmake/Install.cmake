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
  install(DIRECTORY src/${layer} DESTINATION "${headers}" FILES_MATCHING PATTERN "*.hpp")
endforeach()
install(TARGETS baccarat_engine EXPORT NaturalNine)

set(package "${CMAKE_INSTALL_LIBDIR}/cmake/NaturalNine")
install(EXPORT NaturalNine NAMESPACE baccarat:: FILE NaturalNineConfig.cmake DESTINATION "${package}")
write_basic_package_version_file(NaturalNineConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES "${PROJECT_BINARY_DIR}/NaturalNineConfigVersion.cmake" DESTINATION "${package}")

string(TOLOWER "natural-nine-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}" CPACK_PACKAGE_FILE_NAME)
set(CPACK_GENERATOR TGZ)
set(CPACK_STRIP_FILES ON)
include(CPack)
