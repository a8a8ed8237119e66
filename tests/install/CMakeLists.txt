# None of these compiles pilec again.
if(PILE_INSTALL)
  set(prefix ${CMAKE_CURRENT_BINARY_DIR}/prefix)
  add_test(NAME install.remove COMMAND ${CMAKE_COMMAND} -E rm -rf ${prefix})
  add_test(NAME install.copy
           COMMAND ${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR} --prefix ${prefix})
  add_test(NAME install.use
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/use.sh ${prefix} $<IF:$<BOOL:${PILE_JIT}>,jit,no-jit>)
  add_test(NAME install.reference COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/reference.sh ${prefix})

  set_tests_properties(install.remove PROPERTIES FIXTURES_CLEANUP installed)
  set_tests_properties(install.copy PROPERTIES FIXTURES_SETUP installed)
  set_tests_properties(install.use install.reference PROPERTIES FIXTURES_REQUIRED installed)
  # A library built with a sanitizer can be linked only with the same compiler and flags.
  set(flags "${CMAKE_CXX_FLAGS} $<$<CONFIG:Release>:${CMAKE_CXX_FLAGS_RELEASE}>")
  set_tests_properties(
    install.use PROPERTIES ENVIRONMENT
    "CXX=${CMAKE_CXX_COMPILER};CXXFLAGS=${flags};CMAKE_GENERATOR=${CMAKE_GENERATOR}")
endif()

add_test(NAME install.subproject
         COMMAND ${CMAKE_COMMAND} --fresh -G ${CMAKE_GENERATOR} -S ${CMAKE_CURRENT_SOURCE_DIR}/parent
                 -B ${CMAKE_CURRENT_BINARY_DIR}/parent -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}
                 -DPILE_JIT=${PILE_JIT} -DPILE_SOURCE=${PROJECT_SOURCE_DIR})
