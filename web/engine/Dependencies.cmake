# The native build's libraries, for WebAssembly: the system's header-only ones, and ANTLR's runtime
# compiled from its source.
set(PILE_SYSTEM_HEADERS /usr/include CACHE PATH "The folder that holds boost/, fmt/ and the rest")
set(PILE_ANTLR_SOURCE "" CACHE PATH "The source of the ANTLR C++ runtime")

# The system's folder also has its C library, which must not hide Emscripten's.
set(headers ${PROJECT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${headers})
foreach(folder IN ITEMS boost CLI fmt hwy nlohmann utf8cpp)
  file(CREATE_LINK ${PILE_SYSTEM_HEADERS}/${folder} ${headers}/${folder} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${headers})

# Answers find_package(`package`) with these targets, which have nothing to link.
function(pile_provide package)
  set(config ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${package}Config)
  file(WRITE ${config}.cmake "")
  file(WRITE ${config}Version.cmake "set(PACKAGE_VERSION_COMPATIBLE TRUE)\n")
  foreach(target IN LISTS ARGN)
    add_library(${target} INTERFACE IMPORTED GLOBAL)
    target_include_directories(${target} INTERFACE ${headers})
  endforeach()
endfunction()

pile_provide(Boost Boost::headers)
pile_provide(CLI11 CLI11::CLI11)
pile_provide(fmt fmt::fmt-header-only)
pile_provide(hwy hwy::hwy)
pile_provide(nlohmann_json nlohmann_json::nlohmann_json)
pile_provide(Threads Threads::Threads)
set(PILE_UTFCPP_INCLUDE ${headers}/utf8cpp CACHE PATH "")
target_compile_definitions(fmt::fmt-header-only INTERFACE FMT_HEADER_ONLY)

set(PILE_ANTLR_INCLUDE ${PILE_ANTLR_SOURCE}/runtime/src CACHE PATH "")
set(PILE_ANTLR_RUNTIME antlr_runtime CACHE STRING "")
file(GLOB_RECURSE antlr_sources ${PILE_ANTLR_INCLUDE}/*.cpp)
add_library(antlr_runtime STATIC ${antlr_sources})
target_include_directories(antlr_runtime PRIVATE ${PILE_ANTLR_INCLUDE})
target_compile_options(antlr_runtime PRIVATE -w)
set_target_properties(antlr_runtime PROPERTIES CXX_STANDARD 11 UNITY_BUILD ON
                                               UNITY_BUILD_BATCH_SIZE 40)
