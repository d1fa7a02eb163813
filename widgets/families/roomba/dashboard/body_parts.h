#pragma once

#include "core/families/roomba/protocol/sensors.h"
#include "widgets/common/theme.h"

#include <QPainterPath>

namespace binnacle::roomba {

/// Says where a sensor is drawn: in millimetres from the robot's middle, x to its right and y to its rear.
struct BodyPart {
    Flag flag;
    theme::Role litRole;
    QPainterPath shape;
};

const std::vector<BodyPart> &bodyParts();

} // namespace binnacle::roomba
