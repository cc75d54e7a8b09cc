# command.wasm: the `baccarat` program itself, with its files in memory. web/engine makes natural-nine/engine of it.

natural_nine_program(command src/cli/main.cpp baccarat_cli)
target_sources(command PRIVATE src/platform/web/browser_graphemes.cpp src/platform/web/worker_plumbing.cpp)
set_target_properties(command PROPERTIES SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/wasm")

# Only this layer throws and catches. It stays out of link-time optimisation, which would find that the layers below
# were compiled never to throw, and drop the handlers for what its own listeners throw through them.
foreach(target baccarat_cli command)
  foreach(property COMPILE_OPTIONS LINK_OPTIONS)
    get_target_property(options ${target} ${property})
    string(REPLACE -fno-exceptions -fwasm-exceptions options "${options}")
    set_target_properties(${target} PROPERTIES ${property} "${options}")
  endforeach()
  target_compile_options(${target} PRIVATE -fno-lto)
endforeach()

# The loader for the web needs nothing that Node lacks, once it is handed its wasm and does not assert where it is.
target_link_options(command PRIVATE
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sASSERTIONS=0 -sINVOKE_RUN=0
  -sINCOMING_MODULE_JS_API=instantiateWasm -sEXPORTED_RUNTIME_METHODS=HEAPU8,FS,callMain
  -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB -sINITIAL_HEAP=4MB -sDYNAMIC_EXECUTION=0)
