binnacle_library(core_dataflash LAYER core LINKS core_flight)
