add_dependencies(test_docs baccarat)
target_compile_definitions(test_docs PRIVATE BACCARAT_FOLDER="${PROJECT_BINARY_DIR}")
