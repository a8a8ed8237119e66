pile_test(random pile_cli)
# Unlike other tests, this one spends its time in its own solver.
target_compile_options(random_test PRIVATE -O1)
