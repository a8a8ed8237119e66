pile_layer(cli pile_report pile_sema)
target_link_libraries(pile_cli PRIVATE CLI11::CLI11)
set_source_files_properties(help.cpp PROPERTIES COMPILE_DEFINITIONS
                                                PILE_VERSION="${PROJECT_VERSION}")

# main.cpp belongs to the program, not to the library.
get_target_property(sources pile_cli SOURCES)
list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/main.cpp)
set_target_properties(pile_cli PROPERTIES SOURCES "${sources}")

add_executable(pilec main.cpp)
target_link_libraries(pilec PRIVATE pile_cli)
# Start-up is most of an exam task's time, and each shared library and relocation adds to it.
target_link_options(pilec PRIVATE -no-pie -static-libstdc++ -static-libgcc LINKER:--as-needed)
