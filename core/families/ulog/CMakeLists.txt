binnacle_library(core_ulog LAYER core LINKS core_flight LibLZMA::LibLZMA)
