find_package(Boost 1.81 REQUIRED CONFIG GLOBAL)

river_room(river_engine engine river_puzzle)
target_link_libraries(river_engine PRIVATE $<BUILD_INTERFACE:Boost::headers>
                                           $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
