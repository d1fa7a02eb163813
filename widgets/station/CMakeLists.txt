list(TRANSFORM BINNACLE_FAMILIES PREPEND widgets_ OUTPUT_VARIABLE families)
binnacle_library(widgets_station LAYER widgets LINKS core_station widgets_common ${families})
# Without the own definitions of SDL and Qt D-Bus, which would not fit the precompiled header.
set_property(TARGET Qt6::DBus PROPERTY INTERFACE_COMPILE_DEFINITIONS "")
target_include_directories(widgets_station SYSTEM PUBLIC ${Sdl2_INCLUDE_DIRS})
target_link_libraries(widgets_station PUBLIC Qt6::DBus ${Sdl2_LINK_LIBRARIES})
