#pragma once

#include "core/families/roomba/tracker/state.h"

#include <QWidget>

namespace binnacle::roomba {

/// Shows the robot from above, front at the top, with each sensor lit where it sits.
class TopView : public QWidget {
    Q_OBJECT

public:
    explicit TopView(QWidget *parent = nullptr);

    void setState(const RoombaState &state, Timestamp now);
    [[nodiscard]] bool isLit(Flag flag) const { return m_shown.sensors.isSet(flag); }

    [[nodiscard]] QSize sizeHint() const override { return {260, 260}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {170, 170}; }

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    struct Shown {
        bool operator==(const Shown &) const = default;

        /// This holds only the values that are drawn.
        SensorValues sensors;
        std::optional<Model> knownModel;
        WheelSpeeds wheels;
        Brushes brushes;
        bool isStale = true;
    };

    [[nodiscard]] Model model() const { return m_shown.knownModel.value_or(Model::Sci); }
    [[nodiscard]] QTransform toWidget() const;
    [[nodiscard]] QString litNames() const;
    [[nodiscard]] bool isRunning(Flag motor) const;
    void paintCaptions(QPainter &painter) const;
    void paintParts(QPainter &painter) const;
    void paintWheelSpeeds(QPainter &painter) const;
    void paintDirt(QPainter &painter) const;
    void paintButtons(QPainter &painter) const;
    void paintLabels(QPainter &painter) const;

    Shown m_shown;
};

} // namespace binnacle::roomba
