#include "widgets/families/roomba/dashboard/body_parts.h"

namespace binnacle::roomba {

namespace {

/// Returns a piece of a ring. Angles are counter-clockwise from the robot's right.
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
        {Flag::BumpLeft, Role::Warning, band(182, 13, 93, 172)},
        {Flag::BumpRight, Role::Warning, band(182, 13, 8, 87)},
        {Flag::CliffLeft, Role::Fault, band(152, 13, 146, 160)},
        {Flag::CliffFrontLeft, Role::Fault, band(152, 13, 104, 118)},
        {Flag::CliffFrontRight, Role::Fault, band(152, 13, 62, 76)},
        {Flag::CliffRight, Role::Fault, band(152, 13, 20, 34)},
        {Flag::VirtualWall, Role::Accent, block({0, -152}, 20, 20, 10)},
        {Flag::Wall, Role::Accent, block({196, 30}, 8, 80, 4)},
        {Flag::DropCaster, Role::Fault, block({0, -116}, 18, 30)},
        {Flag::DropLeft, Role::Fault, block({-134, 0}, 30, 76)},
        {Flag::DropRight, Role::Fault, block({134, 0}, 30, 76)},
        {Flag::OvercurrentLeftWheel, Role::Fault, bolt({-132, 60})},
        {Flag::OvercurrentRightWheel, Role::Fault, bolt({132, 60})},
        {Flag::OvercurrentSideBrush, Role::Fault, sideBrush({88, -92})},
        {Flag::OvercurrentMainBrush, Role::Fault, block({0, 72}, 180, 30, 15)},
        {Flag::OvercurrentVacuum, Role::Fault, block({0, 122}, 140, 38, 12)},
        {Flag::LightLeft, Role::Accent, band(204, 7, 145, 163)},
        {Flag::LightFrontLeft, Role::Accent, band(204, 7, 119, 137)},
        {Flag::LightCentreLeft, Role::Accent, band(204, 7, 94, 112)},
        {Flag::LightCentreRight, Role::Accent, band(204, 7, 68, 86)},
        {Flag::LightFrontRight, Role::Accent, band(204, 7, 43, 61)},
        {Flag::LightRight, Role::Accent, band(204, 7, 17, 35)},
        {Flag::OnDock, Role::Good, block({0, 157}, 44, 9, 4)},
        {Flag::OnChargerJack, Role::Good, block({96, 120}, 13, 13, 6)},
    };
    return parts;
}

} // namespace binnacle::roomba
