binnacle_library(core_series LAYER core LINKS core_base)
