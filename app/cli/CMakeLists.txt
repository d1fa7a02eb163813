add_executable(binnacle-cli)
binnacle_fill_target(binnacle-cli LAYER core FOLDER . LINKS core_station binnacle_translations CLI11::CLI11)
