find_program(PILE_LLVM_CONFIG NAMES llvm-config-19 llvm-config)
if(PILE_LLVM_CONFIG)
  execute_process(COMMAND ${PILE_LLVM_CONFIG} --cmakedir OUTPUT_VARIABLE llvm_hint
                  OUTPUT_STRIP_TRAILING_WHITESPACE)
endif()
find_package(LLVM 19.1 CONFIG QUIET HINTS ${llvm_hint})
if(NOT LLVM_FOUND)
  message(FATAL_ERROR "The JIT needs LLVM 19. Install it, or configure with -DPILE_JIT=OFF.")
endif()

# Static libraries, since the whole shared libLLVM takes twice as long to load.
llvm_map_components_to_libnames(llvm_libraries OrcJIT ScalarOpts ${LLVM_NATIVE_ARCH}CodeGen
                                ${LLVM_NATIVE_ARCH}Desc ${LLVM_NATIVE_ARCH}Info)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(pile_jit MODULE ${sources})
target_include_directories(pile_jit SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
# Of runtime/exec it takes only headers, compiled/abi.h and the types that it names, and no code.
target_link_libraries(pile_jit PRIVATE pile_ir pile_analysis ${llvm_libraries})
target_link_options(pile_jit PRIVATE -static-libstdc++ -static-libgcc LINKER:--exclude-libs,ALL
                    LINKER:--gc-sections LINKER:--as-needed $<$<CONFIG:Release>:LINKER:--strip-all>)
set_target_properties(
  pile_jit PROPERTIES PREFIX "" SUFFIX "" OUTPUT_NAME ${PILE_JIT_FILE}
                      LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${PILE_MODULE_FOLDER})
pile_hide_symbols(pile_jit)
