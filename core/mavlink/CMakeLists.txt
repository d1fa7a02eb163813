binnacle_library(core_mavlink LAYER core LINKS core_log core_world binnacle_resources)
