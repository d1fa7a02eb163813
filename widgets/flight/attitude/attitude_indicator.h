#pragma once

#include "core/base/time.h"

#include <QWidget>

#include <array>

namespace binnacle {

/// Draws an artificial horizon, with the speed, the heading and the height below it.
class AttitudeIndicator final : public QWidget {
    Q_OBJECT

public:
    struct Reading {
        bool operator==(const Reading &) const = default;

        /// A value that is not known has none.
        std::optional<double> value;
        /// This is set once the value is stale.
        std::optional<Duration> age;
    };

    struct State {
        bool operator==(const State &) const = default;

        Reading rollDeg;
        Reading pitchDeg;
        Reading headingDeg;
        Reading groundSpeedMPerS;
        Reading altitudeM;
        bool isAltitudeAboveSea = false;
        /// This is shown in place of a horizon that is not known.
        QString noAttitudeReason;
    };

    AttitudeIndicator();

    void setState(const State &state);
    [[nodiscard]] QSize sizeHint() const override { return {200, 140}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {150, 100}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    struct Readout {
        QString caption;
        Reading reading;
        int decimals = 0;
        QString unit;

        [[nodiscard]] QString text() const;
    };

    /// Returns the roll, the pitch, the speed, the heading and the height.
    [[nodiscard]] std::array<Readout, 5> readouts() const;
    void paintHorizon(QPainter &painter, const QRectF &box) const;

    State m_state;
};

} // namespace binnacle
