# Highway's headers without its library; vector_targets.h says why.
add_library(pile_vectors INTERFACE)
target_include_directories(pile_vectors SYSTEM
                           INTERFACE $<TARGET_PROPERTY:hwy::hwy,INTERFACE_INCLUDE_DIRECTORIES>)

pile_layer(exec pile_analysis)
target_link_libraries(pile_exec PRIVATE pile_vectors Threads::Threads)
# The loops over columns are plain C++, and GCC vectorises those of unknown length only at -O3.
target_compile_options(pile_exec PRIVATE $<$<CONFIG:Release>:-O3>)

# The module lies at the same place relative to the program, whether built or installed.
set(PILE_JIT_FOLDER lib/pilec CACHE INTERNAL "")
set(PILE_JIT_FILE pile_jit-${PROJECT_VERSION}.so CACHE INTERNAL "")
set_source_files_properties(
  compiled/jit.cpp
  PROPERTIES COMPILE_DEFINITIONS
             PILE_JIT_MODULE="$<$<BOOL:${PILE_JIT}>:../${PILE_JIT_FOLDER}/${PILE_JIT_FILE}>")
target_link_libraries(pile_exec PRIVATE ${CMAKE_DL_LIBS})
if(PILE_JIT)
  add_dependencies(pile_exec pile_jit)
endif()
