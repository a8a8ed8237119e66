add_library(pile_options INTERFACE)
target_include_directories(pile_options INTERFACE ${PROJECT_SOURCE_DIR})
# Designated initialisers leave out the fields that keep their defaults.
target_compile_options(pile_options INTERFACE -Wall -Wextra -Wno-missing-field-initializers
                                              $<$<BOOL:${PILE_WERROR}>:-Werror>)

# pile_layer(NAME LINKS...): the library pile_NAME, made of every source under this folder.
function(pile_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_library(pile_${name} STATIC ${sources})
  target_link_libraries(pile_${name} PUBLIC pile_options ${ARGN})
  # The JIT module is a shared object that links some of the layers.
  set_target_properties(pile_${name} PROPERTIES POSITION_INDEPENDENT_CODE ON
                                                CXX_VISIBILITY_PRESET hidden
                                                VISIBILITY_INLINES_HIDDEN ON)
endfunction()

# Adds each folder that matches a pattern and has a CMakeLists.txt.
function(pile_add_folders)
  list(TRANSFORM ARGN APPEND /CMakeLists.txt)
  file(GLOB lists CONFIGURE_DEPENDS ${ARGN})
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
  endforeach()
endfunction()
