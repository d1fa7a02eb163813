#include "core/device/api/tracker.h"

#include "core/base/text.h"

#include <algorithm>

namespace binnacle {

namespace {
constexpr std::array<std::string_view, 3> severityNotes{"info", "warning", "fault"};
constexpr std::size_t latestRecordLimit = 1024;
} // namespace

std::string notes::event(Event::Severity severity, const QString &text)
{
    return Note::join(severityNotes[std::size_t(severity)], text);
}

void Tracker::consume(const Packet &packet, RecordSink &out)
{
    advance(packet.time, out);
    switch (packet.kind) {
    case PacketKind::Received: onReceived(packet, out); break;
    case PacketKind::Sent: onSent(packet, out); break;
    case PacketKind::Note: consumeNote(packet.time, Note::parse(packet.bytes), out); break;
    }
}

void Tracker::skim(std::span<const LogEntry> entries, RecordSink &out)
{
    for (const LogEntry &entry : entries)
        consume(entry.packet, out);
}

void Tracker::advance(Timestamp now, RecordSink &out)
{
    for (std::optional<Timestamp> due = nextDeadline(); isDue(due, now); due = nextDeadline())
        onDeadline(*due, out);
}

void Tracker::consumeNote(Timestamp time, const Note &note, RecordSink &out)
{
    if (note.name == "link") {
        m_isLinkOpen = note.text == "open";
        onLinkChanged(time, out);
    } else if (const auto severity = std::ranges::find(severityNotes, note.name); severity != severityNotes.end()) {
        out.addEvent({time, Event::Severity(severity - severityNotes.begin()), printable(toQString(note.text))});
    } else {
        onNote(time, note, out);
    }
}

void Tracker::publish(Record record, RecordSink &out)
{
    if (out.wants(record.topic))
        out.addRecord(record);
    else
        out.skipRecord(record.topic);
    const auto kept = std::ranges::find_if(m_latest, [&record](const Shared<Record> &other) {
        return other->topic == record.topic && other->origin == record.origin && other->instance == record.instance;
    });
    if (kept != m_latest.end())
        *kept = Shared(std::move(record));
    else if (m_latest.size() < latestRecordLimit)
        m_latest.emplace_back(std::move(record));
}

std::vector<Record> Tracker::latestRecords() const
{
    std::vector<Record> records;
    records.reserve(m_latest.size());
    for (const Shared<Record> &record : m_latest)
        records.push_back(*record);
    return records;
}

} // namespace binnacle
