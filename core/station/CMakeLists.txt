list(TRANSFORM BINNACLE_CORE_FAMILIES PREPEND core_ OUTPUT_VARIABLE families)
binnacle_library(core_station LAYER core LINKS core_log core_models binnacle_resources ${families})
