binnacle_library(core_camera LAYER core LINKS core_device core_vision core_world)
