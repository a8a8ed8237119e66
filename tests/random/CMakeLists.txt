pile_test(random pile_cli)
# Unlike other tests, this one spends its time in its own solver.
target_compile_options(random_test PRIVATE -O1)
set_source_files_properties(
  writer.cpp PROPERTIES COMPILE_DEFINITIONS PILE_IMPORTED="${CMAKE_CURRENT_SOURCE_DIR}/imported.pile")
