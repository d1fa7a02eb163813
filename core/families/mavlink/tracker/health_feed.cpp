#include "core/families/mavlink/tracker/health_feed.h"

#include "core/families/mavlink/protocol/sys_status.h"
#include "core/families/mavlink/tracker/derived_records.h"

namespace binnacle::mavlink {

MavlinkHealthFeed::MavlinkHealthFeed(HealthFollowers &followers, std::shared_ptr<const Dialect> dialect)
    : m_followers(followers)
    , m_dialect(std::move(dialect))
{
}

bool MavlinkHealthFeed::wants(std::string_view topic) const
{
    return topic == derived::sensors || topic == derived::heartbeat || topic == "SYS_STATUS"
        || topic == "BATTERY_STATUS";
}

void MavlinkHealthFeed::addFrame(const Packet &packet, std::string_view /*topic*/, ByteView frame)
{
    m_frame = {frame};
    const auto follower = m_followers.find(m_frame.sender().origin());
    if (follower != m_followers.end() && packet.kind == PacketKind::Received)
        follower->second.addContact(packet.time,
                                    m_frame.messageId() == ids::highLatency2 ? highLatencyTimeout : heartbeatTimeout);
}

void MavlinkHealthFeed::addRecord(const Record &record)
{
    HealthFollower &follower = m_followers[record.origin];
    follower.addContact(record.time);
    if (record.topic == derived::heartbeat)
        follower.setArmed((toBits(*record.number("base_mode")) & Heartbeat::armedFlag) != 0);
    else if (record.topic == derived::sensors)
        follower.addReport(record.time, SensorMasks::of(record), Autopilot(*record.number("autopilot")));
    else
        addMeasurements(record);
}

void MavlinkHealthFeed::addMeasurements(const Record &record)
{
    const auto keepLowest = [&record](std::optional<Sample> &lowest, std::optional<double> volts) {
        if (volts && (!lowest || *volts < lowest->value))
            lowest = {record.time, *volts};
    };
    const Message message(*m_dialect->find(m_frame.messageId()), m_frame.payload());
    LowestVoltages &voltages = m_voltages[record.origin];
    if (record.topic == "SYS_STATUS") {
        const SysStatus status = SysStatus::of(message);
        m_followers[record.origin].addLoad({record.time, status.loadPercent});
        keepLowest(voltages.ofStatus, status.voltageV);
    } else if (const std::optional<double> volts = packVoltageOf(message); message.number("id") == 0) {
        keepLowest(voltages.ofCells, volts);
        voltages.mayHaveWrapped = voltages.mayHaveWrapped || volts > nearlyWrappingV;
    }
}

void MavlinkHealthFeed::finish()
{
    for (const auto &[origin, voltages] : m_voltages) {
        if (const auto &lowest = voltages.mayHaveWrapped || !voltages.ofStatus ? voltages.ofCells : voltages.ofStatus)
            m_followers[origin].addVoltage(*lowest);
    }
}

} // namespace binnacle::mavlink
