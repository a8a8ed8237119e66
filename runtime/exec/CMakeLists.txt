# Highway's headers without its library; vector_targets.h says why.
add_library(pile_vectors INTERFACE)
target_include_directories(pile_vectors SYSTEM
                           INTERFACE $<TARGET_PROPERTY:hwy::hwy,INTERFACE_INCLUDE_DIRECTORIES>)

pile_layer(exec pile_analysis)
target_link_libraries(pile_exec PRIVATE pile_vectors Threads::Threads)
# The loops over columns are plain C++, and GCC vectorises those of unknown length only at -O3.
target_compile_options(pile_exec PRIVATE $<$<CONFIG:Release>:-O3>)
