binnacle_library(core_series LAYER core LINKS core_base)
# These two come without their own compiler flags, which would not fit the precompiled header.
target_include_directories(core_series SYSTEM PRIVATE ${MuParser_INCLUDE_DIRS} ${KissFft_INCLUDEDIR})
target_link_libraries(core_series PRIVATE ${MuParser_LINK_LIBRARIES})
