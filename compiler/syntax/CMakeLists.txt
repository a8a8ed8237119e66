include(${PROJECT_SOURCE_DIR}/cmake/Antlr.cmake)

pile_layer(syntax PUBLIC pile_base PRIVATE pile_utfcpp)
pile_add_parser(pile_syntax ${PROJECT_SOURCE_DIR}/grammar/Pile.g4)
