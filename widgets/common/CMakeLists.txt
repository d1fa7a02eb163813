binnacle_library(widgets_common LAYER widgets LINKS core_device binnacle_resources Qt6::Charts Qt6::Svg)
