# Every file in a subfolder is compiled in under its own path: icons/stop.svg is ":/icons/stop.svg".
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
list(REMOVE_ITEM files CMakeLists.txt)

file(CONFIGURE OUTPUT qrc_anchor.cpp CONTENT "")
add_library(binnacle_resources STATIC ${CMAKE_CURRENT_BINARY_DIR}/qrc_anchor.cpp)
set_target_properties(binnacle_resources PROPERTIES UNITY_BUILD OFF)
target_link_libraries(binnacle_resources PRIVATE Qt6::Core)
qt_add_resources(binnacle_resources resources PREFIX / FILES ${files})
