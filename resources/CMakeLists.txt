# Every file in a subfolder is compiled in under its own path: icons/stop.svg is ":/icons/stop.svg".
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
list(REMOVE_ITEM files CMakeLists.txt)
binnacle_resource_library(binnacle_resources PREFIX / FILES ${files})
