find_package(Boost 1.81 REQUIRED CONFIG GLOBAL)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Z3 REQUIRED IMPORTED_TARGET GLOBAL z3)

add_library(river_opinion INTERFACE)
target_link_libraries(river_opinion INTERFACE river_puzzle Boost::headers)
river_expose(river_opinion oracles/opinion.hpp)

# Each folder is a room of its own, so that no oracle can include another.
add_library(river_oracles INTERFACE)
foreach(oracle bits classic deepening replay smt)
  river_room(river_${oracle} oracles/${oracle} river_opinion)
  target_link_libraries(river_oracles INTERFACE river_${oracle})
endforeach()
target_link_libraries(river_smt PRIVATE PkgConfig::Z3)

# The certificate checker does not even share the puzzle's reader.
river_room(river_checker oracles/checker)
target_link_libraries(river_checker PRIVATE nlohmann_json::nlohmann_json Boost::headers)
target_link_libraries(river_oracles INTERFACE river_checker)

add_executable(river-check checker/main.cpp)
target_link_libraries(river-check PRIVATE river_checker nlohmann_json::nlohmann_json)
target_compile_definitions(river-check PRIVATE RIVER_VERSION="${PROJECT_VERSION}")
