file(GLOB headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
     ${PROJECT_SOURCE_DIR}/compiler/messages/*.h)
list(TRANSFORM headers REPLACE "(.+)" "#include \"\\1\"\n")
string(JOIN "" includes ${headers})
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/all_messages.inc CONTENT "@includes@" @ONLY)

pile_test(catalogue pile_base)
target_include_directories(catalogue_test PRIVATE ${PROJECT_BINARY_DIR}/generated)
