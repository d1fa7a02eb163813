# Compiled in as ":/translations/binnacle_de.qm" and so on. `./dev translate` brings the sources up to date.
file(GLOB sources CONFIGURE_DEPENDS *.ts)
qt_add_translation(compiled ${sources} OPTIONS -silent)
binnacle_resource_library(binnacle_translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
