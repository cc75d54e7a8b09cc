# scripts/bench builds this. The engine in it is the one that ships, with the flags that it ships with.

add_executable(engine_bench EXCLUDE_FROM_ALL engine_bench.cpp)
target_include_directories(engine_bench PRIVATE ..)
target_link_libraries(engine_bench PRIVATE baccarat_sim)
target_compile_options(engine_bench PRIVATE -O3)
natural_nine_warnings(engine_bench)
if(EMSCRIPTEN)
  set_target_properties(engine_bench PROPERTIES SUFFIX .cjs)
  target_link_options(engine_bench PRIVATE -O3 -sENVIRONMENT=node -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB --oformat=js)
endif()

add_executable(tournament_bench EXCLUDE_FROM_ALL tournament_bench.cpp)
target_include_directories(tournament_bench PRIVATE ..)
target_link_libraries(tournament_bench PRIVATE baccarat_tournament)
natural_nine_warnings(tournament_bench)
