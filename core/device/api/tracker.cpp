#include "core/device/api/tracker.h"

#include "core/base/text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace binnacle {

namespace {
constexpr std::array<std::string_view, 3> severityNotes{"info", "warning", "fault"};
constexpr std::string_view eventNote = "event";
constexpr std::size_t latestRecordLimit = 1024;

std::optional<Event::Severity> severityNamed(std::string_view name)
{
    const auto *found = std::ranges::find(severityNotes, name);
    return found == severityNotes.end() ? std::nullopt : std::optional(Event::Severity(found - severityNotes.begin()));
}

std::optional<Event> readEventNote(Timestamp time, std::string_view json)
{
    const QJsonObject object = QJsonDocument::fromJson(toByteArray(asBytes(json))).object();
    const auto member = [&object](QStringView name) { return printable(object[name].toString()).toStdString(); };
    const std::optional<Event::Severity> severity = severityNamed(member(u"severity"));
    if (!severity)
        return std::nullopt;
    Event event{time, *severity, member(u"code"), member(u"sentence")};
    for (const QJsonValueConstRef argument : object[u"arguments"].toArray())
        event.arguments << printable(argument.toString());
    return event;
}
} // namespace

std::array<std::string, 2> notes::ofEvent(const Event &event)
{
    const std::string_view severity = severityNotes[std::size_t(event.severity)];
    const QJsonObject object{{u"code"_s, toQString(event.code)},
                             {u"severity"_s, toQString(severity)},
                             {u"sentence"_s, toQString(event.sentence)},
                             {u"arguments"_s, QJsonArray::fromStringList(event.arguments)}};
    return {Note::join(eventNote, QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact))),
            Note::join(severity, event.englishText())};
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
    const bool repeatsEvent = std::exchange(m_isAfterEventNote, false);
    if (note.name == "link") {
        m_isLinkOpen = note.text == "open";
        onLinkChanged(time, out);
    } else if (const std::optional<Event> event =
                   note.name == eventNote ? readEventNote(time, note.text) : std::nullopt) {
        m_isAfterEventNote = true;
        out.addEvent(*event);
    } else if (const std::optional<Event::Severity> severity = severityNamed(note.name)) {
        if (!repeatsEvent)
            out.addEvent(Event::verbatim(time, *severity, toQString(note.text)));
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
