include(${PROJECT_SOURCE_DIR}/stdlib/Embed.cmake)

pile_layer(sema PUBLIC pile_base pile_ir PRIVATE pile_analysis pile_syntax)
pile_embed_library(${PROJECT_BINARY_DIR}/generated/stdlib/files.inc)
