pile_test(api pilec::pilec)
target_compile_definitions(api_test PRIVATE PILE_HAS_JIT=$<BOOL:${PILE_JIT}>)
target_link_libraries(api_test PRIVATE pile_options Threads::Threads)
