# What release 1 gave. tests/web/release1.test.mjs has the element's part.

natural_nine_program(release1_program tests/release1/engine_program.cpp baccarat::engine)
if(TARGET baccarat)
  add_test(NAME release1
    COMMAND node "${CMAKE_CURRENT_SOURCE_DIR}/programs.test.mjs" $<TARGET_FILE:baccarat> $<TARGET_FILE:release1_program>)
endif()
