# The static site: table.wasm for the page, jobs.wasm for its worker, and the files around them.

include(cmake/WebSdl.cmake)
natural_nine_layer(platform USES ui WITHOUT "(desktop|web)")
target_link_libraries(baccarat_platform PUBLIC sdl)

function(natural_nine_wasm name main library)
  natural_nine_program(${name} ${main} ${library})
  set_target_properties(${name} PROPERTIES SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/wasm")
  target_link_options(${name} PRIVATE
    --no-entry -sMODULARIZE -sEXPORT_ES6 -sINCOMING_MODULE_JS_API=instantiateWasm
    -sEXPORTED_FUNCTIONS=_malloc,_free -sEXPORTED_RUNTIME_METHODS=HEAPU8
    -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sINITIAL_HEAP=4MB
    -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0 -sSUPPORT_LONGJMP=0 -sTEXTDECODER=2 ${ARGN})
endfunction()

natural_nine_wasm(table src/platform/web/bridge.cpp baccarat_platform
  -sENVIRONMENT=web -sMALLOC=emmalloc
  -sGL_ENABLE_GET_PROC_ADDRESS=0 -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0 -sGL_SUPPORT_SIMPLE_ENABLE_EXTENSIONS=0
  -sGL_EMULATE_GLES_VERSION_STRING_FORMAT=0 -sGL_EXTENSIONS_IN_PREFIXED_FORMAT=0 -sGL_TRACK_ERRORS=0
  -sGL_POOL_TEMP_BUFFERS=0)

# A function that is inlined into its only caller makes the file shorter, but the gzip of it longer.
# The threshold cancels the bonus that LLVM gives such a call.
if(NOT CMAKE_BUILD_TYPE STREQUAL "Debug")
  target_link_options(table PRIVATE
    LINKER:-mllvm,-inline-threshold=-15000 -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=20)
endif()

# scripts/site/split.mjs needs the functions' names, room in their table, and the Binaryen that linked them.
target_link_options(table PRIVATE --profiling-funcs -sALLOW_TABLE_GROWTH)
execute_process(COMMAND "${NATURAL_NINE_EMSCRIPTEN}/em-config" BINARYEN_ROOT
  OUTPUT_VARIABLE binaryen OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)

target_sources(table PRIVATE src/platform/web/browser_shaper.cpp src/platform/web/webgl_renderer.cpp)
target_sources(table PRIVATE src/platform/web/browser_graphemes.cpp)

# This decides whether the game is playable without WebGL.
set_source_files_properties(src/platform/rasteriser.cpp PROPERTIES COMPILE_OPTIONS -O2)

# The worker's code is fetched only when it is needed, so it is built for speed rather than size.
natural_nine_wasm(jobs src/platform/web/worker.cpp baccarat_jobs -sENVIRONMENT=worker $<$<NOT:$<CONFIG:Debug>>:-O3>)
target_sources(jobs PRIVATE src/platform/web/worker_plumbing.cpp)
foreach(layer sim import audit export timeline jobs)
  target_compile_options(baccarat_${layer} PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O3>)
endforeach()

# scripts/checks/catalogue.mjs fails if either program asks for a sentence that it has left out. The English of
# the second download comes with its code, where the program is split.
set(left_out "audit|cli[^/]*|desktop|figure|files|history|import|page|scorm|worksheet")
set(rest_english "big-table|chips|count|dialogs|ending|exam|exhibit|glossary|odds|pick|score|squeeze|tournament|viewer")
if(NOT CMAKE_BUILD_TYPE STREQUAL "Debug")
  string(APPEND left_out "|${rest_english}")
endif()
natural_nine_embed_catalogue(table "${left_out}")
natural_nine_embed_catalogue(jobs "big-table|chips|cli[^/]*|dealer|desktop|dialogs|ending|exam|exhibit|figure|glossary|learn|page|score|scorm|screen|squeeze|tutor|viewer|worksheet")

# The exceptions: the table's hot files, and the files that the screens need.
set_source_files_properties(src/odds/round_counts.cpp src/table/shuffle.cpp src/ui/play/bent_card.cpp
  PROPERTIES COMPILE_OPTIONS -O2)
set_source_files_properties(src/sim/plan.cpp src/sim/report_words.cpp src/sim/simulation_json.cpp
  src/sim/simulation_job_json.cpp src/sim/pick.cpp src/sim/count/count_plan.cpp src/sim/count/count_report.cpp
  src/sim/count/count_words.cpp src/sim/count/tags.cpp src/timeline/job_messages.cpp src/timeline/timeline.cpp
  PROPERTIES COMPILE_OPTIONS $<$<NOT:$<CONFIG:Debug>>:-Oz>)
if(NATURAL_NINE_TESTS)
  add_subdirectory(tests/bench)
endif()

find_program(NATURAL_NINE_NODE node HINTS "${natural_nine_cache}/bin" REQUIRED)
# Parting and packing the wasm is slow, so the site is made again only when something that it reads has changed.
file(GLOB_RECURSE site_sources CONFIGURE_DEPENDS assets/* cmake/notices/* scripts/site/* web/*)
add_custom_command(OUTPUT site/index.html
  COMMAND "${NATURAL_NINE_NODE}" "${PROJECT_SOURCE_DIR}/scripts/site/build.mjs" "${PROJECT_BINARY_DIR}" $<CONFIG>
          ${PROJECT_VERSION} "${binaryen}/bin" "${rest_english}"
  DEPENDS table jobs command ${site_sources}
          LICENSE cmake/Notices.cmake docs/lessons.md package-lock.json shell.html tsconfig.json
  COMMENT "Bundling the site"
  VERBATIM)
add_custom_target(site ALL DEPENDS site/index.html)
