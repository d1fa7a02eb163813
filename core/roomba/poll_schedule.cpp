#include "core/roomba/poll_schedule.h"

#include <algorithm>

namespace binnacle::roomba {

// Each read of distance and angle drops a fraction of a unit, so they are read no faster than 5 Hz.
PollSchedule::PollSchedule(Polling polling)
{
    if (polling == Polling::All)
        m_entries = {{PacketId::AllBasic, 200ms}};
    else
        m_entries = {{PacketId::External, 50ms}, {PacketId::Chassis, 200ms}, {PacketId::Internal, 500ms}};
}

Timestamp PollSchedule::nextDue() const
{
    return std::ranges::min(m_entries, {}, &Entry::due).due;
}

PacketId PollSchedule::take(Timestamp now)
{
    Entry &entry = *std::ranges::min_element(m_entries, {}, &Entry::due);
    entry.due = now + entry.period;
    return entry.request;
}

} // namespace binnacle::roomba
