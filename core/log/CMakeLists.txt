binnacle_library(core_log LAYER core LINKS core_device LibArchive::LibArchive PkgConfig::Zstd PkgConfig::Lz4 ZLIB::ZLIB)
