add_subdirectory(reference)

# All that must be built before installing.
add_custom_target(pile_installed)
add_dependencies(pile_installed pilec pile_api pile_reference)

install(TARGETS pilec RUNTIME DESTINATION ${PILE_PROGRAM_FOLDER})
if(PILE_JIT)
  install(TARGETS pile_jit LIBRARY DESTINATION ${PILE_MODULE_FOLDER})
endif()

# The library, for find_package(pilec). It has no dependencies to find, so its exported target is
# the whole config.
include(CMakePackageConfigHelpers)
set(config_folder ${PILE_LIBRARY_FOLDER}/cmake/pilec)
install(TARGETS pile_api EXPORT pilec LIBRARY DESTINATION ${PILE_LIBRARY_FOLDER}
        FILE_SET HEADERS DESTINATION include INCLUDES DESTINATION include)
install(EXPORT pilec NAMESPACE pilec:: FILE pilecConfig.cmake DESTINATION ${config_folder})
write_basic_package_version_file(pilecConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/pilecConfigVersion.cmake DESTINATION ${config_folder})

# The library takes along the ANTLR runtime that it was built with, since no other version will do.
file(REAL_PATH ${PILE_ANTLR_SHARED_RUNTIME} antlr_runtime)
install(FILES ${antlr_runtime} DESTINATION ${PILE_MODULE_FOLDER})
cmake_path(RELATIVE_PATH PILE_MODULE_FOLDER BASE_DIRECTORY ${PILE_LIBRARY_FOLDER} OUTPUT_VARIABLE way)
set_target_properties(pile_api PROPERTIES INSTALL_RPATH $ORIGIN/${way})

# The samples lie apart from the documents, which some systems leave out; a link keeps the
# documents' references to them working.
install(DIRECTORY ../samples/ DESTINATION ${PILE_SAMPLES_FOLDER})
cmake_path(RELATIVE_PATH PILE_SAMPLES_FOLDER BASE_DIRECTORY ${PILE_DOC_FOLDER} OUTPUT_VARIABLE way)
file(CREATE_LINK ${way} ${CMAKE_CURRENT_BINARY_DIR}/samples SYMBOLIC)
install(FILES ../README.md ../README.ru.md ../CHANGELOG.md ../CONTRIBUTING.md ../LICENSE
              ${CMAKE_CURRENT_BINARY_DIR}/samples DESTINATION ${PILE_DOC_FOLDER})
install(DIRECTORY ../docs ../examples DESTINATION ${PILE_DOC_FOLDER})

# CPack writes into the top build folder, which inside another project is not ours.
if(PROJECT_IS_TOP_LEVEL)
  include(Packages.cmake)
endif()
