add_executable(write_reference completion.cpp main.cpp man_page.cpp)
target_link_libraries(write_reference PRIVATE pile_base pile_cli)
target_compile_definitions(
  write_reference PRIVATE PILE_VERSION="${PROJECT_VERSION}" PILE_DOC_FOLDER="${PILE_DOC_FOLDER}"
                          PILE_SAMPLES_FOLDER="${PILE_SAMPLES_FOLDER}")

set(written pilec.1 pilec.ru.1 pilec.bash pilec.zsh pilec.fish)
add_custom_command(OUTPUT ${written} COMMAND write_reference DEPENDS write_reference
                   COMMENT "Writing the man pages and completions")
add_custom_target(pile_reference ALL DEPENDS ${written})

function(pile_install_written file folder name)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${file} DESTINATION share/${folder} RENAME ${name})
endfunction()
pile_install_written(pilec.1 man/man1 pilec.1)
pile_install_written(pilec.ru.1 man/ru/man1 pilec.1)
pile_install_written(pilec.bash bash-completion/completions pilec)
pile_install_written(pilec.zsh zsh/site-functions _pilec)
pile_install_written(pilec.fish fish/vendor_completions.d pilec.fish)
