find_package(benchmark REQUIRED)

add_executable(bench EXCLUDE_FROM_ALL)
binnacle_fill_target(bench LAYER tests FOLDER . LINKS test_support app_gui benchmark::benchmark PkgConfig::TurboJpeg)
add_dependencies(bench binnacle binnacle-cli)
