binnacle_layer(widgets LINKS Qt6::Widgets
    HEADERS <QBoxLayout> <QComboBox> <QLabel> <QPainter> <QPainterPath> <QPushButton> <QToolButton> <QJsonObject> <QMouseEvent>)

add_subdirectory(common)
add_subdirectory(flight)

foreach(family IN LISTS BINNACLE_FAMILIES)
    add_subdirectory(families/${family})
endforeach()

add_subdirectory(panels)
add_subdirectory(shell)
