#include "core/families/mavlink/tracker/waypoint_table.h"

#include <algorithm>

namespace binnacle::mavlink {

namespace {

constexpr auto ofAnySender = Formula::Scope::AnyOrigin;

/// The same messages carry fences, rally points and, with `current` above 1, ArduPilot's "fly to here".
bool isOfMission(const Record &record)
{
    return record.number("mission_type").value_or(0) == 0 && record.number("current").value_or(0) <= 1;
}

bool hasGlobalFrame(const Record &record)
{
    constexpr std::array<double, 6> frames{0, 3, 5, 6, 10, 11};
    return std::ranges::count(frames, record.number("frame").value_or(-1)) > 0;
}

Formula missionField(const char *topic, const char *name, double scale = 1)
{
    return Formula::field(topic, name, scale).onlyIf(isOfMission).within(ofAnySender);
}

WaypointTable::ItemRow missionItemRow(const char *topic, double scale)
{
    const auto coordinate = [topic, scale](const char *name) {
        return missionField(topic, name, scale).validIf(hasGlobalFrame).validIf(isFlownTo("command"));
    };
    return {missionField(topic, "seq"), coordinate("x"), coordinate("y")};
}

/// A mission passes between a vehicle and a station, and stations take the high system ids.
Formula missionOwner(const char *topic)
{
    const Formula owner{topic, [](const Record &record) {
                            const double sender = record.origin.tags[0].value;
                            const double target = record.number("target_system").value_or(0);
                            return target > 0 ? std::min(sender, target) : sender;
                        }};
    return owner.onlyIf(isOfMission).within(ofAnySender);
}

} // namespace

WaypointTable waypointTable()
{
    return {
        .homes = {{Formula::field("HOME_POSITION", "latitude", 1e-7),
                   Formula::field("HOME_POSITION", "longitude", 1e-7)}},
        .items = {missionItemRow("MISSION_ITEM_INT", 1e-7), missionItemRow("MISSION_ITEM", 1)},
        .count = missionField("MISSION_COUNT", "count"),
        .owners = {missionOwner("MISSION_ITEM_INT"), missionOwner("MISSION_ITEM"), missionOwner("MISSION_COUNT")},
    };
}

} // namespace binnacle::mavlink
