binnacle_library(widgets_helm LAYER widgets LINKS core_helm widgets_common)
