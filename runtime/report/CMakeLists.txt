pile_layer(report pile_query)

find_package(utf8cpp REQUIRED)
target_link_libraries(pile_report PRIVATE fmt::fmt-header-only utf8cpp nlohmann_json::nlohmann_json)
