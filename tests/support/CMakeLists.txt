binnacle_library(test_support LAYER tests LINKS core_log core_vision rapidcheck)
target_compile_definitions(test_support PRIVATE
    BINNACLE_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" BINNACLE_PROGRAM_FOLDER="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
# The scripted flights write MAVLink, and the linker may take their object for any program.
target_link_libraries(test_support PRIVATE core_mavlink)
set_source_files_properties(scripted_flight.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Apart from the rest, since the benchmarks and the fuzzer each have a main() of their own.
add_library(test_main OBJECT main.cpp)
target_link_libraries(test_main PUBLIC test_support)
target_precompile_headers(test_main REUSE_FROM tests_pch)
