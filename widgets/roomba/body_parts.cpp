#include "widgets/roomba/body_parts.h"

#include "core/base/text.h"

namespace binnacle::roomba {

namespace {

/// A piece of a ring. Angles are counter-clockwise from the robot's right.
QPainterPath band(double radius, double width, double fromDeg, double toDeg)
{
    const QRectF circle(-radius, -radius, 2 * radius, 2 * radius);
    QPainterPath arc;
    arc.arcMoveTo(circle, fromDeg);
    arc.arcTo(circle, fromDeg, toDeg - fromDeg);
    QPainterPathStroker stroker;
    stroker.setWidth(width);
    stroker.setCapStyle(Qt::RoundCap);
    stroker.setCurveThreshold(0.01);
    return stroker.createStroke(arc);
}

QPainterPath block(QPointF centre, double width, double height, double rounding = 7)
{
    QPainterPath path;
    path.addRoundedRect(centre.x() - width / 2, centre.y() - height / 2, width, height, rounding, rounding);
    return path;
}

QPainterPath bolt(QPointF centre)
{
    QPainterPath path;
    path.addPolygon(QPolygonF({{4, -14}, {-9, 3}, {-1, 3}, {-4, 14}, {9, -3}, {1, -3}}).translated(centre));
    path.closeSubpath();
    return path;
}

QPainterPath sideBrush(QPointF centre)
{
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    for (const int degrees : {15, 135, 255})
        path.addPath(QTransform().rotate(degrees).map(block({0, -9}, 6, 22, 3)).translated(centre));
    return path.simplified();
}

} // namespace

const std::vector<BodyPart> &bodyParts()
{
    using theme::Role;
    static const std::vector<BodyPart> parts{
        {Flag::BumpLeft, Text::tr("Left bumper"), Role::Warning, band(182, 13, 93, 172)},
        {Flag::BumpRight, Text::tr("Right bumper"), Role::Warning, band(182, 13, 8, 87)},
        {Flag::CliffLeft, Text::tr("Left cliff"), Role::Fault, band(152, 13, 146, 160)},
        {Flag::CliffFrontLeft, Text::tr("Front left cliff"), Role::Fault, band(152, 13, 104, 118)},
        {Flag::CliffFrontRight, Text::tr("Front right cliff"), Role::Fault, band(152, 13, 62, 76)},
        {Flag::CliffRight, Text::tr("Right cliff"), Role::Fault, band(152, 13, 20, 34)},
        {Flag::VirtualWall, Text::tr("Virtual wall"), Role::Accent, block({0, -152}, 20, 20, 10)},
        {Flag::Wall, Text::tr("Wall"), Role::Accent, block({203, -45}, 8, 90, 4)},
        {Flag::DropCaster, Text::tr("Caster dropped"), Role::Fault, block({0, -116}, 18, 30)},
        {Flag::DropLeft, Text::tr("Left wheel dropped"), Role::Fault, block({-134, 0}, 30, 76)},
        {Flag::DropRight, Text::tr("Right wheel dropped"), Role::Fault, block({134, 0}, 30, 76)},
        {Flag::OvercurrentLeftWheel, Text::tr("Left wheel overcurrent"), Role::Fault, bolt({-132, 60})},
        {Flag::OvercurrentRightWheel, Text::tr("Right wheel overcurrent"), Role::Fault, bolt({132, 60})},
        {Flag::OvercurrentSideBrush, Text::tr("Side brush overcurrent"), Role::Fault, sideBrush({88, -92})},
        {Flag::OvercurrentMainBrush, Text::tr("Main brush overcurrent"), Role::Fault, block({0, 72}, 180, 30, 15)},
        {Flag::OvercurrentVacuum, Text::tr("Vacuum overcurrent"), Role::Fault, block({0, 122}, 140, 38, 12)},
    };
    return parts;
}

} // namespace binnacle::roomba
