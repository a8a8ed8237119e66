cmake_minimum_required(VERSION 3.25)
project(pilec VERSION 0.1.0 LANGUAGES C CXX)

option(PILE_JIT "Build the LLVM module" ON)
option(PILE_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(PILE_WERROR "Treat compiler warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(cmake/Layer.cmake)
include(cmake/Dependencies.cmake)

pile_add_folders(compiler/* runtime/* cli)
if(PILE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
