binnacle_layer(widgets LINKS Qt6::Widgets
    HEADERS <QBoxLayout> <QComboBox> <QLabel> <QPainter> <QPainterPath> <QPushButton> <QToolButton> <QJsonObject> <QMouseEvent>)

add_subdirectory(common)

foreach(family IN LISTS BINNACLE_FAMILIES)
    if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${family}/CMakeLists.txt)
        add_subdirectory(${family})
    endif()
endforeach()

add_subdirectory(station)
