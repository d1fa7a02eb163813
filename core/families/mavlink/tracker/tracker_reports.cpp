// What the MAVLink tracker tells of the frames that it has taken.
#include "core/base/text.h"
#include "core/families/mavlink/tracker/link_advice.h"
#include "core/families/mavlink/tracker/tracker.h"

#include <algorithm>

namespace binnacle::mavlink {

const Source *MavlinkTracker::find(SourceId id) const
{
    const auto place = std::ranges::lower_bound(m_sources, id, {}, &Source::id);
    return place != m_sources.end() && place->id == id ? &*place : nullptr;
}

std::vector<const Source *> MavlinkTracker::vehicles() const
{
    std::vector<const Source *> found;
    for (const Source &source : m_sources) {
        if (source.isVehicle())
            found.push_back(&source);
    }
    std::ranges::stable_partition(found, [](const Source *source) { return source->heartbeat.has_value(); });
    return found;
}

std::optional<Message> MavlinkTracker::latest(const Source &source, std::uint32_t messageId) const
{
    const Latest *kept = source.find(messageId);
    return kept ? std::optional(Message(*dialect()->find(messageId), kept->frame().payload())) : std::nullopt;
}

bool MavlinkTracker::isMismatched(std::uint32_t messageId) const
{
    const auto entry = m_undecoded.find(messageId);
    return entry != m_undecoded.end() && entry->second.isFrequent() && dialect()->find(messageId)
        && !hasDecoded(messageId);
}

bool MavlinkTracker::hasDecoded(std::uint32_t messageId) const
{
    return std::ranges::any_of(m_sources, [messageId](const Source &source) { return source.find(messageId); });
}

std::uint64_t MavlinkTracker::noiseBytes() const
{
    std::uint64_t total = 0;
    for (const auto &[peer, framer] : m_framers)
        total += framer.noiseBytes();
    return total;
}

Summary MavlinkTracker::summary(Timestamp now) const
{
    using enum Summary::Contact;
    const std::vector<const Source *> found = vehicles();
    Timestamp lastHeard;
    Timestamp staleTime;
    for (const Source &source : m_sources) {
        if (!found.empty() && !source.isVehicle())
            continue;
        lastHeard = std::max(lastHeard, source.lastHeard);
        staleTime = std::max(staleTime, source.lastHeard + source.timeout());
    }
    if (lastHeard == Timestamp()) {
        const QString advice = m_refusedCount > 0
            ? Text::tr("Its frames fail their signature check: check the key and both clocks.")
            : adviceWhileWaiting(m_address, noiseBytes() > 100);
        return {Waiting, {}, advice};
    }
    if (now > staleTime)
        return {Stale, Text::tr("Silent for %1").arg(formatAge(now - lastHeard))};
    if (found.size() != 1)
        return {Answering, found.empty() ? Text::tr("No vehicle yet") : Text::tr("%1 vehicles").arg(found.size())};
    const Source &vehicle = *found.front();
    if (vehicle.highLatency)
        return {Answering, Text::tr("%1, high latency").arg(vehicle.name())};
    const QString mode = vehicle.heartbeat ? vehicle.heartbeat->modeName() : vehicle.name();
    return {Answering, Text::tr("%1, %2 % lost").arg(mode).arg(qRound(vehicle.loss.lostPercent()))};
}

QStringList MavlinkTracker::caveats() const
{
    QStringList notes =
        describeUndecoded(m_undecoded, *dialect(), [this](std::uint32_t id) { return isMismatched(id); });
    if (m_refusedCount > 0)
        notes << Text::tr("%1 frames failed their signature check, and were dropped.").arg(m_refusedCount);
    for (const Source *vehicle : vehicles()) {
        if (m_verifier && !vehicle->isKnownToSign && vehicle->signature == Signature::Absent)
            notes
                << Text::tr("%1 does not sign its frames, so the key proves nothing about them.").arg(vehicle->name());
    }
    if (m_hasOverflowed)
        notes << Text::tr("Only %1 sources and %2 kinds of message are shown. All are recorded and exported.")
                     .arg(sourceLimit)
                     .arg(latestLimit);
    return notes;
}

std::vector<Record> MavlinkTracker::latestRecords() const
{
    std::vector<Record> records;
    for (const Source &source : m_sources) {
        for (const Latest &kept : source.messages) {
            Record &record = records.emplace_back(
                Record{.time = kept.time, .origin = source.id.origin(), .writtenTime = kept.writtenTime});
            Message(*dialect()->find(kept.id), kept.frame().payload()).decodeInto(record);
        }
    }
    return records;
}

std::size_t MavlinkTracker::copySizeBytes() const
{
    return m_latestCount * sizeof(Latest) + m_sources.size() * sizeof(Source) + m_undecoded.size() * largestFrame;
}

} // namespace binnacle::mavlink
