#pragma once

#include "core/families/srv1/tracker/state.h"

#include <QWidget>

namespace binnacle::srv1 {

/// Shows the robot from above: what its tracks were told, and what its infrared or sonar senses around it.
class TopView : public QWidget {
    Q_OBJECT

public:
    explicit TopView(QWidget *parent = nullptr);

    void showRobot(const State &state, Timestamp now);
    [[nodiscard]] QSize minimumSizeHint() const override { return {160, 160}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    struct Shown {
        bool operator==(const Shown &) const = default;

        Tracks tracks;
        std::optional<std::array<int, 4>> echoes;
        bool isSonar = false;
        bool areLasersOn = false;
        /// The robot steers itself, and does not say how.
        bool areTracksUnknown = false;
        /// This is set once the echoes are stale.
        QString age;
    };

    void paintBody(QPainter &painter) const;
    void paintInfrared(QPainter &painter) const;
    void paintSonar(QPainter &painter) const;

    Shown m_shown;
};

} // namespace binnacle::srv1
