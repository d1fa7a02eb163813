binnacle_library(core_base LAYER core)
