#pragma once

#include "core/families/helm/tracker/state.h"
#include "widgets/common/family_ui.h"

namespace binnacle::helm {

/// Shows a ship's wheel and a throttle lever, or the ring of eight magnetic sensors. Both spring back when let go. A
/// drag that starts on the wheel turns it sideways and works the throttle up and down, so one hand can do both.
class Wheel : public QWidget {
    Q_OBJECT

public:
    explicit Wheel(QWidget *parent = nullptr);

    /// Sets what is shown while the mouse is not on the wheel.
    void setShown(Stick stick, InputMode mode);

    [[nodiscard]] QSize sizeHint() const override { return {190, 150}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {120, 84}; }

signals:
    void moved(binnacle::Stick stick);
    void released();

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    [[nodiscard]] QRectF drawnArea() const;
    [[nodiscard]] QRectF wheelArea() const;
    [[nodiscard]] QRectF leverArea() const;
    void drag(QPointF position);
    void paintWheel(QPainter &painter, double direction) const;
    void paintSensors(QPainter &painter, Stick stick) const;
    void paintLever(QPainter &painter, double speed) const;

    Stick m_shown;
    InputMode m_mode = InputMode::Wheel;
    std::optional<QPointF> m_pressedAt;
    Stick m_held;
};

} // namespace binnacle::helm
