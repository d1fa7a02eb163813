add_executable(binnacle-cli)
binnacle_fill_target(binnacle-cli LAYER core FOLDER . LINKS core_station CLI11::CLI11)
