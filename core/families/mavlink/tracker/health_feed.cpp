#include "core/families/mavlink/tracker/health_feed.h"

#include "core/families/mavlink/protocol/sys_status.h"

namespace binnacle::mavlink {

MavlinkHealthFeed::MavlinkHealthFeed(HealthFollowers &followers, std::shared_ptr<const Dialect> dialect)
    : m_followers(followers)
    , m_dialect(std::move(dialect))
{
}

void MavlinkHealthFeed::addFrame(const Packet &packet, std::string_view /*topic*/, ByteView frame)
{
    m_frame = {frame};
    const auto follower = m_followers.find(m_frame.sender().origin());
    if (follower != m_followers.end() && packet.kind == PacketKind::Received)
        follower->second.addContact(packet.time);
}

void MavlinkHealthFeed::addRecord(const Record &record)
{
    const Message message(*m_dialect->find(m_frame.messageId()), m_frame.payload());
    HealthFollower &follower = m_followers[record.origin];
    follower.addContact(record.time);
    if (record.topic == "HEARTBEAT") {
        const Heartbeat heartbeat = Heartbeat::of(message);
        follower.setArmed(heartbeat.isArmed());
        m_autopilots[m_frame.sender()] = heartbeat.autopilot;
        return;
    }
    const SysStatus status = SysStatus::of(message);
    follower.addReport(record.time, status.masks, m_autopilots[m_frame.sender()]);
    follower.addLoad({record.time, status.loadPercent});
    if (status.voltageV)
        follower.addVoltage({record.time, *status.voltageV});
}

} // namespace binnacle::mavlink
