binnacle_library(core_flight LAYER core LINKS core_log core_models Qt6::Gui)
