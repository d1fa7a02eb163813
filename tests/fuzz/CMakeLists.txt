binnacle_library(fuzz_targets LAYER tests LINKS test_support core_station)

# An object in every build, so that it is compiled and linted; a program only where libFuzzer is.
add_library(fuzz_main OBJECT main.cpp)
target_link_libraries(fuzz_main PUBLIC fuzz_targets)
if(BINNACLE_FUZZ)
    add_executable(fuzz $<TARGET_OBJECTS:fuzz_main>)
    target_link_libraries(fuzz PRIVATE -fsanitize=fuzzer fuzz_targets)
endif()
