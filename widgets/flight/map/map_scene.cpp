#include "widgets/flight/map/map_scene.h"

namespace binnacle {

namespace {

LocalBox reprojected(const LocalBox &box, const Projection &from, const Projection &to)
{
    LocalBox moved;
    moved.include(to.toLocal(from.toGeo({box.north.lowest, box.east.lowest})));
    moved.include(to.toLocal(from.toGeo({box.north.highest, box.east.highest})));
    return moved;
}

} // namespace

LocalPoint MapScene::positionOf(const TrackPoint &point) const
{
    return point.place ? chosen->track().projection()->toLocal(*point.place) : point.position;
}

LocalBox MapScene::bounds() const
{
    const LocalBox own = chosen->track().bounds();
    const std::optional<Projection> &projection = chosen->track().projection();
    if (!projection)
        return own;
    LocalBox all = own;
    // What is farther would shrink the flight to a dot. A vehicle often carries a mission from another day.
    const auto includeWithin = [&](const LocalBox &box, double reachM) {
        LocalBox both = own;
        both.north.include(box.north);
        both.east.include(box.east);
        if (both.longerSideM() > 3 * own.longerSideM() + reachM)
            return;
        all.north.include(box.north);
        all.east.include(box.east);
    };
    LocalBox home;
    if (const std::optional<GeoPoint> place = chosen->home())
        home.include(projection->toLocal(*place));
    includeWithin(home, 100);
    LocalBox mission;
    for (const auto &[number, place] : chosen->plan().missionAt(chosen->now()))
        mission.include(projection->toLocal(place));
    includeWithin(mission, isLive() ? 2000 : 0);
    for (const Companion &companion : companions) {
        const Track &track = companion.vehicle->track();
        includeWithin(reprojected(track.bounds(), *track.projection(), *projection),
                      companion.vehicle->session() == chosen->session() ? 5000 : 200);
    }
    return all;
}

std::vector<const TrackPoint *> MapScene::outlineOf(const Track &track, const LocalBox &view, double toleranceM) const
{
    const bool isChosen = &track == &chosen->track();
    // A live track is drawn anew with each position.
    const std::size_t limit = isLive() ? 4096 : 12'288;
    const std::vector<std::size_t> indices = isChosen
        ? track.outline(view, toleranceM, limit)
        : track.outline(reprojected(view, *chosen->track().projection(), *track.projection()), 2 * toleranceM, 1024);
    std::vector<const TrackPoint *> points(indices.size());
    std::ranges::transform(indices, points.begin(), [&track](std::size_t index) { return &track.points()[index]; });
    return points;
}

const TrackPoint *MapScene::pointOf(const MapMarker &marker) const
{
    const TrackPoint *known = chosen->track().pointAt(marker.time);
    const TrackPoint &first = chosen->track().points().front();
    return known || first.time - marker.time > VehicleTrack::timeout ? known : &first;
}

} // namespace binnacle
