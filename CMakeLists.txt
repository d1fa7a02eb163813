cmake_minimum_required(VERSION 3.25)
project(Binnacle VERSION 0.2.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

option(BINNACLE_TESTS "Build the tests" ON)
option(BINNACLE_FUZZ "Build the libFuzzer program, which needs Clang" OFF)
option(BINNACLE_WERROR "Treat compiler warnings as errors" OFF)

find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Core DBus Gui Network SerialPort Widgets Charts Svg LinguistTools)
find_package(CLI11 REQUIRED)
find_package(tl-expected REQUIRED)
find_package(ZLIB REQUIRED)
find_package(LibArchive REQUIRED)
find_package(LibLZMA REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(TurboJpeg REQUIRED IMPORTED_TARGET libturbojpeg)
pkg_check_modules(Zstd REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(Lz4 REQUIRED IMPORTED_TARGET liblz4)
pkg_check_modules(MuParser REQUIRED muparser)
# Only the C++ header of kissfft is used, so nothing of it is linked.
pkg_check_modules(KissFft REQUIRED kissfft-float)
pkg_check_modules(Sdl2 REQUIRED sdl2)

# Each is a folder of core/families and of widgets/families.
set(BINNACLE_FAMILIES srv1 roomba mavlink helm camera)
# These have no panels of their own, and so only a folder of core/families.
set(BINNACLE_CORE_FAMILIES ${BINNACLE_FAMILIES} dataflash ulog)

include(packaging/cmake/Targets.cmake)

add_subdirectory(resources)
add_subdirectory(translations)
add_subdirectory(docs)
add_subdirectory(core)
add_subdirectory(widgets)
add_subdirectory(app)
add_subdirectory(packaging)

if(BINNACLE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
