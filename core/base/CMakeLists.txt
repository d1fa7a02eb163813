binnacle_library(core_base LAYER core LINKS fmt::fmt)
