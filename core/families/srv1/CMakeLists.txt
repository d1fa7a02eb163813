binnacle_library(core_srv1 LAYER core LINKS core_device core_world PkgConfig::TurboJpeg Qt6::Gui)
