pile_layer(cli PUBLIC pile_base pile_ir pile_sema pile_exec pile_solve pile_query pile_report
               PRIVATE pile_syntax CLI11::CLI11)
set_source_files_properties(help.cpp PROPERTIES COMPILE_DEFINITIONS
                                                PILE_VERSION="${PROJECT_VERSION}")

add_executable(pilec main.cpp)
target_link_libraries(pilec PRIVATE pile_cli)
# Start-up is most of an exam task's time, and each shared library and relocation adds to it.
target_link_options(pilec PRIVATE -no-pie -static-libstdc++ -static-libgcc LINKER:--as-needed)
