#include "widgets/flight/map/map_viewport.h"

#include <algorithm>

namespace binnacle {

namespace {

double allowedScale(double metresPerPixel)
{
    return std::clamp(metresPerPixel, 0.005, 5000.0);
}

} // namespace

QPointF MapViewport::toPixel(LocalPoint point) const
{
    return rect().center() + QPointF(point.eastM - centre.eastM, centre.northM - point.northM) / metresPerPixel;
}

LocalPoint MapViewport::toGround(QPointF pixel) const
{
    const QPointF metres = (pixel - rect().center()) * metresPerPixel;
    return {centre.northM - metres.y(), centre.eastM + metres.x()};
}

LocalBox MapViewport::groundIn(const QRectF &pixels) const
{
    LocalBox box;
    box.include(toGround(pixels.topLeft()));
    box.include(toGround(pixels.bottomRight()));
    return box;
}

void MapViewport::fit(const LocalBox &box, const QRectF &room)
{
    // Any closer, the noise of a vehicle that stands still would look like a flight.
    constexpr double smallestSideM = 8;
    const auto scaleFor = [&](const Series::Extent &extent, double pixels) {
        return std::max(extent.highest - extent.lowest, smallestSideM) / std::max(pixels, 10.0);
    };
    metresPerPixel = allowedScale(std::max(scaleFor(box.north, room.height()), scaleFor(box.east, room.width())));
    centre = {(box.north.lowest + box.north.highest) / 2, (box.east.lowest + box.east.highest) / 2};
    panBy(room.center() - rect().center());
}

void MapViewport::zoomAbout(QPointF pixel, double factor)
{
    const LocalPoint anchor = toGround(pixel);
    metresPerPixel = allowedScale(metresPerPixel / factor);
    panBy(pixel - toPixel(anchor));
}

void MapViewport::panBy(QPointF pixels)
{
    centre = toGround(rect().center() - pixels);
}

} // namespace binnacle
