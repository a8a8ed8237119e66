# The build folder is laid out as an installation is. Both the program and the shared library lie
# one folder deep, so one relative path leads from either of them to the JIT module.
set(PILE_PROGRAM_FOLDER bin)
set(PILE_LIBRARY_FOLDER lib)
set(PILE_MODULE_FOLDER lib/pilec)
set(PILE_JIT_FILE pile_jit-${PROJECT_VERSION}.so)

set(PILE_SAMPLES_FOLDER share/pilec/samples)
set(PILE_DOC_FOLDER share/doc/pilec)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${PILE_PROGRAM_FOLDER})
