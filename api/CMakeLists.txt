# Shared, with every layer inside: a program that uses it needs none of their dependencies to build,
# and the JIT module is found beside it wherever that program lies.
add_library(pile_api SHARED pilec.cpp)
add_library(pilec::pilec ALIAS pile_api)
target_sources(pile_api PUBLIC FILE_SET HEADERS BASE_DIRS include FILES include/pilec/pilec.h)
target_compile_features(pile_api INTERFACE cxx_std_17)
target_link_libraries(pile_api PRIVATE pile_base pile_ir pile_sema pile_exec pile_solve pile_query
                                       pile_report pile_cli)
pile_hide_symbols(pile_api)

set(exports ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
target_link_options(pile_api PRIVATE LINKER:--version-script=${exports} LINKER:--as-needed)
set_target_properties(
  pile_api PROPERTIES OUTPUT_NAME pilec EXPORT_NAME pilec LINK_DEPENDS ${exports}
                      VERSION ${PROJECT_VERSION}
                      SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR}
                      LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${PILE_LIBRARY_FOLDER})
