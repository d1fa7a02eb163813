# Compiled in as ":/translations/binnacle_de.qm" and so on. `./dev translate` brings the sources up to date.
file(GLOB sources CONFIGURE_DEPENDS *.ts)
qt_add_translation(compiled ${sources} OPTIONS -silent)
file(CONFIGURE OUTPUT qrc_anchor.cpp CONTENT "")
add_library(binnacle_translations STATIC ${CMAKE_CURRENT_BINARY_DIR}/qrc_anchor.cpp)
set_target_properties(binnacle_translations PROPERTIES UNITY_BUILD OFF)
target_link_libraries(binnacle_translations PRIVATE Qt6::Core)
qt_add_resources(binnacle_translations translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
