include(${PROJECT_SOURCE_DIR}/stdlib/Embed.cmake)

pile_layer(sema pile_ir)
target_link_libraries(pile_sema PRIVATE pile_analysis pile_syntax)
pile_embed_library(${PROJECT_BINARY_DIR}/generated/stdlib/files.inc)
