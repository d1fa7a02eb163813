#pragma once

#include "tests/core/families/srv1/bench.h"
#include "tests/support/rig_session.h"
#include "tests/widgets/control_named.h"
#include "widgets/common/theme.h"
#include "widgets/families/srv1/camera/camera_panel.h"

namespace binnacle::test {

/// One panel, shown and bound to a simulated robot that has sent its first pictures.
template <typename PanelType>
struct PanelBench : Bench {
    explicit PanelBench(const QString &options = {}, QSize size = {760, 600})
        : Bench(options)
        , session(family(), rig)
    {
        panel.resize(size);
        panel.show();
        panel.bind(&session);
        session.sync(1500ms);
    }

    /// Long enough for commands that wait on each other's replies.
    void settle()
    {
        for (int round = 0; round < 4; ++round)
            session.sync(700ms);
    }

    RigSession session;
    PanelType panel;
};

inline void sendMouse(QWidget &widget, QEvent::Type type, QPointF point, Qt::KeyboardModifiers modifiers = {})
{
    QMouseEvent event(type, point, widget.mapToGlobal(point), type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                      type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, modifiers);
    QCoreApplication::sendEvent(&widget, &event);
}

inline void drag(QWidget &widget, QPointF from, QPointF to, Qt::KeyboardModifiers modifiers = {})
{
    sendMouse(widget, QEvent::MouseButtonPress, from, modifiers);
    sendMouse(widget, QEvent::MouseMove, (from + to) / 2, modifiers);
    sendMouse(widget, QEvent::MouseMove, to, modifiers);
    sendMouse(widget, QEvent::MouseButtonRelease, to, modifiers);
}

/// A point of the picture, each from 0 to 1 from its top left.
inline QPointF onPicture(const PickerCanvas &canvas, double across, double down)
{
    const QRectF area = canvas.map().area;
    return area.topLeft() + QPointF(across * area.width(), down * area.height());
}

inline QPointF onCell(const PickerCanvas &canvas, int x, int y)
{
    return onPicture(canvas, (x + 0.5) / 80, (63.5 - y) / 64);
}

inline void dragOver(PickerCanvas &canvas, Box box, Qt::KeyboardModifiers modifiers = {})
{
    drag(canvas, onCell(canvas, box.x1, box.y1), onCell(canvas, box.x2, box.y2), modifiers);
}

} // namespace binnacle::test
