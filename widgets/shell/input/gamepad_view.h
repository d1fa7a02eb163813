#pragma once

#include "widgets/shell/input/gamepads.h"

namespace binnacle {

/// Draws what each gamepad asks for: its stick with the dead zone, and its buttons.
class GamepadView final : public QWidget {
    Q_OBJECT

public:
    explicit GamepadView(const Gamepads &gamepads);

    [[nodiscard]] QSize sizeHint() const override { return {480, 220}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void paintPad(QPainter &painter, const QRectF &area, const Gamepad &pad) const;

    const Gamepads &m_gamepads;
};

} // namespace binnacle
