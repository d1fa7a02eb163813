binnacle_library(core_link LAYER core LINKS core_platform Qt6::Network Qt6::SerialPort)
