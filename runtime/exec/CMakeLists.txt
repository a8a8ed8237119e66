pile_layer(exec PUBLIC pile_base pile_ir pile_analysis
                PRIVATE pile_vectors Threads::Threads ${CMAKE_DL_LIBS})
# The loops over columns are plain C++, and GCC vectorises those of unknown length only at -O3.
target_compile_options(pile_exec PRIVATE $<$<CONFIG:Release>:-O3>)

set_source_files_properties(
  compiled/jit.cpp
  PROPERTIES COMPILE_DEFINITIONS
             PILE_JIT_MODULE="$<$<BOOL:${PILE_JIT}>:../${PILE_MODULE_FOLDER}/${PILE_JIT_FILE}>")
if(PILE_JIT)
  add_dependencies(pile_exec pile_jit)
endif()
