#pragma once

#include "core/families/srv1/protocol/requests.h"

#include <QPoint>
#include <QRect>
#include <QRgb>

#include <optional>
#include <string>
#include <vector>

namespace binnacle::srv1 {

/// Says where things are in a simulator's room, in millimetres with y to the left of x. No real robot knows this, so it
/// travels as a note and never on the wire.
struct RoomPlan {
    struct Robot {
        bool operator==(const Robot &) const = default;

        QPoint position;
        int headingDeg = 0;
        RobotId id = RobotId::None;
    };
    struct Ball {
        bool operator==(const Ball &) const = default;

        QPoint position;
        int radius = 0;
        QRgb color = 0;
    };

    /// Reads the text after the note's name.
    static std::optional<RoomPlan> fromNote(std::string_view text);
    [[nodiscard]] std::string toNote() const;

    bool operator==(const RoomPlan &) const = default;

    QRect floor;
    std::vector<Robot> robots;
    std::vector<Ball> balls;
};

} // namespace binnacle::srv1
