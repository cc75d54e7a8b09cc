# One libFuzzer program for each parser. The `fuzz` preset builds them, and scripts/stages/fuzz runs them.
if(NOT NATURAL_NINE_FUZZERS)
  return()
endif()

# The sanitized tests link the same libraries, so the engine's inner loops report their branches and no more.
add_compile_options(-fsanitize=fuzzer-no-link)
foreach(layer text roads record tournament messages json tutor import audit export timeline rules table odds)
  target_compile_options(baccarat_${layer} PRIVATE -fsanitize=fuzzer-no-link)
endforeach()
foreach(layer rules table odds)
  target_compile_options(baccarat_${layer} PRIVATE -fno-sanitize-coverage=trace-cmp,stack-depth)
endforeach()

add_custom_target(fuzzers)
foreach(parser commands records histories lessons links answers catalogues scorecards bets)
  add_executable(fuzz_${parser} ${parser}.cpp)
  target_link_libraries(fuzz_${parser} PRIVATE baccarat_export baccarat_timeline baccarat_tutor)
  target_link_options(fuzz_${parser} PRIVATE -fsanitize=fuzzer)
  natural_nine_warnings(fuzz_${parser})
  add_dependencies(fuzzers fuzz_${parser})
endforeach()

# Two files of the application, which spares the rest of it from being traced.
target_sources(fuzz_scorecards PRIVATE ../../src/app/score/scorecard.cpp ../../src/app/clock.cpp)
target_link_libraries(fuzz_scorecards PRIVATE baccarat_messages)
