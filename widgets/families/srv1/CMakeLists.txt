binnacle_library(widgets_srv1 LAYER widgets LINKS core_srv1 widgets_panels)
