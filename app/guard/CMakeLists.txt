add_executable(binnacle-guard)
binnacle_fill_target(binnacle-guard LAYER core FOLDER . LINKS core_link)

# Both programs look for the guard beside themselves.
add_dependencies(binnacle binnacle-guard)
add_dependencies(binnacle-cli binnacle-guard)
