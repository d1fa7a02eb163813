binnacle_library(core_platform LAYER core LINKS core_base)
