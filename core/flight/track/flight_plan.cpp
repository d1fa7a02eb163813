#include "core/flight/track/flight_plan.h"

#include <algorithm>

namespace binnacle {

/// Sets the item of this number, or else removes all from this number on.
struct FlightPlan::Change {
    Timestamp time;
    int number = 0;
    std::optional<GeoPoint> place;
};

namespace {

SeriesKey planKey(const Formula &formula, const Origin &vehicle)
{
    const bool isShared = formula.scope == Formula::Scope::AnyOrigin;
    return {.topic = formula.topic, .origin = isShared ? std::string() : vehicle.label(), .formula = &formula};
}

/// Series of the same records end together, though a live one may have begun later.
double valueBeside(const Series &series, std::size_t index, const Series &other)
{
    const std::size_t fromEnd = series.size() - index;
    return fromEnd <= other.size() ? other[other.size() - fromEnd].value : std::nan("");
}

template <typename Value>
const Value &latestOrFirst(const std::map<Timestamp, Value> &values, Timestamp time)
{
    const auto later = values.upper_bound(time);
    return (later == values.begin() ? later : std::prev(later))->second;
}

} // namespace

std::vector<SeriesKey> FlightPlan::seriesKeys(const WaypointTable &table, const Origin &vehicle)
{
    std::vector<SeriesKey> keys;
    for (const auto &[latitude, longitude] : table.homes)
        keys.insert(keys.end(), {planKey(latitude, vehicle), planKey(longitude, vehicle)});
    for (const auto &[number, latitude, longitude] : table.items)
        keys.insert(keys.end(), {planKey(number, vehicle), planKey(latitude, vehicle), planKey(longitude, vehicle)});
    if (table.count)
        keys.push_back(planKey(*table.count, vehicle));
    for (const Formula &owner : table.owners)
        keys.push_back(planKey(owner, vehicle));
    return keys;
}

FlightPlan::FlightPlan(const WaypointTable &table, const Origin &vehicle, Autopilot autopilot,
                       const SeriesLookup &seriesOf)
{
    for (auto row = table.homes.begin(); row != table.homes.end() && m_homes.empty(); ++row) {
        const Series &latitude = seriesOf(planKey(row->latitude, vehicle));
        const Series &longitude = seriesOf(planKey(row->longitude, vehicle));
        for (std::size_t i = 0; i < latitude.size(); ++i) {
            const GeoPoint home{latitude[i].value, valueBeside(latitude, i, longitude)};
            if (home.isValid() && (m_homes.empty() || m_homes.rbegin()->second != home))
                m_homes[latitude[i].time] = home;
        }
    }
    // ArduPilot keeps its home as item 0. The items of the others are shown as counted from 1.
    for (Change change : changesOf(table, vehicle, seriesOf)) {
        change.number += autopilot == Autopilot::ArduPilot ? 0 : 1;
        if (change.number > 0 || !change.place)
            apply(change);
    }
}

std::vector<FlightPlan::Change> FlightPlan::changesOf(const WaypointTable &table, const Origin &vehicle,
                                                      const SeriesLookup &seriesOf)
{
    std::vector<Change> changes;
    const auto collect = [&](const Formula &number, const WaypointTable::ItemRow *row) {
        const auto read = [&](const Formula &formula) { return &seriesOf(planKey(formula, vehicle)); };
        const auto owner = std::ranges::find(table.owners, number.topic, &Formula::topic);
        const Series &numbers = *read(number);
        for (std::size_t i = 0; i < numbers.size(); ++i) {
            const auto beside = [&](const Formula &formula) { return valueBeside(numbers, i, *read(formula)); };
            const bool isInRange = numbers[i].value >= 0 && numbers[i].value <= 0xFFFF;
            if (!isInRange || (owner != table.owners.end() && beside(*owner) != vehicle.tags[0].value))
                continue;
            changes.push_back({numbers[i].time, int(numbers[i].value)});
            if (row)
                changes.back().place = GeoPoint{beside(row->latitude), beside(row->longitude)};
        }
    };
    if (table.count)
        collect(*table.count, nullptr);
    for (const WaypointTable::ItemRow &row : table.items)
        collect(row.number, &row);
    std::ranges::stable_sort(changes, {}, &Change::time);
    return changes;
}

// An item that is only new completes the mission, because some logs name each item when they come to it. One that is
// moved or removed begins another mission, whose other items then follow within seconds.
void FlightPlan::apply(const Change &change)
{
    constexpr Duration transferTime = 30s;
    // Older messages hold places as floats, which are only this exact.
    constexpr double roundingM = 2;
    constexpr std::size_t missionLimit = 100;
    if (m_missions.empty())
        m_missions[change.time] = {};
    const auto &[since, present] = *m_missions.rbegin();
    const auto old = change.place ? present.find(change.number) : present.lower_bound(change.number);
    const bool isPlace = change.place && change.place->isValid();
    if (old != present.end() && isPlace && old->second.distanceM(*change.place) < roundingM)
        return;
    if (old != present.end() && change.time - since > transferTime && m_missions.size() < missionLimit)
        m_missions.emplace(change.time, present);

    Mission &mission = m_missions.rbegin()->second;
    if (isPlace)
        mission[change.number] = *change.place;
    else if (change.place)
        mission.erase(change.number);
    else
        mission.erase(mission.lower_bound(change.number), mission.end());
}

std::optional<GeoPoint> FlightPlan::homeAt(Timestamp time) const
{
    return m_homes.empty() ? std::nullopt : std::optional(latestOrFirst(m_homes, time));
}

std::optional<Timestamp> FlightPlan::firstHomeTime() const
{
    return m_homes.empty() ? std::nullopt : std::optional(m_homes.begin()->first);
}

const Mission &FlightPlan::missionAt(Timestamp time) const
{
    static const Mission none;
    return m_missions.empty() ? none : latestOrFirst(m_missions, time);
}

} // namespace binnacle
