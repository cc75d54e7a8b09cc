# Another project's use of the engine: installed, or fetched from the git repository at ENGINE_URL.
cmake_minimum_required(VERSION 3.25)
project(Consumer LANGUAGES CXX)

if(ENGINE_URL)
  include(FetchContent)
  FetchContent_Declare(NaturalNine GIT_REPOSITORY "${ENGINE_URL}" GIT_TAG main)
  FetchContent_MakeAvailable(NaturalNine)
else()
  find_package(NaturalNine 1 REQUIRED)
endif()

add_executable(consumer main.cpp ${MORE_SOURCES})
target_link_libraries(consumer PRIVATE baccarat::engine)

if(EXISTS "${PROJECT_SOURCE_DIR}/release1.cpp")
  add_executable(release1 release1.cpp)
  target_link_libraries(release1 PRIVATE baccarat::engine)
endif()
