binnacle_library(app_gui LAYER widgets LINKS widgets_shell binnacle_translations)

add_executable(binnacle main.cpp)
target_link_libraries(binnacle PRIVATE app_gui)
target_compile_options(binnacle PRIVATE $<TARGET_PROPERTY:widgets_pch,LAYER_OPTIONS>)
target_precompile_headers(binnacle REUSE_FROM widgets_pch)
