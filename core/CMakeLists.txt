# Optimised even in the quick build: tests run hours of simulated time through this code.
binnacle_layer(core OPTIONS $<$<CONFIG:Dev>:-O1> $<$<BOOL:${BINNACLE_FUZZ}>:-fsanitize=fuzzer-no-link>)

add_subdirectory(base)
add_subdirectory(platform)
add_subdirectory(link)
add_subdirectory(series)
add_subdirectory(vision)
add_subdirectory(world)
add_subdirectory(device)
add_subdirectory(log)
add_subdirectory(models)
add_subdirectory(flight)
add_subdirectory(station)

foreach(family IN LISTS BINNACLE_CORE_FAMILIES)
    add_subdirectory(families/${family})
endforeach()
