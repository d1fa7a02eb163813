find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
# Qt adds per-folder paths for QFINDTESTDATA here, which would spoil the shared precompiled header.
set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

binnacle_layer(tests LINKS Qt6::Test Qt6::Network Qt6::Widgets HEADERS <QTest> <QSignalSpy> <QJsonDocument> <QJsonArray> <QJsonObject>)

add_subdirectory(support)
add_subdirectory(fuzz)
# Times that were measured under emulation would mean nothing.
if(NOT CMAKE_CROSSCOMPILING)
    add_subdirectory(bench)
endif()

# Every test class in a folder runs in one program: `build/dev/bin/test_core_roomba [CLASS [FUNCTION]]`.
function(binnacle_tests folder)
    if(NOT IS_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
        return()
    endif()
    string(REPLACE "/families/" "_" name ${folder})
    add_executable(test_${name})
    binnacle_fill_target(test_${name} LAYER tests FOLDER ${folder} LINKS test_support test_main ${ARGN})
    add_dependencies(test_${name} binnacle-guard)
    add_test(NAME ${name} COMMAND ${launcher_${name}} $<TARGET_FILE:test_${name}>)
    set_tests_properties(${name} PROPERTIES TIMEOUT ${timeout_s})
    if(name MATCHES ^core)
        add_dependencies(core_tests test_${name})
    endif()
endfunction()

add_custom_target(core_tests)
# Emulation and the sanitizers make a test several times slower.
if(CMAKE_CROSSCOMPILING OR BINNACLE_FUZZ)
    set(timeout_s 3600)
else()
    set(timeout_s 600)
endif()

set(launcher_e2e ${CMAKE_CURRENT_SOURCE_DIR}/e2e/with-display)

binnacle_tests(core core_station core_world fuzz_targets)
binnacle_tests(widgets widgets_shell)
binnacle_tests(cli core_station)
binnacle_tests(e2e app_gui)

add_dependencies(test_cli binnacle-cli binnacle)
add_dependencies(test_e2e binnacle-cli binnacle)

foreach(family IN LISTS BINNACLE_CORE_FAMILIES)
    binnacle_tests(core/families/${family} core_${family})
    binnacle_tests(widgets/families/${family} widgets_${family})
endforeach()

# These need `npm ci` in tests/interop, which `./dev test` runs.
file(GLOB interop_scripts CONFIGURE_DEPENDS interop/*.test.mjs)
foreach(script IN LISTS interop_scripts)
    get_filename_component(name ${script} NAME_WE)
    add_test(NAME interop_${name} COMMAND node ${script})
    set_tests_properties(interop_${name} PROPERTIES TIMEOUT 600 ENVIRONMENT BINNACLE_BIN=${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
endforeach()
