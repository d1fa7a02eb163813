binnacle_library(core_helm LAYER core LINKS core_device core_world)
