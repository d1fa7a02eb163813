find_package(benchmark REQUIRED)
# Debian has OpenCV's CMake files only in the package that brings every module.
find_path(OpenCvHeaders opencv2/imgproc.hpp PATH_SUFFIXES opencv4 REQUIRED)

add_executable(bench EXCLUDE_FROM_ALL)
binnacle_fill_target(bench LAYER tests FOLDER .
    LINKS test_support app_gui benchmark::benchmark PkgConfig::TurboJpeg opencv_imgproc opencv_core)
target_include_directories(bench SYSTEM PRIVATE ${OpenCvHeaders})
add_dependencies(bench binnacle binnacle-cli)
