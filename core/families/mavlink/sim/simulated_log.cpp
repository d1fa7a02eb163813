#include "core/families/mavlink/sim/simulated_log.h"

#include "core/base/text.h"
#include "core/families/mavlink/capture/capture.h"
#include "core/families/mavlink/sim/simulator.h"

namespace binnacle::mavlink {

namespace {

/// Plays the pilot's station: it sends heartbeats, reads what a station reads on connecting, and logs every frame.
class LoggingStation final : public SimulatorOutput {
public:
    explicit LoggingStation(VehicleSimulator &vehicle)
        : m_vehicle(vehicle)
    {
    }

    void send(ByteView bytes, PeerId /*peer*/) override
    {
        m_framer.feed(bytes, *Dialect::builtIn(),
                      [this](const Candidate &found) { appendTlogRecord(tlog, m_now, found.frame.bytes); });
    }
    void note(std::string_view /*text*/) override {}

    void advance(Timestamp start, Duration elapsed)
    {
        m_now = start + elapsed;
        if (elapsed % 1s == 0s)
            ask(named("HEARTBEAT").set("type", Heartbeat::groundStationType).set("autopilot", int(Autopilot::None)));
        if (elapsed == 500ms) {
            for (const char *request : {"AUTOPILOT_VERSION_REQUEST", "PARAM_REQUEST_LIST", "MISSION_REQUEST_LIST"})
                ask(named(request));
            for (std::size_t item = 0; item < m_vehicle.script().mission.size(); ++item)
                ask(named("MISSION_REQUEST_INT").set("seq", double(item)));
        }
        m_vehicle.advance(m_now, *this);
    }

    Bytes tlog;

private:
    static Message named(std::string_view name)
    {
        return Message(*Dialect::builtIn()->find(name)).set("target_system", 1).set("mavlink_version", 3);
    }

    void ask(const Message &message)
    {
        const Bytes frame = m_writer.write(message);
        appendTlogRecord(tlog, m_now, frame);
        m_vehicle.receive(m_now, frame, PeerId::Any);
    }

    VehicleSimulator &m_vehicle;
    FrameWriter m_writer{{255, 190}};
    Framer m_framer;
    Timestamp m_now;
};

} // namespace

Result<Bytes> simulateTlog(const Options &faults, std::uint32_t seed)
{
    using namespace std::chrono;
    constexpr Timestamp start = sys_days(2025y / June / 1) + 10h;
    Result<VehicleFaults> chosen = VehicleFaults().with(faults);
    if (!chosen)
        return errorOf(chosen);
    chosen->flight.isFaultless = true;
    chosen->flight.reboot = std::exchange(chosen->rebootSeconds, 0);
    VehicleSimulator vehicle({.seed = seed, .startTime = start}, Autopilot::ArduPilot, 1, std::nullopt);
    if (const Result<> set = vehicle.setFaults(*chosen, start); !set)
        return errorOf(set);

    const Duration cut = fromSeconds(chosen->flight.endedInFlight);
    const Duration length = cut > 0s ? std::min(cut, vehicle.script().length) : vehicle.script().length;
    LoggingStation station(vehicle);
    for (Duration elapsed = 0s; elapsed < length; elapsed += 50ms)
        station.advance(start, elapsed);
    return std::move(station.tlog);
}

Result<Bytes> sampleTlog()
{
    return simulateTlog(Options::parse(u"vibration=50,battery=85"_s, u','));
}

} // namespace binnacle::mavlink
