#pragma once

#include "widgets/common/family_ui.h"

namespace binnacle {

/// Shows an on-screen stick that springs back when it is let go, hidden or disabled, or when the window loses focus.
class DrivePad : public QWidget {
    Q_OBJECT

public:
    explicit DrivePad(QWidget *parent = nullptr);

    /// While the mouse is not on the knob, it shows what the robot was last told, whoever told it.
    void setShownStick(Stick stick);

    [[nodiscard]] QSize sizeHint() const override { return {110, 110}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {72, 72}; }

signals:
    /// Connect these to `Session::hold()` and `Panel::release()`.
    void moved(binnacle::Stick stick);
    void released();

protected:
    bool event(QEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    [[nodiscard]] double travel() const;
    void moveTo(QPointF position);

    std::optional<Stick> m_held;
    Stick m_shown;
};

} // namespace binnacle
