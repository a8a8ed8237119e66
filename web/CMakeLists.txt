# The command as a WebAssembly module. web/run configures this with Emscripten's toolchain.
cmake_minimum_required(VERSION 3.25)
project(pilec_web LANGUAGES C CXX)

# MEMORY64=2 compiles with 64-bit pointers, size_t and long, as on the platforms that the solvers
# are tested on, so no size can be cut short. The linker then lowers it to ordinary 32-bit
# WebAssembly, which every browser runs.
set(machine -sMEMORY64=2 -fwasm-exceptions)
add_compile_options(${machine})
add_link_options(${machine} -Wno-experimental -Wno-version-check)
set(CMAKE_CXX_COMPILE_OPTIONS_PIC "")  # nothing is loaded at run time

include(engine/Dependencies.cmake)

set(PILE_JIT OFF CACHE BOOL "")
add_subdirectory(.. pilec EXCLUDE_FROM_ALL)
target_compile_options(pile_options INTERFACE -Wno-experimental)  # MEMORY64, on every file

# Reading the standard headers is most of the time that each file takes to compile.
target_precompile_headers(
  pile_base PRIVATE <algorithm> <chrono> <functional> <map> <memory> <optional> <ranges> <set>
  <span> <sstream> <string> <thread> <unordered_map> <variant> <vector>)
foreach(layer IN ITEMS ir analysis sema exec solve verify query report cli)
  target_precompile_headers(pile_${layer} REUSE_FROM pile_base)
endforeach()

add_executable(engine engine/call.cpp)
target_compile_features(engine PRIVATE cxx_std_20)
target_link_libraries(engine PRIVATE pile_cli nlohmann_json::nlohmann_json)
set_target_properties(engine PROPERTIES OUTPUT_NAME pilec SUFFIX .mjs)
target_link_options(
  engine PRIVATE
  --no-entry -sENVIRONMENT=worker -sEXPORTED_RUNTIME_METHODS=ccall -sDYNAMIC_EXECUTION=0
  -sINCOMING_MODULE_JS_API=instantiateWasm,locateFile -sUSE_ES6_IMPORT_META=0
  # As much stack as a native main thread has, below the data so that an overflow traps.
  -sSTACK_SIZE=8MB -Wl,--stack-first
  # Room for the tables that src/engine/call.ts allows, and for what is not counted as a table.
  -sINITIAL_MEMORY=32MB -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=1GB)
