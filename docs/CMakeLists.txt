# The manual is compiled in under ":/manual", where F1 finds it.
file(GLOB_RECURSE pages CONFIGURE_DEPENDS *.md *.png)
binnacle_resource_library(binnacle_manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR} FILES ${pages}
                          ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CONTRIBUTING.md)
