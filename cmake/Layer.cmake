add_library(pile_options INTERFACE)
target_include_directories(pile_options INTERFACE ${PROJECT_SOURCE_DIR})
# Designated initialisers leave out the fields that keep their defaults.
target_compile_options(pile_options INTERFACE -Wall -Wextra -Wno-missing-field-initializers
                                              $<$<BOOL:${PILE_WERROR}>:-Werror>)

# For code that goes into a shared object, which exports only what it marks.
function(pile_hide_symbols target)
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON
                                             CXX_VISIBILITY_PRESET hidden
                                             VISIBILITY_INLINES_HIDDEN ON)
endfunction()

# pile_layer(NAME [PUBLIC LINKS...] [PRIVATE LINKS...]): the library pile_NAME, made of the sources
# under this folder, main.cpp apart. It links all that it includes: PUBLIC if a header that other
# layers see includes it.
function(pile_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/main.cpp)
  add_library(pile_${name} STATIC ${sources})
  target_link_libraries(pile_${name} PUBLIC pile_options ${ARGN})
  pile_hide_symbols(pile_${name})
endfunction()
