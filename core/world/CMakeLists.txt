binnacle_library(core_world LAYER core LINKS core_base)
