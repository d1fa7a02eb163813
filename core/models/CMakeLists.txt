binnacle_library(core_models LAYER core LINKS core_device)
