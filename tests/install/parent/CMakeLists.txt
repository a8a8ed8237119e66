# A project that takes pilec in through FetchContent. Configuring it fails if pilec has changed any
# of its settings, or has brought along tests or rules for installing.
cmake_minimum_required(VERSION 3.25)
project(parent LANGUAGES CXX)

set(settings BUILD_SHARED_LIBS CMAKE_BUILD_TYPE CMAKE_CXX_EXTENSIONS CMAKE_CXX_FLAGS
             CMAKE_CXX_FLAGS_RELEASE CMAKE_CXX_STANDARD CMAKE_INSTALL_LIBDIR CMAKE_MODULE_PATH
             CMAKE_POSITION_INDEPENDENT_CODE CMAKE_PROJECT_NAME CMAKE_RUNTIME_OUTPUT_DIRECTORY)
foreach(setting IN LISTS settings)
  set(before_${setting} "${${setting}}")
endforeach()

include(FetchContent)
FetchContent_Declare(pilec SOURCE_DIR ${PILE_SOURCE})
FetchContent_MakeAvailable(pilec)

foreach(setting IN LISTS settings)
  if(NOT "${${setting}}" STREQUAL "${before_${setting}}")
    message(SEND_ERROR "${setting} has become ${${setting}}")
  endif()
endforeach()

foreach(property IN ITEMS COMPILE_DEFINITIONS COMPILE_OPTIONS LINK_LIBRARIES LINK_OPTIONS)
  get_target_property(value pilec::pilec INTERFACE_${property})
  if(value)
    message(SEND_ERROR "pilec::pilec passes on ${property}: ${value}")
  endif()
endforeach()

foreach(target IN ITEMS pile_test_support pile_installed)
  if(TARGET ${target})
    message(SEND_ERROR "The target ${target} is for pilec's own build")
  endif()
endforeach()
