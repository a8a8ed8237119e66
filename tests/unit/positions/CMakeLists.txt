pile_test(positions pile_cli pile_test_support nlohmann_json::nlohmann_json)
