# One libFuzzer program for each parser. The `fuzz` preset builds them, and scripts/stages/fuzz runs them.
if(NOT CMAKE_CXX_FLAGS_DEBUG MATCHES "fuzzer-no-link")
  return()
endif()

add_custom_target(fuzzers)
foreach(parser commands records histories lessons links answers catalogues scorecards bets)
  add_executable(fuzz_${parser} ${parser}.cpp)
  target_link_libraries(fuzz_${parser} PRIVATE baccarat_export baccarat_timeline baccarat_tutor)
  target_link_options(fuzz_${parser} PRIVATE -fsanitize=fuzzer)
  natural_nine_warnings(fuzz_${parser})
  add_dependencies(fuzzers fuzz_${parser})
endforeach()

# Two files of the application, which spares building the rest of it.
target_sources(fuzz_scorecards PRIVATE ../../src/app/score/scorecard.cpp ../../src/app/clock.cpp)
target_link_libraries(fuzz_scorecards PRIVATE baccarat_messages)
