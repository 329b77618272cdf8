# cmake --install, find_package(river) and the Debian package.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(TARGETS river_puzzle river_engine EXPORT river INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY puzzle engine DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/river
        FILES_MATCHING PATTERN "*.hpp" PATTERN search EXCLUDE)
install(EXPORT river FILE riverConfig.cmake NAMESPACE river:: DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/river)
write_basic_package_version_file(riverConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/riverConfigVersion.cmake DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/river)

if(NOT RIVER_TOOLS)
  return()
endif()

# river looks for its golden files at ../share/river from its own folder.
install(TARGETS river river-check RUNTIME DESTINATION bin)
install(DIRECTORY golden DESTINATION share/river)
install(FILES README.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
set_target_properties(river river-check PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The river project")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "It solves, audits, proves and plays them.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS graphviz)
include(CPack)
