find_package(Boost 1.81 REQUIRED CONFIG GLOBAL)

river_room(river_engine engine river_puzzle)
target_link_libraries(river_engine PRIVATE $<BUILD_INTERFACE:Boost::headers>
                                           $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

# The name that other projects link, whether they find the engine installed or fetch it.
add_library(river::engine ALIAS river_engine)
set_target_properties(river_engine PROPERTIES EXPORT_NAME engine)
set_target_properties(river_puzzle PROPERTIES EXPORT_NAME puzzle)
