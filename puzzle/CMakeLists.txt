find_package(nlohmann_json 3.11 REQUIRED GLOBAL)

river_room(river_puzzle puzzle)
target_link_libraries(river_puzzle PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
