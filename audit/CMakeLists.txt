find_package(fmt REQUIRED GLOBAL)
find_package(pugixml REQUIRED GLOBAL)
find_package(Threads REQUIRED GLOBAL)

river_room(river_audit audit river_engine river_oracles nlohmann_json::nlohmann_json fmt::fmt)
target_link_libraries(river_audit PRIVATE pugixml::pugixml Threads::Threads PkgConfig::Z3)
