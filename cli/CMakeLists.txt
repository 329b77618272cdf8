find_package(CLI11 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Ncurses REQUIRED IMPORTED_TARGET ncursesw)

river_room(river_cli cli river_audit)
target_link_libraries(river_cli PRIVATE CLI11::CLI11 PkgConfig::Ncurses)
set_source_files_properties(flags.cpp PROPERTIES COMPILE_DEFINITIONS RIVER_VERSION="${PROJECT_VERSION}")

add_executable(river main.cpp)
target_link_libraries(river PRIVATE river_cli)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/golden ${PROJECT_BINARY_DIR}/golden SYMBOLIC)
