file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(pile_test_support STATIC ${sources})
target_link_libraries(pile_test_support PUBLIC pile_sema pile_solve)
