pile_layer(report PUBLIC pile_base pile_ir pile_analysis pile_exec pile_solve pile_query
                  PRIVATE Boost::headers fmt::fmt-header-only nlohmann_json::nlohmann_json
                          pile_utfcpp)
