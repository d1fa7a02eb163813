binnacle_library(core_vision LAYER core LINKS core_device PkgConfig::TurboJpeg Qt6::Gui)
