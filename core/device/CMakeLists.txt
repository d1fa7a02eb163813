binnacle_library(core_device LAYER core LINKS core_link core_series)
