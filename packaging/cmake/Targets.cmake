# How a folder becomes a target. Sources are the folder's own .cpp and .h files, subfolders included.
# A subfolder called "families" is left out, since each family is a target of its own.

find_program(CCACHE ccache)
if(CCACHE)
    # Without these two, ccache passes over every file that uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()
find_program(MOLD mold)
if(MOLD)
    add_link_options(-fuse-ld=mold)
endif()

add_library(binnacle_options INTERFACE)
target_include_directories(binnacle_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(binnacle_options INTERFACE
    QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII BINNACLE_VERSION="${PROJECT_VERSION}"
    $<$<CONFIG:Dev>:_GLIBCXX_ASSERTIONS QT_FORCE_ASSERTS>)
target_compile_options(binnacle_options INTERFACE
    -Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual -Wno-missing-field-initializers
    $<$<BOOL:${BINNACLE_WERROR}>:-Werror>
    # Qt asks for position-independent code, in which GCC would otherwise inline no function that has a name outside.
    $<$<CONFIG:Release>:-fno-semantic-interposition>
    # CMake gives a program -fPIE, with which GCC refuses a precompiled header that was made for libraries.
    $<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:-fPIC>
    # ARM64 would fuse a multiplication with an addition, and so round a recording's values differently from x86-64.
    $<$<STREQUAL:${CMAKE_SYSTEM_PROCESSOR},aarch64>:-ffp-contract=off>
    # GCC 12 reports overlaps and uninitialised reads that do not exist inside std::string, vector and optional.
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict -Wno-maybe-uninitialized -Wno-array-bounds -Wno-stringop-overflow
        -Wno-stringop-overread>)
target_link_libraries(binnacle_options INTERFACE Qt6::Concurrent Qt6::Core tl::expected)
# The core is optimised even in the quick build, since tests run hours of simulated time through it.
set(BINNACLE_CORE_OPTIONS $<$<CONFIG:Dev>:-O1> $<$<BOOL:${BINNACLE_FUZZ}>:-fsanitize=fuzzer-no-link>)

# A layer is a set of targets that share compiler flags and one precompiled header.
function(binnacle_layer layer)
    cmake_parse_arguments(ARG "" "" "HEADERS;LINKS;OPTIONS" ${ARGN})
    add_library(${layer}_options INTERFACE)
    target_link_libraries(${layer}_options INTERFACE binnacle_options ${ARG_LINKS})
    file(CONFIGURE OUTPUT ${layer}_pch.cpp CONTENT "")
    add_library(${layer}_pch OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${layer}_pch.cpp)
    target_link_libraries(${layer}_pch PRIVATE ${layer}_options)
    target_compile_options(${layer}_pch PRIVATE ${ARG_OPTIONS})
    set_target_properties(${layer}_pch PROPERTIES UNITY_BUILD OFF LAYER_OPTIONS "${ARG_OPTIONS}")
    target_precompile_headers(${layer}_pch PRIVATE
        <algorithm> <chrono> <deque> <functional> <map> <memory> <optional> <random> <span> <variant> <vector>
        <tl/expected.hpp> <QCoreApplication> <QStringList> <QTimer> ${ARG_HEADERS})
endfunction()

function(binnacle_fill_target target)
    cmake_parse_arguments(ARG "" "LAYER;FOLDER" "LINKS" ${ARGN})
    cmake_path(ABSOLUTE_PATH ARG_FOLDER)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARG_FOLDER}/*.cpp ${ARG_FOLDER}/*.h)
    file(GLOB_RECURSE sources_of_families ${ARG_FOLDER}/families/*)
    list(REMOVE_ITEM sources ${sources_of_families})
    get_target_property(type ${target} TYPE)
    if(type STREQUAL STATIC_LIBRARY)
        list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    endif()
    target_sources(${target} PRIVATE ${sources})
    target_link_libraries(${target} PUBLIC ${ARG_LAYER}_options ${ARG_LINKS})
    get_target_property(options ${ARG_LAYER}_pch LAYER_OPTIONS)
    target_compile_options(${target} PRIVATE ${options})
    target_precompile_headers(${target} REUSE_FROM ${ARG_LAYER}_pch)
    set_target_properties(${target} PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
endfunction()

# binnacle_library(TARGET LAYER core|widgets|tests LINKS ...) builds the calling folder.
function(binnacle_library target)
    add_library(${target} STATIC)
    binnacle_fill_target(${target} FOLDER . ${ARGN})
endfunction()

# binnacle_resource_library(TARGET ...) passes the rest of its arguments to qt_add_resources().
function(binnacle_resource_library target)
    file(CONFIGURE OUTPUT qrc_anchor.cpp CONTENT "")
    add_library(${target} STATIC ${CMAKE_CURRENT_BINARY_DIR}/qrc_anchor.cpp)
    set_target_properties(${target} PROPERTIES UNITY_BUILD OFF)
    target_link_libraries(${target} PRIVATE Qt6::Core)
    qt_add_resources(${target} ${target} ${ARGN})
endfunction()
