#include "core/families/mavlink/tracker/vehicle_readings.h"

#include "core/base/text.h"

namespace binnacle::mavlink {

namespace {

using Reading = VehicleStatus::Reading;

std::optional<Reading> gpsOf(const MavlinkTracker &tracker, const Component &vehicle)
{
    const std::optional<Message> message = tracker.latest(vehicle, ids::gpsRawInt);
    if (!message)
        return std::nullopt;
    return Reading::ofGps(vehicle.find(ids::gpsRawInt)->time, int(toBits(message->number("fix_type")) & 0xFF),
                          message->validNumber("satellites_visible"));
}

std::optional<Reading> altitudeOf(const MavlinkTracker &tracker, const Component &vehicle)
{
    if (const std::optional<Message> position = tracker.latest(vehicle, ids::globalPositionInt))
        return Reading::ofAltitude(
            {vehicle.find(ids::globalPositionInt)->time, position->number("relative_alt") / 1000}, false);
    if (const std::optional<Message> hud = tracker.latest(vehicle, ids::vfrHud))
        return Reading::ofAltitude({vehicle.find(ids::vfrHud)->time, hud->number("alt")}, true);
    return std::nullopt;
}

/// The telemetry radio speaks under an id of its own.
std::optional<Reading> radioOf(const MavlinkTracker &tracker, const Component &vehicle)
{
    for (const Component &component : tracker.components()) {
        const std::uint32_t id = component.find(ids::radioStatus) ? ids::radioStatus : ids::radio;
        const bool couldBeOurs =
            component.peer == vehicle.peer && (component.id.system == vehicle.id.system || !component.isVehicle());
        const std::optional<Message> message = couldBeOurs ? tracker.latest(component, id) : std::nullopt;
        if (const std::optional<double> strength = message ? message->validNumber("rssi") : std::nullopt)
            return Reading::ofRadio({component.find(id)->time, *strength});
    }
    return std::nullopt;
}

void readBattery(const MavlinkTracker &tracker, const Component &vehicle, VehicleStatus &status)
{
    if (const std::optional<Sample> volts = voltageFromCells(tracker, vehicle))
        status.voltageV = volts;
    // Without a battery monitor, these two are a made-up 0.
    for (std::optional<Sample> *reading : {&status.currentA, &status.remainingPercent}) {
        if (!status.voltageV && *reading && (*reading)->value == 0)
            reading->reset();
    }
}

void readHighLatency(const MavlinkTracker &tracker, const Component &vehicle, VehicleStatus &status)
{
    const std::optional<Message> message = tracker.latest(vehicle, ids::highLatency2);
    if (!message || !vehicle.highLatency)
        return;
    const Timestamp time = vehicle.find(ids::highLatency2)->time;
    status.armed = armedReading(time, vehicle.isArmed());
    status.mode = Reading{vehicle.highLatency->modeName(), time};
    status.altitude = Reading::ofAltitude({time, message->number("altitude")}, true);
    status.sensors = {time, *vehicle.masks, true};
    if (const double percent = message->number("battery"); percent >= 0)
        status.remainingPercent = {time, percent};
}

} // namespace

std::optional<Sample> voltageFromCells(const MavlinkTracker &tracker, const Component &vehicle)
{
    const std::optional<Message> battery = tracker.latest(vehicle, ids::batteryStatus);
    const std::optional<double> volts = battery ? packVoltageOf(*battery) : std::nullopt;
    if (!volts || (vehicle.status && vehicle.status->voltageV && volts <= nearlyWrappingV))
        return std::nullopt;
    return Sample{vehicle.find(ids::batteryStatus)->time, *volts};
}

VehicleStatus readVehicleStatus(const MavlinkTracker &tracker, const Component &vehicle)
{
    VehicleStatus status{.timeout = vehicle.timeout(),
                         .autopilot = vehicle.autopilot(),
                         .gps = gpsOf(tracker, vehicle),
                         .altitude = altitudeOf(tracker, vehicle),
                         .radio = radioOf(tracker, vehicle),
                         .frames = {{vehicle.loss.received(), vehicle.loss.lost()}},
                         .lastText = vehicle.lastText};
    if (vehicle.mayWithholdTexts())
        status.noTextReason = Text::tr("PX4 sends texts only while it hears a ground station.");
    if (const LatestMessage *heartbeat = vehicle.find(ids::heartbeat); heartbeat && vehicle.heartbeat) {
        status.armed = armedReading(heartbeat->time, vehicle.isArmed());
        status.mode = Reading{vehicle.heartbeat->modeName(), heartbeat->time};
    }
    if (const LatestMessage *latest = vehicle.find(ids::sysStatus); latest && vehicle.status) {
        const auto sample = [latest](std::optional<double> value) {
            return value ? std::optional(Sample{latest->time, *value}) : std::nullopt;
        };
        const SysStatus &sent = *vehicle.status;
        status.sensors = {latest->time, *vehicle.masks};
        status.loadPercent = sample(sent.loadPercent);
        status.voltageV = sample(sent.voltageV);
        status.currentA = sample(sent.currentA);
        status.remainingPercent = sample(sent.remainingPercent);
        status.dropRatePercent = sample(sent.dropRatePercent);
        status.errorCounts = {sent.errorCounts.begin(), sent.errorCounts.end()};
    }
    readBattery(tracker, vehicle, status);
    readHighLatency(tracker, vehicle, status);
    return status;
}

} // namespace binnacle::mavlink
