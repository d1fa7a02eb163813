include(GNUInstallDirs)

set(BINNACLE_MAINTAINER "Binnacle maintainers <noreply@example.org>" CACHE STRING "Named in the .deb: put your own here")

install(TARGETS binnacle binnacle-cli binnacle-guard)
install(FILES linux/binnacle.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES linux/app.binnacle.Binnacle.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES linux/binnacle.mime.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages RENAME binnacle.xml)
install(FILES ../resources/icons/binnacle.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
foreach(program binnacle binnacle-cli)
    install(FILES linux/completion.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME ${program})
endforeach()

set(doc_folder ${CMAKE_INSTALL_DATADIR}/doc/binnacle)
install(FILES ../README.md ../CONTRIBUTING.md debian/copyright DESTINATION ${doc_folder})
install(DIRECTORY ../docs DESTINATION ${doc_folder} FILES_MATCHING PATTERN *.md PATTERN *.png)

# Debian wants these compressed, and with no time inside, which CMake's own archiver would put there.
function(binnacle_install_compressed source destination)
    get_filename_component(name ${source} NAME)
    set(packed ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz)
    configure_file(${source} ${name} @ONLY)
    execute_process(COMMAND gzip -9nc ${CMAKE_CURRENT_BINARY_DIR}/${name} OUTPUT_FILE ${packed} COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${packed} DESTINATION ${destination})
endfunction()

binnacle_install_compressed(linux/binnacle.1 ${CMAKE_INSTALL_MANDIR}/man1)
binnacle_install_compressed(linux/binnacle-cli.1 ${CMAKE_INSTALL_MANDIR}/man1)
binnacle_install_compressed(linux/binnacle-guard.1 ${CMAKE_INSTALL_MANDIR}/man1)
binnacle_install_compressed(debian/changelog ${doc_folder})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME binnacle)
set(CPACK_PACKAGE_CONTACT ${BINNACLE_MAINTAINER})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "ground station that drives, records and replays robots")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "One window for the Surveyor SRV-1, Roombas, MAVLink vehicles and the radio
boats of a helm game, each with a built-in simulator. Everything is recorded,
and can be replayed, inspected and exported, also from the command line. It
also reviews ArduPilot and PX4 flight logs, and picks colours from cameras.")
set(CPACK_DEBIAN_PACKAGE_SECTION electronics)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Loaded at run time, so dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-wayland, fonts-dejavu-core")
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.7)
    string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", qt6-svg-plugins")
endif()
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-inter, fonts-wqy-microhei, qt6-translations-l10n, ca-certificates")
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_STRIP_FILES ON)
include(CPack)
