# Two components: `engine`, for other CMake projects, and `server`, which is what the .deb holds.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(engine_package "${CMAKE_INSTALL_DATADIR}/cmake/hexmarch")
install(TARGETS hexmarch_engine EXPORT engine INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY engine/include/ TYPE INCLUDE COMPONENT engine)
install(DIRECTORY schema/messages DESTINATION "${CMAKE_INSTALL_DATADIR}/hexmarch" COMPONENT engine)
install(EXPORT engine NAMESPACE hexmarch:: FILE hexmarch-config.cmake
        DESTINATION "${engine_package}" COMPONENT engine)
write_basic_package_version_file(hexmarch-config-version.cmake COMPATIBILITY SameMinorVersion
                                 ARCH_INDEPENDENT)
install(FILES "${PROJECT_BINARY_DIR}/hexmarch-config-version.cmake"
        DESTINATION "${engine_package}" COMPONENT engine)

if(NOT HEXMARCH_SERVER)
  return()
endif()

set(manual "${CMAKE_INSTALL_DATADIR}/doc/hexmarch")
install(TARGETS hexmarch RUNTIME COMPONENT server)
install(FILES deploy/hexmarch.service DESTINATION lib/systemd/system COMPONENT server)
install(FILES deploy/hexmarch.toml deploy/Caddyfile deploy/nginx.conf
        DESTINATION "${CMAKE_INSTALL_DATADIR}/hexmarch" COMPONENT server)
install(DIRECTORY docs/ DESTINATION "${manual}" COMPONENT server)
install(FILES CHANGELOG.md DESTINATION "${manual}" COMPONENT server)
install(FILES LICENSE DESTINATION "${manual}" RENAME copyright COMPONENT server)

set(CPACK_GENERATOR DEB)
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};${PROJECT_NAME};server;/")
set(CPACK_PACKAGE_NAME hexmarch)
set(CPACK_PACKAGE_CONTACT "The Hexmarch authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "conquest game for 2 to 50 players on a hex map")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ
                                                GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "One server with one SQLite file. Players need only a browser.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "adduser, ca-certificates")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "caddy | nginx")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA postinst prerm postrm)
list(TRANSFORM CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA PREPEND "${PROJECT_SOURCE_DIR}/deploy/debian/")
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
include(CPack)
