binnacle_library(core_roomba LAYER core LINKS core_device core_world)
