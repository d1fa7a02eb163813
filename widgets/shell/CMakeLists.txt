list(TRANSFORM BINNACLE_FAMILIES PREPEND widgets_ OUTPUT_VARIABLE families)
binnacle_library(widgets_shell LAYER widgets LINKS widgets_flight widgets_panels binnacle_manual ${families})
# Without the own definitions of SDL and Qt D-Bus, which would not fit the precompiled header.
set_property(TARGET Qt6::DBus PROPERTY INTERFACE_COMPILE_DEFINITIONS "")
target_include_directories(widgets_shell SYSTEM PUBLIC ${Sdl2_INCLUDE_DIRS})
target_link_libraries(widgets_shell PUBLIC Qt6::DBus ${Sdl2_LINK_LIBRARIES})
