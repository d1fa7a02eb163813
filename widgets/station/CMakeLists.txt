list(TRANSFORM BINNACLE_FAMILIES PREPEND widgets_ OUTPUT_VARIABLE families)
binnacle_library(widgets_station LAYER widgets LINKS core_station widgets_common ${families})
