binnacle_library(core_log LAYER core LINKS core_device PkgConfig::Zstd PkgConfig::Lz4 ZLIB::ZLIB)
