binnacle_library(core_helm LAYER core LINKS core_models core_world)
