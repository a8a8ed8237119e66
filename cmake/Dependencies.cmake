# The libraries that are used through their headers alone. ANTLR and LLVM are found by the one layer
# that needs each.
find_package(Boost 1.81 CONFIG REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(hwy REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)

# Highway's headers without its library; runtime/exec/vector_targets.h says why.
add_library(pile_vectors INTERFACE)
target_include_directories(pile_vectors SYSTEM
                           INTERFACE $<TARGET_PROPERTY:hwy::hwy,INTERFACE_INCLUDE_DIRECTORIES>)

# Not every packaging of utfcpp has a CMake config.
find_path(PILE_UTFCPP_INCLUDE utf8/checked.h PATH_SUFFIXES utf8cpp REQUIRED)
add_library(pile_utfcpp INTERFACE)
target_include_directories(pile_utfcpp SYSTEM INTERFACE ${PILE_UTFCPP_INCLUDE})
