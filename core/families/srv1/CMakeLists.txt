binnacle_library(core_srv1 LAYER core LINKS core_device core_vision core_world)
