binnacle_library(test_support LAYER tests LINKS core_log rapidcheck)
target_compile_definitions(test_support PRIVATE
    BINNACLE_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" BINNACLE_PROGRAM_FOLDER="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
