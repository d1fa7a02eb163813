add_subdirectory(cli)
add_subdirectory(gui)
add_subdirectory(guard)
