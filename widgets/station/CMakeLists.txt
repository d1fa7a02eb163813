list(TRANSFORM BINNACLE_FAMILIES PREPEND widgets_ OUTPUT_VARIABLE families)
binnacle_library(widgets_station LAYER widgets LINKS core_station widgets_common ${families})
# Without SDL's own definitions, which would not fit the precompiled header.
target_include_directories(widgets_station SYSTEM PUBLIC ${Sdl2_INCLUDE_DIRS})
target_link_libraries(widgets_station PUBLIC ${Sdl2_LINK_LIBRARIES})
