include(${PROJECT_SOURCE_DIR}/cmake/Antlr.cmake)
find_package(utf8cpp REQUIRED)

pile_layer(syntax pile_base)
pile_add_parser(pile_syntax ${PROJECT_SOURCE_DIR}/grammar/Pile.g4)
target_link_libraries(pile_syntax PRIVATE $<BUILD_INTERFACE:utf8::cpp>)
