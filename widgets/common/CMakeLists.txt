binnacle_library(widgets_common LAYER widgets LINKS core_log core_models binnacle_resources Qt6::Charts Qt6::Svg)
