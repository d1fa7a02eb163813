binnacle_library(core_vision LAYER core LINKS core_platform PkgConfig::TurboJpeg Qt6::Gui)
